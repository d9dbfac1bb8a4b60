<!-- @component In the place of the hand: that the player is watching, and what else they can do. -->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import { PLAYER } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import { table } from "../../game/table";
  import { isWatching } from "../../game/watching";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { sharedGame } from "./sharedGame.svelte";
  import { stopWatching } from "./watching";

  const own = $derived(sharedGame.table);
  /** Once a latecomer is dealt in, the rest of the hand before may still be on the screen. */
  const dealtIn = $derived(!isWatching(table.state));
  const late = $derived(dealtIn || own?.role === "latecomer");
  const total = $derived(table.stage.position.totals[PLAYER] ?? 0);
</script>

<div class="bar" data-watching={late ? "latecomer" : "watcher"}>
  <p>
    {late ? t("friends-late", { name: seatName(PLAYER), total }) : t("friends-watch.now")}
  </p>
  {#if own && !dealtIn}
    <div class="actions">
      <Button data-action="stop-watching" onclick={() => stopWatching(own.id).catch(showError)}>
        {t(late ? "friends-late.withdraw" : "friends-watch.stop")}
      </Button>
      {#if !late && own.free}
        <Button
          kind="primary"
          data-action="take-seat"
          onclick={() => panels.open("join", { code: own.code })}
        >
          {t("friends-join.action")}
        </Button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    grid-area: hand;
    align-items: center;
    justify-content: center;
    gap: 4px 12px;
    margin-top: 6px;
    padding: 6px 8px;
    border-radius: 14px;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.4);
  }
  p {
    flex: 1 1 14em;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    gap: 6px;
  }
</style>
