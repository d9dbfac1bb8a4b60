<!-- @component Narrows what is shown to one of the computers' levels. -->
<script lang="ts">
  import type { Level } from "../../../api/types";
  import { CHOICES } from "../../../settings/choices";
  import Choice from "../../../ui/Choice.svelte";
  import { t } from "../../../ui/words/words.svelte";

  interface Props {
    value: Level | "all" | "friends";
    /** Games with friends are a choice too. */
    friends?: boolean;
  }
  let { value = $bindable(), friends = false }: Props = $props();

  const options = $derived([
    { value: "all" as const, label: t("progress-level.all") },
    ...CHOICES.level.map((level) => ({ value: level, label: t(`level-${level}`) })),
    ...(friends ? [{ value: "friends" as const, label: t("friends-records") }] : []),
  ]);
</script>

<Choice label={t("progress-level")} hideLabel tight {options} bind:value />
