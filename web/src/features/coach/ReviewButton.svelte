<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";

  let { id, hand }: { id: string; hand: number } = $props();
</script>

<Button
  icon={GraduationCap}
  data-action="review"
  onclick={() => panels.open("review", { id, hand })}
>
  {t("review")}
</Button>
