<script lang="ts">
  import { SUITS } from "../../board/cards/cards";
  import Pip from "../../board/cards/Pip.svelte";

  const PIECES = 32;
  const COLOURS = ["var(--gold)", "#ff6b7d", "#fff"];
</script>

<div>
  {#each { length: PIECES }, n (n)}
    <span
      style:left="{(n * 61.8) % 97}%"
      style:color={COLOURS[n % COLOURS.length]}
      style:font-size="{1 + ((n * 7) % 5) / 5}em"
      style:animation-delay="{((n * 13) % PIECES) * 45}ms"
      style:--spin="{((n * 97) % 720) - 360}deg"
    >
      <Pip suit={SUITS[n % SUITS.length] ?? "H"} />
    </span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 6;
    overflow: clip;
    pointer-events: none;
  }
  span {
    position: absolute;
    top: -2em;
    animation: fall 2.4s ease-in;
  }
  @keyframes fall {
    to {
      opacity: 0.3;
      transform: translateY(110vh) rotate(var(--spin));
    }
  }
</style>
