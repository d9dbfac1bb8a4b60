<!-- @component In the result: how a challenge went, the review, and a check of the deals that failed. -->
<script lang="ts">
  import type { Slots } from "../../game/features";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import BackToGame from "./BackToGame.svelte";
  import ChallengeOutcome from "./ChallengeOutcome.svelte";
  import { fairness } from "./fairness";
  import FairnessBadge from "./FairnessBadge.svelte";
  import { finishedHands } from "./routes";
  import Verdict from "./Verdict.svelte";

  let { game }: Slots["result"] = $props();

  const hands = $derived(finishedHands(game));
</script>

{#if fairness(game) === "broken"}
  <Button kind="danger" data-action="fair-play" onclick={() => panels.open("fairPlay")}>
    <FairnessBadge seal="broken" />
  </Button>
{/if}
{#if hands.length}
  {#if game.challenge}<ChallengeOutcome {game} challenge={game.challenge} />{/if}
  <Verdict id={game.id} {hands} />
{/if}
{#if game.challenge}<BackToGame />{/if}
