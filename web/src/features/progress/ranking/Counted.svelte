<!-- @component What an ended game did to the rating, or why it did not count. -->
<script lang="ts">
  import type { State } from "../../../api/types";
  import { signed } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";

  let { game }: { game: State } = $props();

  const result = $derived(game.ranked_result);
  const why = $derived.by(() => {
    if (result) return result.outcome;
    if (game.standing === "study") return "study";
    if (game.shared && !game.given_up && !game.helped) return "shared";
    return game.given_up ? "abandoned" : game.helped ? "casual_helped" : "casual";
  });
</script>

<div data-counted={why}>
  <p class="soft">{t(`counted.${why}`)}</p>
  {#if result}
    {const change = $derived(result.rating_after - result.rating_before)}
    <p class="rating">
      {t(result.provisional ? "counted-rating.provisional" : "counted-rating")}
      <strong>{result.rating_after}</strong>
      <strong class={change < 0 ? "down" : "up"}>{signed(change)}</strong>
    </p>
  {/if}
</div>

<style>
  div {
    text-align: center;
    text-wrap: balance;
  }
  strong {
    margin-left: 4px;
    font-size: 1.25rem;
    font-weight: 900;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
</style>
