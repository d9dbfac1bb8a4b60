<!-- @component The open trick and the player's hand, in small cards. -->
<script lang="ts">
  import type { Position } from "../../api/types";
  import { sortCards } from "../../board/cards/cards";
  import { seatName } from "../../game/names";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";

  let { position }: { position: Position } = $props();

  /** More cards than this would be too small to read in one row. */
  const MOST_IN_A_ROW = 13;

  const rows = $derived.by(() => {
    const cards = sortCards(position.hand);
    const half = Math.ceil(cards.length / 2);
    return cards.length > MOST_IN_A_ROW ? [cards.slice(0, half), cards.slice(half)] : [cards];
  });
</script>

<div class="felt" data-hand-and-trick>
  {#if position.trick.length}
    <p role="group" class={{ many: position.trick.length > 3 }} aria-label={t("trick")}>
      {#each position.trick as { seat, card } (card)}
        <span class="play"><CardRow cards={[card]} /><span>{seatName(seat)}</span></span>
      {/each}
    </p>
  {/if}
  <p role="group" class="hand" aria-label={t("your-hand")}>
    {#each rows as cards, row (row)}<CardRow {cards} />{/each}
  </p>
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
  .hand {
    flex-wrap: wrap;
    gap: 2px;
  }
  .many .play {
    flex-direction: column;
    gap: 0;
  }
  .play > span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
