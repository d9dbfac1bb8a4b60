<!--
@component
The seats round the trick. It never scrolls: the middle takes whatever room is left. What is drawn
`before` and `after` them may use the grid's free areas: menu, status, strips, and tools or dock.
For someone who is watching, the hand's area is free too.
-->
<script lang="ts" module>
  import type { Snippet } from "svelte";

  export interface Surroundings {
    before?: Snippet;
    after?: Snippet;
    /** A button in the middle, in the place of the player's card. */
    offer?: Snippet;
    /** Lies on the felt in the place of the seats and the cards. */
    cover?: Snippet;
  }
</script>

<script lang="ts">
  import { isUpright } from "../model/layout";
  import { isCrowded, placeOf } from "../model/places";
  import type { BoardProps } from "../model/props";
  import { seatsOf } from "../model/seats";
  import Centre from "./Centre.svelte";
  import { Landmarks } from "./flight";
  import Hand from "./Hand.svelte";
  import Seat from "./Seat.svelte";

  let { board, before, after, offer, cover }: Surroundings & { board: BoardProps } = $props();

  const { wide, short, roomy, unit, cardsOnly, panel } = $derived(board.layout);
  const seats = $derived(board.position.totals.length);
  const landmarks = new Landmarks();
</script>

<div
  class={[
    "table",
    wide ? "wide" : "tall",
    { short, roomy, crowded: isCrowded(seats), covered: cover, "cards-only": cardsOnly },
    { watching: board.watching },
  ]}
  style:--panel-width="{panel.width}px"
  style:--panel-height="{panel.height}px"
  style:--unit-scale={unit}
  style:--deal="{board.motion.deal}ms"
  {@attach (root) => void (landmarks.root = root)}
>
  {@render before?.()}
  {#if cover}
    {@render cover()}
  {:else}
    {#each seatsOf(board.position) as seat (seat)}
      {const place = $derived(placeOf(seat, seats))}
      <div class={place} data-place={place}>
        <Seat {board} {seat} upright={isUpright(board.layout, place)} />
      </div>
    {/each}
    {#if !board.watching}<Hand {board} {landmarks} />{/if}
    <Centre {board} {landmarks} {offer} />
    {@render after?.()}
  {/if}
</div>

<style>
  .table {
    --u: calc(var(--unit-scale) * 1px);
    --target: max(44px, 31 * var(--u));
    --portrait: calc(40 * var(--u));
    position: relative;
    display: grid;
    flex: 1;
    min-width: 0;
    padding: calc(5 * var(--u)) calc(6 * var(--u));
  }
  .tall {
    /* Three tools with their words. */
    --tools-width: max(192px, 12.5em);
    --past-menu: 1.3em;
    --side: max(68 * var(--u), 4.9em);
    grid-template:
      "menu status status" auto
      "strips strips strips" auto
      "far far far" auto
      "left centre right" minmax(0, 1fr)
      "dock dock dock" auto
      "hand hand hand" auto
      / var(--side) minmax(0, 1fr) var(--side);
  }
  .tall.watching {
    --tools-width: 5.5em;
  }
  .watching .near {
    padding: calc(var(--portrait) * 0.3) 0 calc(var(--portrait) * 0.3) 4px;
  }
  .wide {
    --side: minmax(max(188px, 13em), 1fr);
    grid-template:
      "strips strips strips" auto
      "menu far status" auto
      "left centre right" minmax(0, 1fr)
      "near centre tools" auto
      "hand hand hand" auto
      / var(--side) minmax(0, 1.15fr) var(--side);
  }
  .roomy.wide {
    --portrait: calc(50 * var(--u));
    --beliefs-size: 1em;
    padding: calc(9 * var(--u)) calc(10 * var(--u));
  }
  /* The line inlaid in the felt, on which the rivals sit. */
  .roomy.wide:not(.covered)::before {
    content: "";
    grid-area: menu / menu / tools / tools;
    margin: calc(38 * var(--u)) 15% calc(2 * var(--u));
    border: calc(1.5 * var(--u)) solid rgb(242 199 92 / 0.2);
    border-radius: 50vmin;
    background: rgb(255 255 255 / 0.02);
    box-shadow: inset 0 0 calc(50 * var(--u)) rgb(0 0 0 / 0.14);
  }
  .short {
    --portrait: 32px;
    --fan-step: 7deg;
    padding-block: 3px;
  }
  /* The hand stays where it was, and the trick takes what the panel leaves. */
  .tall.cards-only {
    grid-template: "." var(--panel-height) "centre" minmax(0, 1fr) "hand" auto / minmax(0, 1fr);
    padding-top: 4px;
  }
  .wide.cards-only {
    grid-template: "centre ." minmax(0, 1fr) "hand hand" auto / minmax(0, 1fr) var(--panel-width);
  }
  .table.cards-only::before,
  .cards-only > :global(:not([data-hand], [data-centre])),
  .cards-only :global(:is([data-pass], [data-tap-again])) {
    display: none !important;
  }
  [data-place] {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }
  .near {
    --portrait: calc(34 * var(--u));
    grid-area: near;
    align-items: end;
    justify-content: start;
  }
  .left {
    grid-area: left;
  }
  .far {
    grid-area: far;
    padding-block: calc(var(--portrait) * 0.34);
  }
  /* Centred if there is room. If not, it reaches towards the menu and keeps off the status. */
  .wide .far {
    justify-content: flex-end;
  }
  .wide .far > :global(*) {
    flex: none;
    max-width: calc(100% + 6em);
    margin-inline: auto;
  }
  .short .far {
    padding-block: calc(var(--portrait) * 0.16);
  }
  .right {
    grid-area: right;
  }
  /* Centred if there is room. If not, they rise into the empty corners and keep off the dock. */
  .tall :is(.left, .right) {
    flex-direction: column;
    justify-content: flex-end;
  }
  .tall :is(.left, .right) > :global(*) {
    max-width: 100%;
    margin-block: auto;
  }
  /* Beliefs make the side seats taller, so the seat across leaves them the corners. */
  .tall .far:has(:global([data-beliefs])) {
    grid-column: 2;
    padding: 3px;
  }
  .tall .near {
    grid-area: dock;
    align-items: center;
    max-width: calc(100% - var(--tools-width));
    container: own-seat / inline-size;
  }
  /* Five and six: two seats share each flank, which on a phone reaches up beside the seat across. */
  .tall.crowded:not(.cards-only) {
    --portrait: calc(36 * var(--u));
    grid-template-areas:
      "menu status status"
      "strips strips strips"
      "left far right"
      "left centre right"
      "dock dock dock"
      "hand hand hand";
  }
  .tall.crowded .far {
    padding-block: calc(var(--portrait) * 0.3) calc(var(--portrait) * 0.1);
  }
  .upper-left,
  .lower-left,
  .upper-right,
  .lower-right {
    grid-area: left;
    height: 50%;
    container: half-flank / size;
  }
  .upper-right,
  .lower-right {
    grid-area: right;
  }
  .lower-left,
  .lower-right {
    align-self: end;
  }
  .tall:has(.far) :is(.upper-left, .upper-right) {
    align-items: end;
  }
  /* The upper seats follow the curve of the table. */
  .roomy.wide .upper-left {
    justify-content: end;
  }
  .roomy.wide .upper-right {
    justify-content: start;
  }
  @media (width < 350px) {
    .near {
      --portrait: 26px;
    }
  }
</style>
