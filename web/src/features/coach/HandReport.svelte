<!-- @component Under a review: the hand's luck and skill in words, and its challenge link. -->
<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { figure } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import LuckAndSkill from "./LuckAndSkill.svelte";
  import type { Reviewing } from "./reviewing.svelte";

  let { reviewing }: { reviewing: Reviewing } = $props();

  const { id, hand, review } = $derived(reviewing);
</script>

{#if review}
  <LuckAndSkill par={review} />
  <p class="soft">{t("par-story", { par: figure(review.par, 1), score: review.score })}</p>
{/if}
<Button icon={Swords} data-action="share" onclick={() => panels.open("share", { id, hand })}>
  {t("share")}
</Button>
