<!-- @component In a shared game's result: the table's standings, or the offer to keep some. -->
<script lang="ts">
  import type { Slots } from "../../game/features";
  import { isWatching } from "../../game/watching";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import KeepTable from "./KeepTable.svelte";
  import PointsLost from "./PointsLost.svelte";
  import { sharedGame } from "./sharedGame.svelte";
  import TableStandings from "./TableStandings.svelte";

  let { game }: Slots["result"] = $props();

  const table = $derived(sharedGame.table?.id === game.id ? sharedGame.table : null);
</script>

{#if table?.lasting}<TableStandings id={table.id} named />{:else if table}<KeepTable {table} />{/if}
{#if settings.coach && !isWatching(game)}<PointsLost {game} titled />{/if}
{#if table?.open}
  <Button data-action="people" onclick={() => panels.open("people")}>{t("friends-table")}</Button>
{/if}
