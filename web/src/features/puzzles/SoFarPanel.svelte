<!-- @component All that the player would remember at a puzzle's table. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import Card from "../../board/cards/Card.svelte";
  import { setCardValues } from "../../board/cards/values";
  import { giver, receiver, seatsOf } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { CardRow, CountTable } from "../coach";

  let { puzzle }: { puzzle: Schemas["SetPuzzle"] } = $props();

  const { position, count, tricks } = $derived(puzzle);

  setCardValues(() => puzzle.rules);
</script>

<Panel title={t("puzzle-so-far")} size="small">
  {#if position.pass_offset}
    <p>
      {t("puzzle-so-far.passed", { name: seatName(receiver(position)) })}
      <CardRow cards={position.passed} />
    </p>
    <p>
      {t("puzzle-so-far.received", { name: seatName(giver(position)) })}
      <CardRow cards={position.received} />
    </p>
  {/if}
  {#if count}
    <h3>{t("count")}</h3>
    <CountTable {count} />
  {/if}
  {#if tricks.length}
    <table>
      <thead>
        <tr>
          <th scope="col">{t("puzzle-so-far.trick")}</th>
          {#each seatsOf(position) as seat (seat)}<th scope="col">{seatName(seat)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each tricks as { plays }, n (n)}
          <tr>
            <th scope="row">{n + 1}</th>
            {#each [...plays].sort((a, b) => a.seat - b.seat) as { seat, card } (seat)}
              <td>
                <span class={{ led: seat === plays[0]?.seat }}><Card {card} width={26} /></span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">{t("puzzle-so-far.led")}</p>
  {/if}
</Panel>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    text-align: center;
  }
  th {
    overflow: hidden;
    font-size: var(--small-text);
    text-overflow: ellipsis;
  }
  span {
    display: inline-flex;
    border-radius: 3px;
    vertical-align: middle;
  }
  .led {
    outline: 2px solid var(--gold);
  }
</style>
