<script lang="ts">
  import type { Slots } from "../../game/features";
  import EarnedLine from "./achievements/EarnedLine.svelte";

  let { event }: Slots["summary"] = $props();
</script>

{#if event.earned}<EarnedLine earned={event.earned} />{/if}
