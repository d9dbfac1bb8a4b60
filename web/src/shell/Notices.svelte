<!-- @component Notices, in a band of their own at the top of the screen. -->
<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import X from "@lucide/svelte/icons/x";
  import { connection } from "../api/transport.svelte";
  import Slot from "../game/Slot.svelte";
  import { whileAway } from "../game/standIns";
  import { table } from "../game/table";
  import { isWatching } from "../game/watching";
  import Button from "../ui/Button.svelte";
  import { dismiss, notices, textOf, type Toast } from "../ui/notices.svelte";
  import { t } from "../ui/words/words.svelte";

  const away = $derived(whileAway(table.state));
  const waits = $derived(isWatching(table.state) ? "friends-cut-off.watching" : "connection-lost");

  function act({ id, action }: Toast) {
    dismiss(id);
    action?.run();
  }
</script>

<div class="toasts" role="status" aria-atomic="false" bind:offsetHeight={notices.height}>
  {#if connection.lost}
    <div class="toast" data-connection-lost>
      <WifiOff size={20} />
      <div class="message">
        <p>{t(away === "waits" ? waits : `friends-cut-off.${away}`)}</p>
        <Slot name="lost" props={{}} />
      </div>
    </div>
  {:else if connection.retrying}
    <div class="toast" data-host-busy><p>{t("host-busy")}</p></div>
  {:else if connection.compiling}
    <div class="toast" data-compiling><p>{t("host-compiling")}</p></div>
  {/if}
  {#each notices.toasts as toast (toast.id)}
    <div class="toast dismissible">
      <div class="message" data-toast>
        <p>{textOf(toast.text)}</p>
        {#if toast.action}
          <Button kind="primary" onclick={() => act(toast)}>{textOf(toast.action.label)}</Button>
        {/if}
      </div>
      <Button
        kind="quiet"
        icon={X}
        aria-label={t("dismiss")}
        data-action="dismiss-toast"
        onclick={() => dismiss(toast.id)}
      />
    </div>
  {/each}
</div>

<div class="unseen" role="log" aria-live="polite" aria-relevant="additions" data-announcements>
  {#each notices.announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: env(safe-area-inset-top) max(6px, env(safe-area-inset-right)) auto
      max(6px, env(safe-area-inset-left));
    z-index: 40;
    display: grid;
    justify-items: center;
    gap: 0 6px;
    pointer-events: none;
  }
  .toast,
  .message {
    display: flex;
    align-items: center;
    gap: 0 10px;
  }
  .toast {
    max-width: min(100%, 46rem);
    margin-top: 4px;
    padding: 0 12px;
    border-radius: 14px;
    background: #10141a;
    box-shadow:
      0 0 0 1px rgb(242 199 92 / 0.55),
      0 2px 8px rgb(0 0 0 / 0.35);
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.2;
    pointer-events: auto;
    animation: drop 0.2s var(--ease);
  }
  .dismissible {
    gap: 0;
    padding-right: 0;
  }
  .message {
    flex-wrap: wrap;
    justify-content: flex-end;
  }
  p {
    flex: 1 1 50%;
    padding-block: 6px;
    overflow-wrap: anywhere;
  }
  /* Where height is scarce, they stand side by side. */
  @media (width >= 540px) and (height < 440px) {
    .toasts {
      display: flex;
      justify-content: center;
    }
    .toast {
      margin-top: 1px;
      font-size: 0.8125rem;
    }
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -12px;
    }
  }
</style>
