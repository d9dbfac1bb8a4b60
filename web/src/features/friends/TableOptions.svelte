<!-- @component How a table plays: its target, level, clock, hints and rules. -->
<script lang="ts">
  import CardValues from "../../game/setup/CardValues.svelte";
  import { manyValues } from "../../game/setup/ruleWords";
  import { t } from "../../ui/words/words.svelte";
  import { targetAndOptions } from "./options";
  import type { Table } from "./routes";
  import TableRules from "./TableRules.svelte";

  let { table }: { table: Table } = $props();
</script>

<div>
  <p class="soft" data-table-options>
    {targetAndOptions(table)}
    {#if table.open}· {t("friends-listed")}{/if}
  </p>
  <TableRules rules={table.rules} />
  {#if manyValues(table.rules)}<CardValues rules={table.rules} />{/if}
</div>
