<!-- @component The records' first tab: a few figures, and the rest behind a tap. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import { isStaticSite } from "../../../api/site";
  import type { Level } from "../../../api/types";
  import type { TableName } from "../../../settings/tables";
  import Button from "../../../ui/Button.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import Empty from "../parts/Empty.svelte";
  import Disclosure from "../../../ui/Disclosure.svelte";
  import LevelFilter from "../parts/LevelFilter.svelte";
  import type { LevelRecords, Records } from "../parts/types";
  import Headlines from "./Headlines.svelte";
  import MoreFigures from "./MoreFigures.svelte";
  import PlacesChart from "./PlacesChart.svelte";
  import { begun, recordsAt } from "./tables";

  let { records, table }: { records: Records; table: TableName } = $props();

  let level = $state<Level | "all" | "friends">("all");

  const there = $derived(recordsAt(records, table) ?? records);
  const parts = $derived<Record<string, LevelRecords>>({
    ...there.levels,
    friends: there.friends,
  });
  const shown = $derived(level === "all" ? there : parts[level]);
</script>

<!-- With games of only one kind there is nothing to narrow down. -->
{#if level !== "all" || Object.values(parts).filter(begun).length > 1}
  <LevelFilter friends={!isStaticSite} bind:value={level} />
{/if}
{#if shown && begun(shown)}
  <Headlines {shown} />
  {#if table === "partners"}<p class="soft">{t("records-partners")}</p>{/if}
  {#if shown.games}<PlacesChart places={shown.places} {table} />{/if}
  <Disclosure label={t("records-more")}>
    <MoreFigures {shown} {records} {level} {table} />
    <Button kind="quiet" icon={KeyRound} onclick={() => panels.open("data")}>
      {t("records-data")}
    </Button>
  </Disclosure>
{:else}
  <Empty icon={ChartLine} text={t("records-empty")} />
{/if}
