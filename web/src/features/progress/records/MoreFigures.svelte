<!-- @component The rest of the records `shown`, which are those of one level or all of `records`. -->
<script lang="ts">
  import type { Level } from "../../../api/types";
  import type { TableName } from "../../../settings/tables";
  import { formatNumber } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import { daysSince } from "../parts/days";
  import type { LevelRecords, Records } from "../parts/types";
  import Block from "./Block.svelte";
  import Columns from "./Columns.svelte";
  import HouseRecord from "./HouseRecord.svelte";
  import RecentGames from "./RecentGames.svelte";

  interface Props {
    shown: LevelRecords;
    records: Records;
    level: Level | "all" | "friends";
    table: TableName;
  }
  let { shown, records, level, table }: Props = $props();

  /** A side that takes no point has suffered a moon, so with partners no hand is clean. */
  const canBeClean = $derived(table !== "partners");

  type Row = [string, string];
  type Figure = { [K in keyof LevelRecords]: LevelRecords[K] extends number | null ? K : never };

  const rows = (...names: Figure[keyof Figure][]) =>
    names.map((name): Row => [t(`records-figure.${name}`), formatNumber(shown[name])]);

  const streaks = $derived.by(() => {
    const alive = records.last_day !== null && daysSince(records.last_day) <= 1;
    const days = { ...records.day_streak, current: alive ? records.day_streak.current : 0 };
    const all = { wins: shown.win_streak, ...(canBeClean && { clean: shown.clean_streak }) };
    return Object.entries(level === "all" ? { ...all, days } : all).map(
      ([name, { current, best }]): Row => [
        t(`records-streaks.${name}`),
        `${formatNumber(current)} / ${formatNumber(best)}`,
      ],
    );
  });

  const extremes = $derived(
    [...shown.targets.filter((row) => !row.house_rules), ...shown.mixed_targets].map(
      ({ target, house_rules, best, worst }): Row => [
        t(house_rules ? "records-target.house" : "records-target", { target }),
        `${formatNumber(best)} / ${formatNumber(worst)}`,
      ],
    ),
  );
</script>

<Columns>
  {#if shown.games}<RecentGames games={shown.recent} />{/if}
  <Block title={t("records-games")} rows={rows("games", "won", "given_up", "helped_games")} />
  <Block
    title={t("records-hands")}
    rows={rows(
      "hands",
      ...(canBeClean ? (["clean_hands"] as const) : []),
      "queens",
      "moons_shot",
      "moons_suffered",
      "best_hand",
      "worst_hand",
    )}
    note={shown.unusual_hands
      ? t("records-hands.unusual", { count: shown.unusual_hands })
      : undefined}
  />
  <Block title={t("records-streaks")} rows={streaks} />
  {#if extremes.length}
    <Block title={t("records-extremes")} rows={extremes} note={t("records-extremes.note")} />
  {/if}
  {#each shown.house as record (JSON.stringify(record.rules))}<HouseRecord {record} />{/each}
</Columns>
