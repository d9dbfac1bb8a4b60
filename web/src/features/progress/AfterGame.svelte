<script lang="ts">
  import { isStaticSite } from "../../api/site";
  import type { Slots } from "../../game/features";
  import Celebration from "./achievements/Celebration.svelte";
  import Offers from "./Offers.svelte";
  import Counted from "./ranking/Counted.svelte";

  let { game, event }: Slots["result"] = $props();
</script>

{#if game.ranked_result}<Counted {game} />{/if}
{#if event?.earned}<Celebration earned={event.earned} />{/if}
{#if !game.ranked_result && !(isStaticSite && game.standing === "casual")}<Counted {game} />{/if}
{#if event?.earned}<Offers {game} level={event.earned.suggested_level} />{/if}
