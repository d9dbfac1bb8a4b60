<!-- @component Points over or under par, game by game. Par needs the server, so it may be absent. -->
<script lang="ts">
  import { answer, api } from "../../../api/client";
  import type { Level, Schemas } from "../../../api/types";
  import { signed } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../parts/days";
  import Block from "./Block.svelte";
  import LineChart from "./LineChart.svelte";

  let { level }: { level: Level | "all" } = $props();

  let pars = $state.raw<Schemas["Pars"] | null>(null);

  $effect(() => {
    const query = level === "all" ? {} : { level };
    let wanted = true;
    async function fill() {
      // Each request works out a few of the missing hands, the latest first.
      for (let more = true; wanted && more;) {
        const reply = await answer(api.GET("/api/pars", { params: { query } }));
        if (wanted) pars = reply;
        more = reply.missing > 0;
      }
    }
    pars = null;
    fill().catch(() => wanted && (pars &&= { ...pars, missing: 0 }));
    return () => (wanted = false);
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

{#if games.length}
  <Block title={t("records-par")} note={t("records-par.note")}>
    <strong data-par-mean>{mean}</strong>
    <LineChart label={points.map((point) => point.title).join("; ")} {points} {ticks} />
    {#if pars?.missing}<p class="soft">{t("records-par.missing", { hands: pars.missing })}</p>{/if}
  </Block>
{/if}
