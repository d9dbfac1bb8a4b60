<!-- @component In a hand's summary. -->
<script lang="ts">
  import type { Slots } from "../../game/features";
  import Verdict from "./Verdict.svelte";

  let { game, event }: Slots["summary"] = $props();
</script>

<Verdict id={game.id} hands={[event.hand_number]} />
