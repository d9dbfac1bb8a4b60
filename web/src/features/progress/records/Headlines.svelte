<!-- @component The few figures that a card player looks for first. -->
<script lang="ts">
  import { STANDARD_RULES } from "../../../api/rules";
  import { formatNumber, percent } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import type { LevelRecords } from "../parts/types";

  let { shown }: { shown: LevelRecords } = $props();

  const { games, won, best_game } = $derived(shown);
  const figures = $derived([
    { name: "games", value: formatNumber(games) },
    { name: "won", value: formatNumber(won), unit: games > 0 && `(${percent(won / games)})` },
    {
      name: "best_game",
      value: formatNumber(best_game),
      unit: best_game !== null && t("records-points.unit", { total: best_game }),
    },
    { name: "moons_shot", value: formatNumber(shown.moons_shot) },
    { name: "win_streak", value: formatNumber(shown.win_streak.best) },
    { name: "points_per_hand", value: formatNumber(shown.points_per_hand, 1) },
  ]);

  /** Some finished game could not compete for the best, so the player may wonder where it went. */
  const gamesLeftOut = $derived(
    shown.helped_games > 0 ||
      shown.mixed_targets.length > 0 ||
      shown.targets.some((row) => row.house_rules || row.target !== STANDARD_RULES.target),
  );
</script>

<dl>
  {#each figures as { name, value, unit } (name)}
    <div data-figure={name}>
      <dt>{t(`records-headline.${name}`)}</dt>
      <dd>
        {value}
        {#if unit}<span class="soft">{unit}</span>{/if}
      </dd>
    </div>
  {/each}
</dl>
{#if gamesLeftOut}<p class="soft">{t("records-best-game")}</p>{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    margin: 0;
    text-align: center;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 8px 6px;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.15;
  }
  dt {
    font-size: 0.9375rem;
    font-weight: 700;
  }
  dd {
    margin: 0;
    color: var(--gold);
    font-size: 1.75rem;
    font-weight: 900;
  }
  span {
    font-weight: 700;
    white-space: nowrap;
  }
  @media (width >= 520px) {
    dl {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
