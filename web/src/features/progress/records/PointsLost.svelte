<!-- @component Points lost a hand: over time, and by skill, with a way to practise the weakest. -->
<script lang="ts">
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import { answer, api } from "../../../api/client";
  import type { Level, Schemas } from "../../../api/types";
  import type { TableName } from "../../../settings/tables";
  import Button from "../../../ui/Button.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { formatNumber } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../parts/days";
  import Block from "./Block.svelte";
  import LineChart from "./LineChart.svelte";

  const MAX_DOTS = 30;

  let { level, table }: { level: Level | "all"; table: TableName } = $props();

  let everywhere = $state.raw<Schemas["PointsLost"]>();

  $effect(() => {
    let wanted = true;
    const query = level === "all" ? {} : { level };
    answer(api.GET("/api/points-lost", { params: { query } })).then(
      (found) => wanted && (everywhere = found),
      () => undefined,
    );
    return () => (wanted = false);
  });

  const lost = $derived(table === "four" ? everywhere : everywhere?.tables[table]);
  const hands = $derived(lost?.hands ?? []);
  const run = $derived(Math.ceil(hands.length / MAX_DOTS));
  /** The mean of each run of hands, counted back from the latest. */
  const points = $derived(
    hands.flatMap(({ day }, n) => {
      if ((hands.length - 1 - n) % run) return [];
      const some = hands.slice(Math.max(0, n + 1 - run), n + 1);
      const value = some.reduce((sum, hand) => sum + hand.points_lost, 0) / some.length;
      return { day, value, title: `${calendarDay(day)} · ${formatNumber(value, 1)}` };
    }),
  );
  const ticks = $derived.by(() => {
    const reach = 2 * Math.ceil(Math.max(1, ...points.map(({ value }) => value)) / 2);
    return [0, reach / 2, reach].map((value) => ({
      value,
      label: formatNumber(value),
      strong: !value,
    }));
  });
</script>

{#if lost && hands.length}
  {const { mean, skills, weakest } = $derived(lost)}
  <Block title={t("points-lost")} note={t("records-lost.note", { run })}>
    <strong data-points-lost={mean}>
      {t("records-lost", { mean: formatNumber(mean, 1), hands: hands.length })}
    </strong>
    <LineChart label={points.map((point) => point.title).join("; ")} {points} {ticks} />
  </Block>
  <Block
    title={t("records-lost.skills")}
    rows={skills.map(({ skill, points_lost }) => [
      t(`skill.${skill}`),
      formatNumber(points_lost, 1),
    ])}
  >
    {#if weakest}
      <Button
        kind="primary"
        icon={Puzzle}
        data-action="practise-weakest"
        onclick={() => panels.open("puzzles", { skill: weakest })}
      >
        {t("records-lost.practise")}
      </Button>
    {/if}
  </Block>
{:else if lost}
  <Block title={t("points-lost")} note={t("records-unreviewed")} />
{/if}
