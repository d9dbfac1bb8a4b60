<!--
@component
A card's face. It is `width` pixels wide, or else `--card-width`, and draws as much as that leaves
room for: rank and pip alone, then one large figure, then the whole traditional face.
-->
<script lang="ts">
  import courts from "virtual:courts";
  import { signed } from "../../ui/words/numbers";
  import { rankLabel, rankOf, suitOf } from "./cards";
  import { getFaces } from "./faces";
  import Pip from "./Pip.svelte";
  import { OUTLINES, SPOTS } from "./pips";
  import { cardLabel, getCardValues, unusualPoints } from "./values";

  interface Props {
    card: string;
    width?: number;
    dimmed?: boolean;
    /** Hides the card from screen readers, where something around it already names it. */
    decorative?: boolean;
  }
  let { card, width, dimmed = false, decorative = false }: Props = $props();

  const faces = getFaces();
  const rules = getCardValues();
  const points = $derived(unusualPoints(card, rules()));
  const suit = $derived(suitOf(card));
  const plain = $derived(faces() === "plain");
  const court = $derived(plain ? undefined : courts[card]);
  const spots = $derived(plain ? undefined : SPOTS[rankOf(card)]);
</script>

{#snippet corner(end: string)}
  <span class={["corner", end, { ten: rankOf(card) === "T" }]} data-index={rankLabel(card)}>
    <Pip {suit} />
  </span>
{/snippet}

<span
  class={["card", { plain, dimmed, valued: points !== undefined }]}
  style:--card-width={width && `${width}px`}
  style:color="var(--suit-{suit})"
  role={decorative ? undefined : "img"}
  aria-label={decorative ? undefined : cardLabel(card, rules())}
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
      <svg class="spots" viewBox="-500 -700 1000 1400" aria-hidden="true">
        {#each spots as [column, row], n (n)}
          <path
            d={OUTLINES[suit]}
            transform="translate({column * 165} {row * 420}) scale({row > 0 ? -0.205 : 0.205})"
          />
        {/each}
      </svg>
    {/if}
    {@render corner("top")}
    {@render corner("bottom")}
  </span>
  {#if points !== undefined}
    <span class={["value", { harmless: points <= 0 }]} data-value={signed(points)}></span>
  {/if}
</span>

<style>
  .card {
    container-type: size;
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--card-width, 60px);
    height: calc(var(--card-width, 60px) * 1.4);
    vertical-align: top;
    user-select: none;
    -webkit-user-select: none;
  }
  .paper {
    --index: max(min(20px, 43cqw), 36cqw);
    --pip: 0.8;
    --paper: var(--card-paper, #fff);
    position: relative;
    display: block;
    height: 100%;
    overflow: hidden;
    border-radius: 8cqw;
    background: var(--paper);
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 0.25),
      0 1cqw 7cqw rgb(0 0 0 / 0.4);
  }
  .dimmed .paper::after {
    content: "";
    position: absolute;
    inset: 0;
    background: color-mix(in srgb, var(--felt) 34%, transparent);
  }
  .corner {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    grid-template-columns: 0.94em;
    justify-items: center;
    padding: 3.5cqw 1.5cqw 4cqw 3cqw;
    font-size: var(--index);
    line-height: 0.98;
  }
  .corner::before {
    content: attr(data-index);
    font-weight: 900;
  }
  .corner > :global(svg) {
    font-size: calc(var(--pip) * 1em);
  }
  .ten::before {
    margin-left: -0.08em;
    letter-spacing: -0.09em;
    scale: 0.88 1;
  }
  .bottom,
  .spots {
    display: none;
  }
  .large {
    position: absolute;
    right: 7cqw;
    bottom: 8cqw;
    display: flex;
    font-size: 56cqw;
  }
  .court {
    position: absolute;
    inset: 6cqw;
    overflow: hidden;
    border: 1px solid;
    border-radius: 4cqw;
  }
  .court img {
    position: absolute;
    top: 0;
    left: -2cqw;
    width: 116cqw;
    height: 184cqw;
  }
  .court ~ .corner {
    border-radius: 0 0 8cqw;
    background: var(--paper);
  }
  .plain .paper {
    --index: max(min(25px, 54cqw), 47cqw);
    --pip: 0.76;
  }
  .plain .large {
    font-size: 44cqw;
  }
  /* Under the pip, where it shows in a hand whose cards and rows overlap. */
  .value {
    position: absolute;
    top: 72cqw;
    left: 0;
    min-width: 38cqw;
    padding: 0 5cqw 0 3cqw;
    border-radius: 0 1em 1em 0;
    background: #2b1d02;
    color: #ffdf8a;
    font-size: max(12px, 22cqw);
    font-weight: 900;
    letter-spacing: -0.04em;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
    forced-color-adjust: none;
  }
  .value::before {
    content: attr(data-value);
  }
  .harmless {
    background: #0b6b35;
    color: #fff;
  }
  .plain.valued .paper {
    --pip: 0.48;
  }

  @container (width >= 80px) {
    .card:not(.plain) .value {
      top: 50cqw;
      min-width: 26cqw;
      font-size: 16cqw;
    }
    .card:not(.plain) .paper {
      --index: max(20px, 23cqw);
      --pip: 0.66;
    }
    .card:not(.plain) .bottom {
      display: grid;
      inset: auto 0 0 auto;
      rotate: 180deg;
    }
    .large:not(.alone) {
      display: none;
    }
    .card:not(.plain) .large {
      inset: 0;
      align-items: center;
      justify-content: center;
    }
    .spots {
      position: absolute;
      inset: 0;
      display: block;
      fill: currentColor;
    }
    .court {
      inset: 8cqw 11cqw;
    }
    .court img {
      left: 0;
      width: 100%;
      height: 100%;
    }
  }

  @container (width < 40px) {
    .card .paper {
      --index: max(12px, 68cqw);
      --pip: 0.84;
      border-radius: 12cqw;
    }
    .corner {
      right: 0;
      justify-content: center;
      padding: 6cqw 0 0;
    }
    .large,
    .court {
      display: none;
    }
    .card.valued .paper {
      --index: max(12px, 56cqw);
      --pip: 0.7;
    }
    .value {
      inset: auto 0 -8cqw;
      padding: 0;
      border-radius: 0 0 12cqw 12cqw;
      font-size: clamp(12px, 50cqw, 14px);
      line-height: 1;
    }
  }
</style>
