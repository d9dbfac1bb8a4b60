<script lang="ts">
  import type { Slots } from "../../game/features";
  import { settings } from "../../settings/settings.svelte";
  import PointsLost from "./PointsLost.svelte";

  let { game }: Slots["result"] = $props();
</script>

{#if settings.coach}<PointsLost {game} titled />{/if}
