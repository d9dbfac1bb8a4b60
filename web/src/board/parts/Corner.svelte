<!-- @component A corner of the table: the seat across, and the player's cards at their real size. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { sortCards } from "../cards/cards";
  import type { BoardProps } from "../model/props";
  import { ACROSS } from "../model/seats";
  import Seat from "./Seat.svelte";

  let { board }: { board: BoardProps } = $props();

  const { position, layout, look, motion } = $derived(board);
</script>

<div
  class="felt"
  style:--card-width="{layout.card}px"
  style:--widest="{layout.hugeCard}px"
  style:--travel="{motion.travel}ms"
  style:--deal="{motion.deal}ms"
>
  <div class="rival"><Seat {board} seat={ACROSS} upright sample /></div>
  {#key motion.round}
    <div class="hand">
      {#each sortCards(position.hand, look.sort) as card, n (card)}
        <span style:--n={n}><Card {card} decorative /></span>
      {/each}
    </div>
  {/key}
</div>

<style>
  .felt {
    --portrait: calc(var(--widest) * 0.5);
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: 4px;
    height: calc(var(--widest) * 1.4 + 18px);
    padding: 4px 8px;
    overflow: hidden;
    border-radius: 14px;
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: max(12px, (6px + var(--widest) * 0.09) * var(--text-scale));
    line-height: 1.1;
  }
  .rival {
    --fan-step: 25deg;
    display: flex;
    flex: none;
    justify-content: center;
    min-width: calc(var(--portrait) * 2.2);
    max-width: 5.6em;
  }
  .rival :global([data-won]) {
    position: absolute;
    top: 1em;
    left: 62%;
    z-index: 2;
  }
  .rival :global(.plate) {
    max-width: 100%;
  }
  .rival :global([data-name]) {
    display: block;
    max-width: 100%;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .hand {
    display: flex;
    flex: 0 1 auto;
    justify-content: center;
    min-width: 0;
    max-width: 100%;
  }
  /* The cards close up as they must, and the last stays whole. */
  .hand > span {
    display: flex;
    width: calc(var(--card-width) * 0.7);
    min-width: 0;
    animation: dealt var(--travel) calc(var(--n) * var(--deal) / 5) var(--ease) backwards;
  }
  .hand > :last-child {
    flex: none;
    width: auto;
  }
  @media (orientation: landscape) and (width >= 540px) {
    .felt {
      --portrait: calc(var(--widest) * 0.62);
      flex-direction: column;
      height: auto;
    }
  }
  @keyframes dealt {
    from {
      opacity: 0;
      translate: 0 -40%;
    }
  }
</style>
