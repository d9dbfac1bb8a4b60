<!-- @component In a hand's summary. -->
<script lang="ts">
  import type { HandOver, State } from "../../api/types";
  import { settings } from "../../settings/settings.svelte";
  import HandActions from "./HandActions.svelte";
  import ParAndPointsLost from "./ParAndPointsLost.svelte";

  let { game, event }: { game: State; event: HandOver } = $props();
</script>

{#if settings.coach}
  <ParAndPointsLost id={game.id} hands={[event.hand_number]} />
{:else}
  <HandActions id={game.id} hand={event.hand_number} last={event.hand_number} />
{/if}
