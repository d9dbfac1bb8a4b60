<!-- @component Under a review: the hand's luck and points lost, and its challenge link. -->
<script lang="ts">
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Swords from "@lucide/svelte/icons/swords";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { formatNumber } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import Figures from "./Figures.svelte";
  import type { Reviewing } from "./reviewing.svelte";
  import { pointsLostIn, puzzlesOf } from "./routes";

  let { reviewing }: { reviewing: Reviewing } = $props();

  const { id, hand, review } = $derived(reviewing);
</script>

{#if review}<Figures par={review} lost={pointsLostIn([review])} />{/if}
<div>
  {#if review?.mistakes.length}
    <Button
      icon={Puzzle}
      data-action="practise"
      onclick={() => panels.open("puzzles", { first: puzzlesOf([review]) })}
    >
      {t("puzzles")}
    </Button>
  {/if}
  <Button icon={Swords} data-action="share" onclick={() => panels.open("share", { id, hand })}>
    {t("share")}
  </Button>
</div>
{#if review}
  <p class="soft">
    {t("points-lost.about")}
    {t("par-story", { par: formatNumber(review.par, 1), score: review.score })}
  </p>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  div > :global(button) {
    flex: 1 1 auto;
    padding-inline: 6px;
  }
</style>
