<!-- @component Points over or under par, game by game. -->
<script lang="ts">
  import { getAbortSignal } from "svelte";
  import type { Level, Schemas } from "../../../api/types";
  import type { TableName } from "../../../settings/tables";
  import { signed } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../parts/days";
  import Block from "./Block.svelte";
  import LineChart from "./LineChart.svelte";
  import { followPars } from "./pars";

  let { level, table }: { level: Level | "all"; table: TableName } = $props();

  let pars = $state.raw<Schemas["Pars"] | null>(null);

  $effect(() => {
    pars = null;
    void followPars(level, getAbortSignal(), (found) => (pars = found), table);
  });

  const games = $derived(pars?.games ?? []);
  const points = $derived(
    games.map(({ played, level, points, par }) => ({
      day: played,
      value: points - par,
      title: [calendarDay(played), t(`level-${level}`), signed(points - par, 1)].join(" · "),
    })),
  );
  const ticks = $derived.by(() => {
    const reach = Math.ceil(Math.max(1, ...points.map(({ value }) => Math.abs(value))));
    return [-reach, 0, reach].map((value) => ({ value, label: signed(value), strong: !value }));
  });
  const mean = $derived.by(() => {
    const hands = games.reduce((sum, game) => sum + game.hands, 0);
    const over = games.reduce((sum, game) => sum + game.hands * (game.points - game.par), 0);
    return t("records-par.mean", { difference: signed(over / hands, 1), hands });
  });
</script>

{#if pars}
  <Block title={t("records-par")} note={games.length ? t("records-par.note") : undefined}>
    {#if games.length}
      <strong data-par-mean>{mean}</strong>
      <LineChart label={points.map((point) => point.title).join("; ")} {points} {ticks} />
    {/if}
    {#if pars.missing}
      <p class="soft">{t("records-par.missing", { hands: pars.missing })}</p>
    {:else if !games.length}
      <p class="soft">{t("records-par.empty")}</p>
    {/if}
  </Block>
{/if}
