<!-- @component Fetches the records, and draws what it is given for the chosen kind of table. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { answer, api } from "../../../api/client";
  import { table } from "../../../game/table";
  import { settings } from "../../../settings/settings.svelte";
  import type { TableName } from "../../../settings/tables";
  import Fetched from "../parts/Fetched.svelte";
  import TableFilter from "../parts/TableFilter.svelte";
  import type { Records } from "../parts/types";
  import { firstShown, tablesPlayed } from "./tables";

  interface Props {
    /** Undefined until the player chooses one. */
    chosen: TableName | undefined;
    content: Snippet<[TableName, Records]>;
  }
  let { chosen = $bindable(), content }: Props = $props();
</script>

<Fetched load={() => answer(api.GET("/api/records"))}>
  {#snippet children(records)}
    {const tables = $derived(tablesPlayed(records))}
    {const shown = $derived(
      tables.find((one) => one === chosen) ??
        firstShown(tables, table.state?.rules ?? settings.rules),
    )}
    <TableFilter {tables} bind:value={() => shown, (value) => (chosen = value)} />
    {#key shown}{@render content(shown, records)}{/key}
  {/snippet}
</Fetched>
