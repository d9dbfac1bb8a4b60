<!-- @component How a single hand went: against whoever set it or, for the day's hand, its par. -->
<script lang="ts">
  import type { State } from "../../api/types";
  import { PLAYER } from "../../board/model/seats";
  import { t } from "../../ui/words/words.svelte";
  import { coach } from "./routes";

  let { game, challenge }: { game: State; challenge: NonNullable<State["challenge"]> } = $props();

  const { kind, score_to_beat } = $derived(challenge);
  const score = $derived(game.scores.at(-1)?.[PLAYER] ?? 0);
  const toBeat = $derived(
    kind === "daily"
      ? coach.par(game.id, game.first_hand).then(
          ({ par }) => par,
          () => null,
        )
      : score_to_beat,
  );
</script>

{#snippet ownScore()}<p><b>{t("challenge-scores.own", { score })}</b></p>{/snippet}

{#await toBeat}
  {@render ownScore()}
{:then other}
  {#if typeof other === "number"}
    <!-- No score is under 0 in the hand of the day, so 0 beats any par. -->
    {const beaten = $derived(score < other || (kind === "daily" && !score))}
    {const outcome = $derived(beaten ? "better" : score > other ? "worse" : "same")}
    <p class={outcome} data-comparison={outcome}>
      <b>{t("challenge-outcome", { kind, outcome })}</b>
      {t("challenge-scores", { kind, score, other })}
    </p>
  {:else}
    {@render ownScore()}
  {/if}
{/await}
{#if kind === "daily" && game.helped}<p class="helped" data-helped>{t("daily-hand.helped")}</p>{/if}

<style>
  p {
    text-align: center;
  }
  b {
    display: block;
    font-size: 1.25em;
    font-weight: 900;
  }
  .helped {
    width: fit-content;
    margin-inline: auto;
    padding: 1px 8px;
    border-radius: 1em;
    box-shadow: inset 0 0 0 1px var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 800;
  }
  .better b {
    color: var(--good);
  }
</style>
