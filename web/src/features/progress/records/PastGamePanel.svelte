<!-- @component A game from the history: its score sheet, and the ways to review, check and export it. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { games } from "../../../api/games";
  import { showError } from "../../../api/refusal";
  import { exportGame } from "../../../game/exporting";
  import ScoreSheet from "../../../game/scores/ScoreSheet.svelte";
  import { whyUncounted } from "../../../game/standIns";
  import Button from "../../../ui/Button.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../parts/days";
  import Fetched from "../parts/Fetched.svelte";
  import type { GameSummary } from "../parts/types";
  import Counted from "../ranking/Counted.svelte";
  import HandAgainst from "./HandAgainst.svelte";

  let summary: GameSummary = $props();

  const { id, played, hands, challenge } = $derived(summary);
  /** The file gets the name that the command in the Fair play panel uses. */
  const download = () => exportGame({ ...summary, over: true }, id.slice(0, 6)).catch(showError);
</script>

{#snippet footer()}
  <Button kind="primary" onclick={() => panels.open("review", { id })}>
    {t("history-game.review")}
  </Button>
{/snippet}

<Panel title={t("history-game", { day: calendarDay(played) })} footer={hands ? footer : undefined}>
  {#if challenge}
    <div class="single">
      <h3>{t("challenge-kind", { kind: challenge.kind })}</h3>
      <HandAgainst game={summary} withPar />
    </div>
  {/if}
  <Fetched load={() => games.read(id)}>
    {#snippet children(game)}
      {#if whyUncounted(game)}<p data-uncounted>{whyUncounted(game)}</p>{/if}
      <Counted {game} />
      <ScoreSheet {game} />
      <div class="actions">
        <Button
          icon={ShieldCheck}
          data-action="fair-play"
          onclick={() => panels.open("fairPlay", { game })}
        >
          {t("fair-play")}
        </Button>
        <Button icon={Download} data-action="export" onclick={download}>
          {t("save-row.export")}
        </Button>
      </div>
    {/snippet}
  </Fetched>
</Panel>

<style>
  p {
    font-weight: 800;
    text-align: center;
  }
  .single,
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .actions > :global(*) {
    flex: 1 1 auto;
  }
</style>
