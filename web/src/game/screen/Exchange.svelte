<!-- @component The cards that the player passed and received in this hand. -->
<script lang="ts">
  import type { Position } from "../../api/types";
  import Card from "../../board/cards/Card.svelte";
  import { sortCards } from "../../board/cards/cards";
  import { giver, receiver } from "../../board/model/seats";
  import { t } from "../../ui/words/words.svelte";
  import { seatName } from "../names";

  let { position, width }: { position: Position; width: number } = $props();
</script>

{#snippet cards(kind: "passed" | "received", seat: number)}
  <figure data-exchange={kind}>
    <figcaption class="whole-words">{t(`cards-${kind}`, { name: seatName(seat) })}</figcaption>
    <span>
      {#each sortCards(position[kind]) as card (card)}<Card {card} {width} />{/each}
    </span>
  </figure>
{/snippet}

{#if position.received.length}
  <div>
    {@render cards("passed", receiver(position))}
    {@render cards("received", giver(position))}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    justify-items: center;
    gap: 0.4em;
    margin: 0;
  }
  figcaption {
    color: var(--text-soft);
    font-size: var(--small-text);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
  }
</style>
