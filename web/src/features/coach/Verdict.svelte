<!-- @component The way to a review of some hands. Only with the coach on are they judged unasked. -->
<script lang="ts">
  import { settings } from "../../settings/settings.svelte";
  import ParAndPointsLost from "./ParAndPointsLost.svelte";
  import ReviewButton from "./ReviewButton.svelte";

  let { id, hands }: { id: string; hands: number[] } = $props();
</script>

{#if settings.coach}
  <ParAndPointsLost {id} {hands} />
{:else}
  <ReviewButton {id} hand={hands.at(-1) ?? 1} />
{/if}
