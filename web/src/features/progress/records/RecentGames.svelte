<!-- @component The player's place in each of their latest games. -->
<script lang="ts">
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../parts/days";
  import Place from "../parts/Place.svelte";
  import type { LevelRecords } from "../parts/types";
  import Block from "./Block.svelte";

  let { games }: { games: LevelRecords["recent"] } = $props();

  const describe = ({ day, level, total, helped }: (typeof games)[number]) =>
    [
      calendarDay(day),
      t(`level-${level}`),
      t("records-points", { total }),
      ...(helped ? [t("history.helped")] : []),
    ].join(" · ");
</script>

<Block title={t("records-recent")} note={t("records-recent.note")}>
  <ol data-recent>
    {#each games as game, n (n)}
      <li title={describe(game)}><Place place={game.place} /></li>
    {/each}
  </ol>
</Block>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
