<!-- @component Every move that was open at a decision, with its value. -->
<script lang="ts">
  import { figure, percent } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";
  import type { Decision } from "./routes";

  let { decision }: { decision: Decision } = $props();
</script>

<table data-options>
  <thead>
    <tr>
      {#each ["move", "points", "win", "cost"] as column (column)}
        <th scope="col">{t(`review-options.${column}`)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each decision.options as { cards, points, win, cost, error } (String(cards))}
      <tr aria-current={String(cards) === String(decision.played)}>
        <th scope="row"><CardRow {cards} /></th>
        <td>{figure(points, 1)}</td>
        <td>{percent(win)}</td>
        <td>
          <b>{figure(cost, 1)}</b>{#if error}<small>&nbsp;±{figure(error, 1)}</small>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="soft">{t("review-options.about")}</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  th,
  td {
    padding: 2px 3px;
  }
  thead th {
    color: var(--text-soft);
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.1;
    vertical-align: bottom;
  }
  th:first-child {
    text-align: start;
  }
  [aria-current="true"] {
    background: var(--gold-soft);
  }
  b {
    font-weight: 900;
  }
  small {
    color: var(--text-soft);
  }
</style>
