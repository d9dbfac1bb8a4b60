<!-- @component The coach's tab. Drawing it has the host analyse any hand that lacks its par. -->
<script lang="ts">
  import type { Level } from "../../../api/types";
  import LevelFilter from "../parts/LevelFilter.svelte";
  import Columns from "./Columns.svelte";
  import ParChart from "./ParChart.svelte";
  import PointsLost from "./PointsLost.svelte";

  let level = $state<Level | "all">("all");
</script>

<LevelFilter bind:value={level} />
<Columns>
  <PointsLost {level} />
  <ParChart {level} />
</Columns>
