<!-- @component The middle of the table, which takes whatever room the rest leaves. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { OUTLINES } from "../cards/pips";
  import { isCrowded } from "../model/places";
  import type { BoardProps } from "../model/props";
  import Deal from "./Deal.svelte";
  import type { Landmarks } from "./flight";
  import Pass from "./Pass.svelte";
  import Passing from "./Passing.svelte";
  import Trick from "./Trick.svelte";

  let { board, landmarks, offer }: { board: BoardProps; landmarks: Landmarks; offer?: Snippet } =
    $props();

  const { position, layout, motion } = $derived(board);
  let width = $state(0);
  let height = $state(0);
  const widest = $derived(layout.card * 1.08);
  /**
   * The offer's button takes the place of the player's card. It needs more on a short table, and a
   * line of its own where other cards lie beside the player's.
   */
  const trickHeight = $derived.by(() => {
    if (offer && isCrowded(position.totals.length)) return height - 48 * layout.unit;
    return offer && height < widest * 3.1 ? height - 32 : height;
  });
</script>

<div class="centre" bind:clientWidth={width} bind:clientHeight={height} data-centre>
  <svg
    class={["emblem", { covered: position.phase === "pass" }]}
    viewBox="-1000 -1000 2000 2000"
    aria-hidden="true"
  >
    <circle r="980" />
    <circle r="900" stroke-dasharray="1 46.1" stroke-linecap="round" stroke-width="16" />
    <path d={OUTLINES.H} transform="translate(0 50) scale(1.15)" />
  </svg>
  {#key motion.round}
    {#if motion.event?.type === "deal"}
      <Deal
        {landmarks}
        others={position.totals.length - 1}
        ms={motion.deal}
        width={Math.min(layout.card * 0.8, height / 1.6)}
      />
    {:else if position.phase === "pass" && board.watching}
      <Passing waiting={board.people.waiting} />
    {:else if position.phase === "pass"}
      <Pass {board} {landmarks} {width} {height} {widest} />
    {:else}
      {const inviting = $derived(board.legal !== null && !offer)}
      <Trick {board} {landmarks} {width} height={trickHeight} {widest} {inviting} />
    {/if}
  {/key}
  {#if offer}<div class="offer">{@render offer()}</div>{/if}
</div>

<style>
  .centre {
    position: relative;
    z-index: 2;
    grid-area: centre;
  }
  .emblem {
    position: absolute;
    inset: 2%;
    width: 96%;
    height: 96%;
    fill: none;
    stroke: rgb(255 255 255 / 0.09);
    stroke-width: 10;
  }
  .covered {
    visibility: hidden;
  }
  .emblem path {
    fill: rgb(0 0 0 / 0.09);
  }
  .offer {
    position: absolute;
    inset: auto 0 0;
    z-index: 3;
    display: flex;
    justify-content: center;
  }
</style>
