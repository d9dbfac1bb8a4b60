<!-- @component The score of a game that is a single hand, over the score to beat. -->
<script lang="ts">
  import { t } from "../../../ui/words/words.svelte";
  import type { GameSummary } from "../parts/types";
  import { handScore, scoreToBeat } from "./singleHand";

  interface Props {
    game: GameSummary;
    /** The hand of the day is played against its par, which the host may have to work out. */
    withPar?: boolean;
  }
  let { game, withPar = false }: Props = $props();
</script>

<span class="against" data-hand-against>
  {#await handScore(game).catch(() => null) then total}
    {#if total !== null}<strong>{t("records-points", { total })}</strong>{/if}
  {/await}
  {#await withPar ? scoreToBeat(game) : (game.challenge?.score_to_beat ?? null) then score}
    {#if score !== null}<span class="soft">{t("history.to-beat", { score })}</span>{/if}
  {/await}
</span>

<style>
  .against {
    display: grid;
    flex: none;
    justify-items: end;
  }
</style>
