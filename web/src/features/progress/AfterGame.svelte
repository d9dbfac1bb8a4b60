<script lang="ts">
  import type { Slots } from "../../game/features";
  import EarnedLine from "./achievements/EarnedLine.svelte";
  import Counted from "./ranking/Counted.svelte";

  let { game, event }: Slots["result"] = $props();

  /** An ordinary game counts as anyone would expect, so that is told only with what it earned. */
  const unusual = $derived(
    game.ranked_result || game.given_up || (game.standing === "study" && !game.challenge),
  );
</script>

{#if unusual}<Counted {game} />{/if}
{#if event?.earned}<EarnedLine earned={event.earned} game={unusual ? undefined : game} />{/if}
