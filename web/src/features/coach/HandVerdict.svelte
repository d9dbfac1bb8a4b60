<!-- @component In a hand's summary. -->
<script lang="ts">
  import type { HandOver, State } from "../../api/types";
  import ParAndPointsLost from "./ParAndPointsLost.svelte";

  let { game, event }: { game: State; event: HandOver } = $props();
</script>

<ParAndPointsLost id={game.id} hands={[event.hand_number]} />
