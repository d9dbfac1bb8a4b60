<!-- @component Chooses among the kinds of table that the player has records at. -->
<script lang="ts">
  import type { TableName } from "../../../settings/tables";
  import Choice from "../../../ui/Choice.svelte";
  import { t } from "../../../ui/words/words.svelte";

  let { tables, value = $bindable() }: { tables: TableName[]; value: TableName } = $props();

  const options = $derived(tables.map((value) => ({ value, label: t(`table-${value}.short`) })));
</script>

<!-- Someone who has only played at four seats is shown nothing about tables. -->
{#if tables.length > 1}
  <Choice label={t("table-choice")} {options} bind:value />
{:else if value !== "four"}
  <h3>{t(`table-${value}`)}</h3>
{/if}
