<!-- @component In the result: how a challenge went, the points lost, and the fair-play badge. -->
<script lang="ts">
  import type { GameOver, State } from "../../api/types";
  import { PLAYER } from "../../board/model/seats";
  import { settings } from "../../settings/settings.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import ParAndPointsLost from "./ParAndPointsLost.svelte";
  import BackToGame from "./BackToGame.svelte";
  import { fairness } from "./fairness";
  import { finishedHands } from "./routes";
  import FairnessBadge from "./FairnessBadge.svelte";

  let { game }: { game: State; event: GameOver | null } = $props();

  const hands = $derived(finishedHands(game));
  const last = $derived(hands.at(-1));
  const score = $derived(game.scores.at(-1)?.[PLAYER] ?? 0);
  const seal = $derived(fairness(game));
</script>

{#snippet comparison(other: number | null | undefined)}
  {#if game.challenge && typeof other === "number"}
    <!-- No score is under 0 in the hand of the day, so 0 beats any par. -->
    {const beaten = $derived(score < other || (game.challenge.kind === "daily" && !score))}
    {const outcome = $derived(beaten ? "better" : score > other ? "worse" : "same")}
    <p class={outcome} data-comparison={outcome}>
      <b>{t("challenge-outcome", { kind: game.challenge.kind, outcome })}</b>
      {t("challenge-scores", { kind: game.challenge.kind, score, other })}
    </p>
  {/if}
{/snippet}

{#if last !== undefined}
  {@render comparison(game.challenge?.score_to_beat)}
  {#if settings.coach || game.challenge}
    <ParAndPointsLost id={game.id} {hands}>
      {#snippet children(par)}
        {#if game.challenge?.kind === "daily"}{@render comparison(par)}{/if}
      {/snippet}
    </ParAndPointsLost>
  {/if}
{/if}
{#if game.challenge}<BackToGame />{/if}
{#if seal !== "study"}
  <button type="button" data-action="fair-play" onclick={() => panels.open("fairPlay")}>
    <FairnessBadge {seal} />
  </button>
{/if}

<style>
  p {
    text-align: center;
  }
  b {
    display: block;
    font-size: 1.25em;
    font-weight: 900;
  }
  .better b {
    color: var(--good);
  }
  button {
    display: grid;
    place-content: center;
    min-height: var(--target);
    margin-block: -0.5em;
    font-size: 0.875em;
    text-decoration: underline;
  }
</style>
