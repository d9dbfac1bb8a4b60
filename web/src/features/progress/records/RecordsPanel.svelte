<script lang="ts">
  import { answer, api } from "../../../api/client";
  import type { TableName } from "../../../settings/tables";
  import Panel from "../../../ui/Panel.svelte";
  import Tabs from "../../../ui/Tabs.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import Fetched from "../parts/Fetched.svelte";
  import AtTable from "./AtTable.svelte";
  import CoachCharts from "./CoachCharts.svelte";
  import Figures from "./Figures.svelte";
  import History from "./History.svelte";

  const TABS = ["figures", "history", "coach"] as const;

  let tab = $state<(typeof TABS)[number]>("figures");
  let chosen = $state<TableName>();

  const tabs = $derived(TABS.map((value) => ({ value, label: t(`records.${value}`) })));
</script>

<Panel title={t("records")} size="wide" tall>
  <Tabs label={t("records")} {tabs} bind:value={tab}>
    {#if tab === "figures"}
      <AtTable bind:chosen>
        {#snippet content(table, records)}<Figures {records} {table} />{/snippet}
      </AtTable>
    {:else if tab === "history"}
      <Fetched load={() => answer(api.GET("/api/history"))}>
        {#snippet children(firstPage)}<History {firstPage} />{/snippet}
      </Fetched>
    {:else}
      <AtTable bind:chosen>
        {#snippet content(table)}<CoachCharts {table} />{/snippet}
      </AtTable>
    {/if}
  </Tabs>
</Panel>
