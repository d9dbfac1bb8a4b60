<!-- @component The pack in the middle, dealing to the other seats. The hand draws the player's cards. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CardBack from "../cards/CardBack.svelte";
  import { flyTo, type Landmarks } from "./flight";

  interface Props {
    width: number;
    ms: number;
    landmarks: Landmarks;
    /** How many seats there are besides the player's. */
    others: number;
  }
  let { width, ms, landmarks, others }: Props = $props();

  /** Fewer cards fly than in a real deal: nobody can count them, and more would slow a phone. */
  const CARDS = 12;

  function deal(node: HTMLElement, n: number) {
    const delay = ((CARDS - 1 - n) / CARDS) * ms * 0.7;
    flyTo(node, landmarks.seat(1 + ((CARDS - 1 - n) % others)), {
      ms: ms * 0.3,
      delay,
      scale: 0.4,
    });
  }
</script>

<div data-dealing>
  {#each { length: CARDS }, n (n)}
    <span
      style:translate="{n * -0.25}px {n * -0.5}px"
      {@attach (node) => untrack(() => deal(node, n))}
    >
      <CardBack {width} />
    </span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }
  span {
    display: flex;
    grid-area: 1 / 1;
  }
</style>
