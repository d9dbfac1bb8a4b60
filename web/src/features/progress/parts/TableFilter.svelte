<!-- @component Chooses among the kinds of table that the player has records at. -->
<script lang="ts">
  import Choice from "../../../ui/Choice.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import type { TableKind } from "./types";

  let { tables, value = $bindable() }: { tables: TableKind[]; value: TableKind } = $props();

  const options = $derived(tables.map((value) => ({ value, label: t(`records-table.${value}`) })));
</script>

<!-- Someone who has only played at four seats is shown nothing about tables. -->
{#if tables.length > 1}
  <Choice label={t("records-table")} tight {options} bind:value />
{:else if value !== "four"}
  <h3>{t(`records-table-name.${value}`)}</h3>
{/if}
