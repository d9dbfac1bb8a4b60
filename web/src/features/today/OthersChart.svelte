<!-- @component How many of the other players had each score, with the player's own marked. -->
<script lang="ts">
  import { list, t } from "../../ui/words/words.svelte";
  import type { Others } from "./today.svelte";
  import { comparison } from "./wording";

  let { others, score }: { others: Others; score: number } = $props();

  const [headline, detail] = $derived(comparison(others));
  const { by_score, players } = $derived(others);
  const tallest = $derived(Math.max(...by_score));
  const worst = $derived(by_score.length - 1);
  const scores = $derived(
    by_score.flatMap((players, score) =>
      players ? [t("today-others.bar", { players, score })] : [],
    ),
  );
</script>

<div data-others={players}>
  <p class={{ soft: !players }}>
    {#if players}<b>{headline}</b>{:else}{headline}{/if}
    {#if detail}<small>{detail}</small>{/if}
  </p>
  {#if players}
    <div
      class="chart"
      role="img"
      aria-label={t("today-others.chart", { scores: list(scores) })}
      style:--columns={by_score.length}
    >
      {#each by_score as count, points (points)}
        <span class={["column", { own: points === score }]}>
          {#if count}<i style:height="{(100 * count) / tallest}%"></i>{/if}
        </span>
      {/each}
      <!-- A mark that is too near the player's own would lie under it. -->
      {#each [0, worst / 2, worst].filter((mark) => Math.abs(mark - score) > 2) as mark (mark)}
        <small style:grid-column={mark + 1}>{mark}</small>
      {/each}
      <small class="own" style:grid-column={score + 1}>{t("today-others.you")}</small>
    </div>
  {/if}
</div>

<style>
  p {
    display: grid;
    line-height: 1.2;
  }
  b {
    font-size: 0.9375rem;
    font-weight: 800;
  }
  small {
    color: var(--text-soft);
  }
  .chart {
    display: grid;
    grid-template: 36px auto / repeat(var(--columns), minmax(0, 1fr));
    column-gap: 2px;
    margin: 6px 2px 0;
  }
  .column {
    display: flex;
    align-items: end;
    border-bottom: 1px solid rgb(255 255 255 / 0.35);
  }
  .column.own {
    border-radius: 2px 2px 0 0;
    outline: 1px solid var(--gold);
  }
  i {
    flex: 1;
    min-height: 3px;
    border-radius: 2px 2px 0 0;
    background: rgb(255 255 255 / 0.5);
  }
  .own i {
    background: var(--gold);
  }
  .chart small {
    grid-row: 2;
    justify-self: center;
    padding-top: 2px;
    font-size: 0.75rem;
    line-height: 1.1;
    white-space: nowrap;
  }
  @media (forced-colors: active) {
    i {
      background: CanvasText;
    }
    .own i {
      background: Highlight;
    }
  }
  small.own {
    color: var(--gold);
    font-weight: 900;
  }
</style>
