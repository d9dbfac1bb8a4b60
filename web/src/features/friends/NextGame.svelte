<!-- @component At the foot of a shared game's result. -->
<script lang="ts">
  import type { Slots } from "../../game/features";
  import { isWatching } from "../../game/watching";
  import Rematch from "./Rematch.svelte";
  import WatchNext from "./WatchNext.svelte";

  let { game }: Slots["rematch"] = $props();
</script>

{#if isWatching(game)}<WatchNext {game} />{:else}<Rematch {game} />{/if}
