<!-- @component The score, hand by hand, in a column for each side. -->
<script lang="ts">
  import type { State } from "../../api/types";
  import { isCrowded } from "../../board/model/places";
  import { firstOfEachSide, pairOf, seatsOf } from "../../board/model/seats";
  import Faces from "../../board/parts/Faces.svelte";
  import { t, withTrueMinus } from "../../ui/words/words.svelte";
  import { avatarIn, nameIn } from "../names";
  import { sideName } from "../naming";
  import { sideMarks } from "../standIns";
  import ComputerMarks from "./ComputerMarks.svelte";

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

  const columns = $derived(firstOfEachSide(game));
  const names = $derived(seatsOf(game).map((seat) => nameIn(game, seat)));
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
    {#each columns as seat (seat)}
      {const number = $derived(numbers[seat] ?? 0)}
      <td class={{ ahead: kind === "total" && ahead(number), nothing: !number }}>
        {withTrueMinus(number)}
      </td>
    {/each}
  </tr>
{/snippet}

<table class={{ crowded: isCrowded(columns.length) }} data-score-sheet>
  <caption class="unseen">{t("score-sheet")}</caption>
  <thead>
    <tr>
      <th scope="col" class="corner">{t("score-sheet.hand")}</th>
      {#each columns as seat (seat)}
        {const name = $derived(sideName(game, seat, names))}
        <th scope="col" data-pair={pairOf(game, seat)}>
          <Faces table={game} {seat} avatarOf={(each) => avatarIn(game, each)} />
          <span class="name whole-words" title={name}>{name}</span>
          {#each sideMarks(game, seat, names) as mark (mark)}<small data-seat-mark>
              {mark}
            </small>{/each}
          <ComputerMarks {game} {seat} {names} />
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
  .name {
    color: var(--pair, inherit);
    display: block;
    margin-top: 0.4em;
    font-size: 0.85em;
    font-weight: 800;
    line-height: 1.2;
  }
  [data-pair] .name {
    padding-inline: 0.5em;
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
  /* Five or six columns, on the smallest phone. */
  .crowded {
    --portrait: min(2em, 34px);
  }
  .crowded .name,
  .crowded :is(.corner, [scope="row"]) {
    font-size: max(12px, 0.72em);
    letter-spacing: -0.02em;
  }
  .crowded .total td {
    font-size: 1em;
  }
  .total .ahead {
    color: var(--gold);
  }
</style>
