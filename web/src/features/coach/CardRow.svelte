<!-- @component A move's cards, small enough to stand in a line of text. -->
<script lang="ts">
  import Card from "../../board/cards/Card.svelte";
  import { sortCards } from "../../board/cards/cards";

  let { cards }: { cards: string[] } = $props();
</script>

<span>
  {#each sortCards(cards) as card (card)}<Card {card} />{/each}
</span>

<style>
  span {
    --card-width: var(--small-card, max(24px, 1.3em));
    display: inline-flex;
    flex: none;
    gap: 2px;
    vertical-align: middle;
  }
</style>
