<!-- @component Night falls on the table, and the moon rises for whoever took every point. -->
<script lang="ts">
  import type { Position } from "../../api/types";
  import Pip from "../../board/cards/Pip.svelte";
  import Faces from "../../board/parts/Faces.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { seatNames } from "../names";
  import { aboutSide } from "../naming";

  interface Props {
    table: Position;
    seat: number;
    sun: boolean;
    watching: boolean;
  }
  let { table, seat, sun, watching }: Props = $props();

  const HEARTS = 13;
  const STARS = 28;
</script>

<div class={["night", { sun }]} data-moon>
  {#each { length: STARS }, n (n)}
    <i
      style:left="{(n * 61.8) % 99}%"
      style:top="{(n * n * 7.3) % 97}%"
      style:scale={0.5 + (n % 3) / 2}
    ></i>
  {/each}
  <div class="moon">
    {#each { length: HEARTS }, n (n)}
      <span class="heart" style:rotate="{(n - 6) * 21}deg" style:animation-delay="{350 + n * 50}ms">
        <Pip suit="H" />
      </span>
    {/each}
    <Faces {table} {seat} />
  </div>
  <p>{t(sun ? "moon.sun" : "moon", aboutSide(table, seat, seatNames(), watching))}</p>
</div>

<style>
  .night {
    --moon: min(36vmin, 170 * var(--u));
    --portrait: calc(var(--moon) * 0.36);
    position: absolute;
    inset: 0;
    z-index: 7;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: calc(var(--moon) * 0.2);
    padding: calc(var(--moon) * 0.3) 16px 0;
    background: radial-gradient(circle at 50% 42%, #27356e, #090d24 75%);
    animation: fall 0.4s;
  }
  i {
    position: absolute;
    width: 2px;
    height: 2px;
    border-radius: 50%;
    background: #fff;
    opacity: 0.7;
  }
  .moon {
    position: relative;
    display: grid;
    place-items: end center;
    width: var(--moon);
    height: var(--moon);
    border-radius: 50%;
    background:
      radial-gradient(circle at 30% 34%, #e9d9a6 0 9%, transparent 9.6%),
      radial-gradient(circle at 68% 26%, #ecdeb0 0 5%, transparent 5.6%),
      radial-gradient(circle at 73% 56%, #e4d19b 0 11%, transparent 11.6%),
      radial-gradient(circle at 21% 62%, #ecdeb0 0 4%, transparent 4.6%),
      radial-gradient(circle at 38% 32%, #fffbe8, #f1dfa6);
    box-shadow: 0 0 calc(var(--moon) * 0.5) rgb(255 240 190 / 0.55);
    animation: rise 0.9s var(--ease);
  }
  .sun {
    background: radial-gradient(circle at 50% 42%, #8a3c12, #2a0d14 75%);
  }
  .sun .moon {
    background: radial-gradient(circle, #fff8cf, #ffc93c 70%);
    box-shadow: 0 0 calc(var(--moon) * 0.6) calc(var(--moon) * 0.1) rgb(255 190 60 / 0.7);
  }
  .moon :global(.portrait) {
    translate: 0 30%;
  }
  .heart {
    position: absolute;
    inset: -24%;
    display: flex;
    justify-content: center;
    color: #ff5d73;
    font-size: calc(var(--moon) * 0.14);
    animation: bloom 0.4s var(--ease) backwards;
  }
  p {
    position: relative;
    color: var(--gold);
    font-size: calc(var(--moon) * 0.19);
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  @keyframes fall {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      scale: 0.6;
      translate: 0 70%;
    }
  }
  @keyframes bloom {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
