<!-- @component Narrows what is shown to one of the computers' levels. -->
<script lang="ts">
  import type { Level } from "../api/types";
  import Choice from "../controls/Choice.svelte";
  import { serverless } from "../offline/site";
  import { CHOICES } from "../settings/choices";
  import { t } from "../words/words.svelte";

  let { value = $bindable() }: { value: Level | "all" } = $props();

  const levels = CHOICES.level.filter((level) => !serverless || level !== "master");
  const options = $derived([
    { value: "all" as const, label: t("progress-level.all") },
    ...levels.map((level) => ({ value: level, label: t(`level-${level}`) })),
  ]);
</script>

<Choice label={t("progress-level")} hideLabel {options} bind:value />
