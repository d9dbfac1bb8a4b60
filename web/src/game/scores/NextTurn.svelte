<!-- @component In a summary at a table of friends: the next hand has begun, and so may its clock. -->
<script lang="ts">
  import type { State } from "../../api/types";
  import { PLAYER } from "../../board/model/seats";
  import { t } from "../../ui/words/words.svelte";
  import { people } from "../people.svelte";
  import { playedForYou, whileAway } from "../standIns";

  let { game }: { game: State } = $props();

  const seconds = $derived(game.shared?.turn_seconds ? people.secondsLeft() : null);
  const stoodIn = $derived(game.phase !== "over" && game.shared?.stand_ins.includes(PLAYER));
  const awaited = $derived(
    whileAway(game) === "no_clock" && game.shared?.waiting_for.includes(PLAYER),
  );
</script>

{#if stoodIn}
  <p role="status" data-stand-in>{t("friends-stand-in")}</p>
{:else if seconds !== null}
  <p role="timer" data-next-turn>{t("friends-next-turn", { seconds })}</p>
{:else if awaited}
  <p data-next-turn>{t("friends-next-turn.awaited")}</p>
{:else if playedForYou(game)}
  <p data-played-for-you>{playedForYou(game)}</p>
{/if}

<style>
  p {
    padding-bottom: 4px;
    color: var(--gold);
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
  }
</style>
