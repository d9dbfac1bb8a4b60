<!-- @component The coach's tab. Drawing it has the host analyse any hand that lacks its par. -->
<script lang="ts">
  import type { Level } from "../../../api/types";
  import type { TableName } from "../../../settings/tables";
  import LevelFilter from "../parts/LevelFilter.svelte";
  import Columns from "./Columns.svelte";
  import ParChart from "./ParChart.svelte";
  import PointsLost from "./PointsLost.svelte";

  let { table }: { table: TableName } = $props();

  let level = $state<Level | "all">("all");
</script>

<LevelFilter bind:value={level} />
<Columns>
  <PointsLost {level} {table} />
  <ParChart {level} {table} />
</Columns>
