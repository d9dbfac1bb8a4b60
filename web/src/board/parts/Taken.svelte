<!-- @component The scoring cards that a seat, or its side, has taken in this hand, face up: "♥×3", "Q♠". -->
<script lang="ts">
  import type { Rules } from "../../api/types";
  import { signed } from "../../ui/words/numbers";
  import { list, t } from "../../ui/words/words.svelte";
  import { cardName } from "../cards/cards";
  import Pip from "../cards/Pip.svelte";
  import { takenBySuit } from "../model/taken";

  let { cards, points, rules }: { cards: string[]; points: number; rules: Rules } = $props();

  const suits = $derived(takenBySuit(cards));
  /** Where cards have values of their own, counting them does not tell the points. */
  const ownValues = $derived(Object.keys(rules.values).length > 0);
  const label = $derived(rules.partners ? "side-points" : "seat-points");
  const names = $derived(
    suits.flatMap(({ suit, cards }) =>
      suit === "H" ? t("seat-hearts", { count: cards.length }) : cards.map(cardName),
    ),
  );
</script>

<span
  class="taken"
  role="img"
  aria-label={t(cards.length ? `${label}.from` : label, { points, cards: list(names) })}
  data-points={points}
>
  {#each suits as { suit, cards, ranks } (suit)}
    <span class="cards" style:color="var(--suit-{suit})" data-taken={suit}>
      {#if ranks}{ranks.join(" ")}<Pip {suit} />{:else}<Pip {suit} />×{cards.length}{/if}
    </span>
  {/each}
  {#if ownValues && cards.length}
    <span class="sum">
      {t("seat-points.short", { count: Math.abs(points), points: signed(points) })}
    </span>
  {/if}
</span>

<style>
  .taken {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--taken-align, start);
    gap: 2px;
    max-width: 5.2em;
    font-size: var(--small-text);
    font-weight: 900;
    line-height: 1.15;
    white-space: nowrap;
  }
  .taken > span {
    display: flex;
    align-items: center;
    gap: 0.08em;
    padding: 0 0.25em;
    border-radius: 0.3em;
    background: #fff;
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.45);
    word-spacing: -0.15em;
    forced-color-adjust: none;
  }
  .taken > .sum {
    background: #2b1d02;
    color: #ffdf8a;
    text-align: center;
    white-space: normal;
    word-spacing: normal;
  }
  .taken :global(svg) {
    font-size: 0.88em;
  }
</style>
