<!-- @component A card or a few, in an illustration, over a caption. -->
<script lang="ts">
  import Card from "../../../board/cards/Card.svelte";

  interface Props {
    /** As in a save: "QS AH". */
    cards: string;
    caption?: string;
    /** Those that may not be played. */
    dimmed?: string;
    /** Those to look at, ringed in gold. */
    marked?: string;
  }
  let { cards, caption, dimmed = "", marked = "" }: Props = $props();
</script>

<figure class={{ marked, several: cards.includes(" ") }}>
  <div>
    {#each cards.split(" ") as card (card)}
      <span class={{ ringed: marked.includes(card) }}>
        <Card {card} dimmed={dimmed.includes(card)} />
      </span>
    {/each}
  </div>
  {#if caption}<figcaption>{caption}</figcaption>{/if}
</figure>

<style>
  figure {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 7px;
    margin: 0;
  }
  .several {
    flex: 0 1 auto;
    min-width: 0;
  }
  div {
    display: flex;
    max-width: 100%;
  }
  /* The cards close up as they must, and the last stays whole. */
  span {
    display: flex;
    width: calc(var(--card-width) * 0.58);
    min-width: 0;
  }
  span:last-child {
    flex: none;
    width: auto;
  }
  .ringed > :global(*) {
    border-radius: calc(var(--card-width) * 0.08);
    box-shadow: 0 0 0 3px var(--gold);
  }
  .several .ringed {
    translate: 0 -5px;
  }
  /* A caption may be a little wider than its cards, but does not push them apart. */
  figcaption {
    width: calc(100% + 14px);
    font-size: clamp(0.75rem, var(--card-width) * 0.27, 0.8125rem);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
    contain: inline-size;
  }
  .marked figcaption {
    color: var(--gold);
  }
</style>
