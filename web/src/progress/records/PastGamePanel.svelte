<!-- @component A game from the history: its score sheet, and the way to review its hands. -->
<script lang="ts">
  import { games } from "../../api/games";
  import Button from "../../controls/Button.svelte";
  import Panel from "../../controls/Panel.svelte";
  import { panels } from "../../shell/panels.svelte";
  import ScoreSheet from "../../table/ScoreSheet.svelte";
  import { t } from "../../words/words.svelte";
  import Fetched from "../Fetched.svelte";
  import { calendarDay } from "../days";
  import Counted from "../ranking/Counted.svelte";
  import type { GameSummary } from "../types";

  let { id, played, hands }: GameSummary = $props();
</script>

{#snippet footer()}
  <Button kind="primary" onclick={() => panels.open("review", { id })}>
    {t("history-game.review")}
  </Button>
{/snippet}

<Panel title={t("history-game", { day: calendarDay(played) })} footer={hands ? footer : undefined}>
  <Fetched load={() => games.read(id)}>
    {#snippet children(game)}
      <Counted {game} />
      <ScoreSheet {game} />
    {/snippet}
  </Fetched>
</Panel>
