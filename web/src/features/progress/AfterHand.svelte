<script lang="ts">
  import type { Slots } from "../../game/features";
  import Celebration from "./achievements/Celebration.svelte";

  let { event }: Slots["summary"] = $props();
</script>

{#if event.earned}<Celebration earned={event.earned} />{/if}
