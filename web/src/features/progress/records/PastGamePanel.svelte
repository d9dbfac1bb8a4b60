<!-- @component A game from the history: its score sheet, and the way to review its hands. -->
<script lang="ts">
  import { games } from "../../../api/games";
  import ScoreSheet from "../../../game/scores/ScoreSheet.svelte";
  import Button from "../../../ui/Button.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../days";
  import Fetched from "../Fetched.svelte";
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
