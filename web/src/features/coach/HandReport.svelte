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
  import { puzzlesOf } from "./routes";

  let { reviewing }: { reviewing: Reviewing } = $props();

  const { id, hand, review } = $derived(reviewing);
</script>

{#if review}
  <Figures par={review} lost={review.points_lost} />
  <p class="soft">
    {t("points-lost.about")}
    {t("par-story", { par: formatNumber(review.par, 1), score: review.score })}
  </p>
  {#if review.mistakes.length}
    <Button
      icon={Puzzle}
      data-action="practise"
      onclick={() => panels.open("puzzles", { first: puzzlesOf([review]) })}
    >
      {t("puzzles")}
    </Button>
  {/if}
{/if}
<Button icon={Swords} data-action="share" onclick={() => panels.open("share", { id, hand })}>
  {t("share")}
</Button>
