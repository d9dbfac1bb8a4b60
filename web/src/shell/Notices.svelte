<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import { connection } from "../api/transport.svelte";
  import Slot from "../game/Slot.svelte";
  import { whileAway } from "../game/standIns";
  import { table } from "../game/table";
  import Button from "../ui/Button.svelte";
  import { dismiss, notices, textOf, type Toast } from "../ui/notices.svelte";
  import { panels } from "../ui/panels.svelte";
  import { t } from "../ui/words/words.svelte";

  const away = $derived(whileAway(table.state));

  function act({ id, action }: Toast) {
    dismiss(id);
    action?.run();
  }
</script>

<div class={["toasts", { "over-table": !panels.stack.length }]} role="status" aria-atomic="false">
  {#if connection.lost}
    <div class="toast" data-connection-lost>
      <WifiOff size={20} />
      <p>{t(away === "waits" ? "connection-lost" : `friends-cut-off.${away}`)}</p>
      <Slot name="lost" props={{}} />
    </div>
  {:else if connection.retrying}
    <div class="toast" data-host-busy><p>{t("host-busy")}</p></div>
  {:else if connection.compiling}
    <div class="toast" data-compiling><p>{t("host-compiling")}</p></div>
  {/if}
  {#each notices.toasts as toast (toast.id)}
    <div class="toast" data-toast>
      <p>{textOf(toast.text)}</p>
      {#if toast.action}
        <Button kind="primary" onclick={() => act(toast)}>{textOf(toast.action.label)}</Button>
      {/if}
    </div>
  {/each}
</div>

<div class="unseen" role="log" aria-live="polite" aria-relevant="additions" data-announcements>
  {#each notices.announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: max(8px, env(safe-area-inset-top)) 8px auto;
    z-index: 40;
    display: grid;
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }
  /* Clear of the menu's button, which grows with the screen: under its row, or beside it. */
  .over-table {
    top: calc(env(safe-area-inset-top) + max(56px, min(10vw, 6.1vh)));
  }
  @media (width >= 540px) and (aspect-ratio >= 1) {
    .over-table {
      top: max(8px, env(safe-area-inset-top));
      inset-inline: calc(env(safe-area-inset-left) + max(120px, 16vw));
    }
  }
  .toast {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
    max-width: min(100%, 34rem);
    padding: 8px 14px;
    border-radius: 14px;
    background: #10141a;
    box-shadow:
      0 0 0 1px rgb(242 199 92 / 0.55),
      var(--shadow);
    font-weight: 700;
    line-height: 1.25;
    animation: drop 0.2s var(--ease);
  }
  p {
    flex: 1 1 60%;
    overflow-wrap: anywhere;
  }
  .toast :global(button) {
    pointer-events: auto;
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -12px;
    }
  }
</style>
