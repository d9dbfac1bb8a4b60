<!-- @component Narrows what is shown to one of the computers' levels. -->
<script lang="ts">
  import type { Level } from "../api/types";
  import Choice from "../controls/Choice.svelte";
  import { CHOICES } from "../settings/choices";
  import { t } from "../words/words.svelte";

  let { value = $bindable() }: { value: Level | "all" } = $props();

  const options = $derived([
    { value: "all" as const, label: t("progress-level.all") },
    ...CHOICES.level.map((level) => ({ value: level, label: t(`level-${level}`) })),
  ]);
</script>

<Choice label={t("progress-level")} hideLabel {options} bind:value />
