<!-- @component In a hand's summary. -->
<script lang="ts">
  import type { HandOver, State } from "../../api/types";
  import HandActions from "./HandActions.svelte";
  import ParOf from "./ParOf.svelte";

  let { game, event }: { game: State; event: HandOver } = $props();
</script>

<ParOf id={game.id} hands={[event.hand_number]} />
<HandActions id={game.id} hand={event.hand_number} />
