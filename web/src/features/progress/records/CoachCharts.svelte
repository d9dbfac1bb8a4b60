<!-- @component The coach's tab. Drawing it has the host analyse any hand that lacks its par. -->
<script lang="ts">
  import type { Level } from "../../../api/types";
  import LevelFilter from "../parts/LevelFilter.svelte";
  import type { TableKind } from "../parts/types";
  import Columns from "./Columns.svelte";
  import ParChart from "./ParChart.svelte";
  import PointsLost from "./PointsLost.svelte";

  let { table }: { table: TableKind } = $props();

  let level = $state<Level | "all">("all");
</script>

<LevelFilter bind:value={level} {table} />
<Columns>
  <PointsLost {level} {table} />
  <ParChart {level} {table} />
</Columns>
