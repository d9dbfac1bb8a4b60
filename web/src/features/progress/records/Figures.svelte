<!-- @component The records `shown`, which are those of one level or all of `records`. -->
<script lang="ts">
  import type { Level } from "../../../api/types";
  import { formatNumber, percent } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import { daysSince } from "../parts/days";
  import type { LevelRecords, Records } from "../parts/types";
  import Block from "./Block.svelte";
  import FormChart from "./FormChart.svelte";
  import HouseRecord from "./HouseRecord.svelte";
  import ParChart from "./ParChart.svelte";
  import PlacesChart from "./PlacesChart.svelte";
  import PointsLost from "./PointsLost.svelte";

  interface Props {
    shown: LevelRecords;
    records: Records;
    level: Level | "all" | "friends";
  }
  let { shown, records, level }: Props = $props();

  type Row = [string, string];
  type Figure = { [K in keyof LevelRecords]: LevelRecords[K] extends number | null ? K : never };

  const rows = (...names: Figure[keyof Figure][]) =>
    names.map((name): Row => [t(`records-figure.${name}`), formatNumber(shown[name])]);

  const headlines = $derived({
    games: formatNumber(shown.games),
    win_rate: shown.games ? percent(shown.won / shown.games) : formatNumber(null),
    points_per_hand: formatNumber(shown.points_per_hand, 1),
    best_game: formatNumber(shown.best_game),
  });

  const streaks = $derived.by(() => {
    const alive = records.last_day !== null && daysSince(records.last_day) <= 1;
    const days = { ...records.day_streak, current: alive ? records.day_streak.current : 0 };
    const all = { wins: shown.win_streak, clean: shown.clean_streak };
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

<dl>
  {#each Object.entries(headlines) as [name, value] (name)}
    <div data-figure={name}>
      <dt class="soft">{t(`records-figure.${name}`)}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
<div class="blocks">
  {#if shown.games}
    <FormChart games={shown.recent} />
    <PlacesChart places={shown.places} />
  {/if}
  {#if level !== "friends"}<PointsLost {level} />{/if}
  {#if level !== "friends"}<ParChart {level} />{/if}
  <Block title={t("records-games")} rows={rows("games", "won", "given_up", "helped_games")} />
  <Block
    title={t("records-hands")}
    rows={rows(
      "hands",
      "clean_hands",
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
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
    margin: 0;
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 8px 6px;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.15;
  }
  dd {
    margin: 0;
    color: var(--gold);
    font-size: 1.75rem;
    font-weight: 900;
  }
  .blocks {
    margin-bottom: -10px;
    columns: 19rem;
    column-gap: 10px;
  }
  .blocks > :global(*) {
    margin-bottom: 10px;
    break-inside: avoid;
  }
  @media (width < 520px) {
    dl {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
