<!-- @component The deck, to tap. The player's own are ringed, and those that are gone are dim. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { rankLabel, SUITS } from "../../board/cards/cards";
  import Pip from "../../board/cards/Pip.svelte";
  import { cardLabel, unusualPoints } from "../../board/cards/values";
  import { isLeftOut } from "../../settings/tables";
  import { signed } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import type { Entry } from "./corrections";

  interface Props {
    entry: Entry;
    entered: Schemas["Entered"];
    /** The card that is being corrected. */
    wrong?: string;
    ontap: (card: string) => void;
  }
  let { entry, entered, wrong, ontap }: Props = $props();

  const RANKS = [..."23456789TJQKA"];

  function place(card: string) {
    const giving = entered.need !== "play" && entry.passed.includes(card);
    if (giving || entry.plays.includes(card)) return "gone";
    return entered.position.hand.includes(card) ? "own" : "out";
  }
</script>

<div class="deck" data-deck>
  {#each SUITS as suit (suit)}
    <div style:color="var(--suit-{suit})">
      {#each RANKS.map((rank) => rank + suit) as card (card)}
        {const points = $derived(unusualPoints(card, entry.rules))}
        <button
          type="button"
          class={[place(card), { wrong: card === wrong }]}
          aria-label={t("editor-card", { card: cardLabel(card, entry.rules), place: place(card) })}
          disabled={isLeftOut(card, entry.rules)}
          data-key={card}
          onclick={() => ontap(card)}
        >
          {rankLabel(card)}<Pip {suit} />
          {#if points !== undefined}<small>{signed(points)}</small>{/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .deck {
    display: grid;
    gap: 3px;
    margin: -4px -8px -10px;
    touch-action: manipulation;
  }
  .deck > div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 1px;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1px;
    height: 44px;
    padding: 0;
    border-radius: 6px;
    background: #fff;
    color: inherit;
    font-size: min(1.15rem, 20px);
    font-weight: 900;
    letter-spacing: -0.05em;
    forced-color-adjust: none;
  }
  small {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0 4px 0 3px;
    border-radius: 6px 0;
    background: #2b1d02;
    color: #ffdf8a;
    font-size: 0.75rem;
    line-height: 1.15;
  }
  .own {
    background: #fff6dc;
    box-shadow: inset 0 0 0 3px var(--gold-deep);
  }
  .gone {
    background: #26302c;
    color: #aab2ae;
    text-decoration: line-through;
  }
  /* A card that is left out keeps its place, so that the ranks stay in their columns. */
  button:disabled {
    visibility: hidden;
  }
  .wrong {
    box-shadow: inset 0 0 0 3px var(--bad);
  }
  @media (width >= 620px) {
    .deck {
      margin-inline: -16px;
    }
    .deck > div {
      grid-template-columns: repeat(13, minmax(0, 1fr));
    }
  }
  @media (width >= 900px) and (height >= 600px) {
    .deck {
      margin: 0;
    }
    button {
      height: 72px;
      font-size: 1.4rem;
    }
  }
</style>
