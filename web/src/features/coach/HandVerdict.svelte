<!-- @component In a hand's summary. -->
<script lang="ts">
  import type { HandOver, State } from "../../api/types";
  import Appraisal from "./Appraisal.svelte";

  let { game, event }: { game: State; event: HandOver } = $props();
</script>

<Appraisal id={game.id} hands={[event.hand_number]} />
