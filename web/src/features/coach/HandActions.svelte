<!-- @component What can be done with a finished hand. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Swords from "@lucide/svelte/icons/swords";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";

  /** The review opens on `hand`, and the challenge is of the `last` one played. */
  let { id, hand, last }: { id: string; hand: number; last: number } = $props();
</script>

<div>
  <Button
    icon={GraduationCap}
    data-action="review"
    onclick={() => panels.open("review", { id, hand })}
  >
    {t("review")}
  </Button>
  <Button
    icon={Swords}
    data-action="share"
    onclick={() => panels.open("share", { id, hand: last })}
  >
    {t("share.short")}
  </Button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  div > :global(button) {
    flex: 1 1 auto;
    padding-inline: 8px;
  }
</style>
