<!-- @component Each person's games, wins and points a hand at a table that lasts. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { avatarOf, BACKDROPS } from "../../board/model/avatars";
  import Portrait from "../../board/parts/Portrait.svelte";
  import { formatNumber } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";

  let { lines }: { lines: Schemas["StandingsLine"][] } = $props();
</script>

{#if lines.some(({ hands }) => hands)}
  <table data-standings>
    <caption class="unseen">{t("friends-standings")}</caption>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t("friends-standings.name")}</span></th>
        <th scope="col">{t("friends-standings.games")}</th>
        <th scope="col">{t("friends-standings.wins")}</th>
        <th scope="col">{t("friends-standings.points")}</th>
      </tr>
    </thead>
    <tbody>
      {#each lines as { number, name, face, games, wins, points_a_hand: points, you } (number)}
        <tr class={{ you }}>
          <th scope="row">
            <div>
              <span aria-hidden="true">
                <Portrait seat={number % BACKDROPS.length} size={26} of={avatarOf(name, face)} />
              </span>
              <bdi>{name}</bdi>
            </div>
          </th>
          <td>{games}</td>
          <td>{wins}</td>
          <td>{points === null ? "–" : formatNumber(points, 1)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="soft">{t("friends-standings.none")}</p>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }
  thead th {
    width: 1%;
    padding: 0 3px 3px;
    color: var(--text-soft);
    font-size: max(12px, 0.75em);
    vertical-align: bottom;
  }
  thead th:first-child {
    width: auto;
  }
  thead th:last-child {
    min-width: 5.2em;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-block: 4px;
    font-size: max(12px, 0.9em);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .you {
    color: var(--gold);
  }
</style>
