<!--
@component
A card's face. It is `width` pixels wide, or else `--card-width`, and draws as much as that leaves
room for: rank and pip alone, then one large figure, then the whole traditional face.
-->
<script lang="ts">
  import courts from "virtual:courts";
  import { settings } from "../settings/settings.svelte";
  import { cardName, indexOf, rankOf, suitOf } from "./cards";
  import Pip from "./Pip.svelte";
  import { OUTLINES, SPOTS } from "./pips";

  interface Props {
    card: string;
    width?: number;
    dimmed?: boolean;
    /** Something around it already names the card. */
    decorative?: boolean;
  }
  let { card, width, dimmed = false, decorative = false }: Props = $props();

  const suit = $derived(suitOf(card));
  const plain = $derived(settings.faces === "plain");
  const court = $derived(plain ? undefined : courts[card]);
  const spots = $derived(plain ? undefined : SPOTS[rankOf(card)]);
</script>

{#snippet corner(end: string)}
  <span class={["corner", end, { ten: rankOf(card) === "T" }]} data-index={indexOf(card)}>
    <Pip {suit} />
  </span>
{/snippet}

<span
  class={["card", { plain, dimmed }]}
  style:--card-width={width && `${width}px`}
  style:color="var(--suit-{suit})"
  role={decorative ? undefined : "img"}
  aria-label={decorative ? undefined : cardName(card)}
  aria-hidden={decorative || undefined}
  data-face={card}
>
  <span class="paper">
    {#if court}
      <span class="court"><img src={court} alt="" draggable="false" /></span>
    {:else}
      <span class={["large", { alone: !spots }]}><Pip {suit} /></span>
    {/if}
    {#if spots}
      <svg class="spots" viewBox="-2200 -4000 4400 8000" aria-hidden="true">
        {#each spots as [column, row], n (n)}
          <path
            d={OUTLINES[suit]}
            transform="translate({column * 1330} {row * 3100}) scale({row > 0 ? -1.72 : 1.72})"
          />
        {/each}
      </svg>
    {/if}
    {@render corner("top")}
    {@render corner("bottom")}
  </span>
</span>

<style>
  .card {
    container-type: size;
    display: inline-block;
    flex: none;
    width: var(--card-width, 60px);
    height: calc(var(--card-width, 60px) * 1.4);
    vertical-align: top;
    user-select: none;
    -webkit-user-select: none;
  }
  .paper {
    --index: calc(max(min(20px, 40cqw), 35cqw) * var(--index-scale, 1));
    position: relative;
    display: block;
    height: 100%;
    overflow: hidden;
    border-radius: 8cqw;
    background: #fff;
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 0.22),
      0 2cqw 7cqw rgb(0 0 0 / 0.35);
  }
  .dimmed .paper::after {
    content: "";
    position: absolute;
    inset: 0;
    background: color-mix(in srgb, var(--surface) 36%, transparent);
  }
  .corner {
    position: absolute;
    top: 3cqw;
    left: 3cqw;
    display: grid;
    justify-items: center;
    width: 1.14em;
    font-size: calc(var(--index) * 0.84);
    line-height: 1;
  }
  .corner::before {
    content: attr(data-index);
    font-size: var(--index);
    font-weight: 900;
  }
  .corner > :global(svg) {
    font-size: 0.94em;
  }
  .corner {
    grid-template-columns: 100%;
  }
  .ten::before {
    margin-left: -0.06em;
    letter-spacing: -0.1em;
    scale: 0.9 1;
  }
  .bottom,
  .spots {
    display: none;
  }
  .large {
    position: absolute;
    right: 6cqw;
    bottom: 7cqw;
    display: flex;
    font-size: 58cqw;
  }
  .court {
    position: absolute;
    inset: 0;
  }
  .court img {
    position: absolute;
    top: 38cqw;
    left: 4cqw;
    width: 124cqw;
    height: 196cqw;
  }
  .plain .paper {
    --index: calc(max(min(26px, 50cqw), 40cqw) * var(--index-scale, 1));
  }
  .plain .large {
    font-size: 48cqw;
  }

  @container (width >= 80px) {
    .card:not(.plain) .paper {
      --index: calc(max(22px, 24cqw) * var(--index-scale, 1));
    }
    .card:not(.plain) .bottom {
      display: grid;
      inset: auto 3cqw 3cqw auto;
      rotate: 180deg;
    }
    .large:not(.alone) {
      display: none;
    }
    .card:not(.plain) .large {
      inset: 0;
      align-items: center;
      justify-content: center;
      font-size: 52cqw;
    }
    .spots {
      position: absolute;
      top: 22cqw;
      left: 26cqw;
      display: block;
      width: 48cqw;
      height: 96cqw;
      fill: currentColor;
    }
    .court {
      inset: 8cqw 11cqw;
      border: 1px solid;
      border-radius: 3cqw;
      overflow: hidden;
    }
    .court img {
      inset: 0;
      width: 100%;
      height: 100%;
    }
    .court ~ .corner {
      padding-bottom: 3cqw;
      border-radius: 0 0 5cqw;
      background: #fff;
      box-shadow: 0 0 0 1cqw #fff;
    }
  }

  @container (width < 42px) {
    .card .paper {
      --index: 66cqw;
      border-radius: 12cqw;
    }
    .corner {
      inset: 6cqw 0 auto;
      width: auto;
    }
    .large,
    .court {
      display: none;
    }
  }
</style>
