<!-- @component Who can find and watch the table at which the player is, and what they may change. -->
<script lang="ts">
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import KeepTable from "./KeepTable.svelte";
  import type { Table } from "./routes";
  import TableSwitches from "./TableSwitches.svelte";

  let { table }: { table: Table } = $props();
</script>

{#if table.lasting}
  <Button data-action="lasting" onclick={() => panels.open("lasting", { id: table.id })}>
    {t("friends-lasting.more")}
  </Button>
{:else}
  <TableSwitches {table} />
  <KeepTable {table} />
{/if}
