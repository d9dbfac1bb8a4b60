<!-- @component The score, hand by hand. -->
<script lang="ts">
  import type { State } from "../../api/types";
  import { seatsOf } from "../../board/model/seats";
  import Portrait from "../../board/parts/Portrait.svelte";
  import { t, withTrueMinus } from "../../ui/words/words.svelte";
  import { avatarIn, nameIn } from "../names";
  import { seatMark } from "../standIns";

  interface Props {
    game: State;
    /** The score as far as the table has shown it. */
    shown?: Pick<State, "scores" | "totals">;
    /** What has been taken in the open hand. */
    points?: number[];
    /** With more hands than this, the earliest share one row. */
    rows?: number;
  }
  let { game, shown = game, points, rows = Infinity }: Props = $props();

  const folded = $derived(shown.scores.length > rows ? shown.scores.slice(0, 1 - rows) : []);
  const foldedSums = $derived(
    seatsOf(game).map((seat) => folded.reduce((sum, scores) => sum + (scores[seat] ?? 0), 0)),
  );
  const firstAlone = $derived(game.first_hand + folded.length);
  const daily = $derived(game.challenge?.kind === "daily");
  const lowest = $derived(Math.min(...shown.totals));
  const ahead = (total: number) => total === lowest && shown.totals.some((other) => other > total);
</script>

{#snippet row(label: string | number, numbers: number[], kind?: string)}
  <tr class={kind} data-row={kind}>
    <th scope="row">{label}</th>
    {#each numbers as number, seat (seat)}
      <td class={{ ahead: kind === "total" && ahead(number), nothing: !number }}>
        {withTrueMinus(number)}
      </td>
    {/each}
  </tr>
{/snippet}

<table data-score-sheet>
  <caption class="unseen">{t("score-sheet")}</caption>
  <thead>
    <tr>
      <th scope="col" class="corner">{t("score-sheet.hand")}</th>
      {#each seatsOf(game) as seat (seat)}
        <th scope="col">
          <Portrait {seat} of={avatarIn(game, seat)} /><span
            class="whole-words"
            title={nameIn(game, seat)}
          >
            {nameIn(game, seat)}
          </span>
          {#if seatMark(game, seat)}<small data-seat-mark>{seatMark(game, seat)}</small>{/if}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#if game.start_totals.some(Boolean)}
      {@render row(t("score-sheet.start"), game.start_totals, "start")}
    {/if}
    {#if folded.length}
      {@render row(`${game.first_hand}–${firstAlone - 1}`, foldedSums, "hands")}
    {/if}
    {#each shown.scores.slice(folded.length) as scores, n (n)}
      {@render row(daily ? t("daily-hand.short") : firstAlone + n, scores, "hand")}
    {/each}
    {#if points}{@render row(t("score-sheet.now"), points, "now")}{/if}
  </tbody>
  <tfoot>{@render row(t("score-sheet.total"), shown.totals, "total")}</tfoot>
</table>

<style>
  table {
    --portrait: 2em;
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }
  th,
  td {
    padding: 0.3em 1px;
  }
  thead th {
    vertical-align: top;
  }
  thead span {
    display: block;
    margin-top: 0.4em;
    font-size: 0.85em;
    font-weight: 800;
    line-height: 1.2;
  }
  small {
    display: block;
    color: var(--text-soft);
    font-size: max(12px, 0.7em);
    line-height: 1.1;
  }
  thead .corner {
    vertical-align: bottom;
  }
  .corner,
  [scope="row"] {
    color: var(--text-soft);
    font-size: 0.8em;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .now,
  .nothing {
    color: var(--text-soft);
    font-weight: 500;
  }
  .total {
    border-top: 2px solid var(--gold);
  }
  .total td {
    color: var(--text);
    font-size: 1.25em;
    font-weight: 900;
  }
  .total .ahead {
    color: var(--gold);
  }
</style>
