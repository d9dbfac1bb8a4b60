<!-- @component The open trick and the player's hand, in small cards. -->
<script lang="ts">
  import type { Position } from "../../api/types";
  import { seatName } from "../../game/names";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";

  let { position }: { position: Position } = $props();
</script>

<div class="felt" data-hand-and-trick>
  {#if position.trick.length}
    <p role="group" aria-label={t("trick")}>
      {#each position.trick as { seat, card } (card)}
        <span class="play"><CardRow cards={[card]} /><span>{seatName(seat)}</span></span>
      {/each}
    </p>
  {/if}
  <p role="group" aria-label={t("your-hand")}><CardRow cards={position.hand} /></p>
</div>

<style>
  div {
    --small-card: min(28px, (100cqw - 24px) / 13);
    display: grid;
    flex: none;
    gap: 4px;
    margin-inline: var(--pad);
    padding: 4px;
    border-radius: 9px;
    container-type: inline-size;
  }
  p {
    display: flex;
    justify-content: center;
    gap: 12px;
  }
  .play {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    font-size: 0.75rem;
    font-weight: 800;
  }
  .play > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
