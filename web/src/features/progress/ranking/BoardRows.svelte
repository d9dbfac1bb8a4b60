<!-- @component One list of a board: its top, the player's neighbours, and any computers among them. -->
<script lang="ts">
  import { formatNumber } from "../../../ui/words/numbers";
  import { t, withTrueMinus } from "../../../ui/words/words.svelte";
  import Place from "../parts/Place.svelte";
  import type { Board } from "../parts/types";
  import type { List } from "./lists";

  let { board, list }: { board: Board; list: List } = $props();
</script>

<table data-board={board} data-provisional={list.provisional || undefined}>
  {#if list.provisional}<caption>{t("ranking-apart")}</caption>{/if}
  <thead>
    <tr class="soft">
      {#if !list.provisional}<th scope="col">{t("ranking-column.place")}</th>{/if}
      <th scope="col" class="name">{t("ranking-column.nickname")}</th>
      <th scope="col" class="value">{t(`ranking-column.${board}`)}</th>
    </tr>
  </thead>
  <tbody>
    {#each list.rows as row (row)}
      {#if "level" in row}
        <tr class="anchor" data-anchor={row.level}>
          <td colspan="2"><span>{t("ranking-anchor", { level: row.level })}</span></td>
          <td class="value">{withTrueMinus(row.value)}</td>
        </tr>
      {:else}
        {#if row === list.afterGap}
          <tr aria-hidden="true"><td colspan={list.provisional ? 2 : 3} class="gap">· · ·</td></tr>
        {/if}
        <tr aria-current={row.own || undefined}>
          {#if !list.provisional}<td><Place place={row.place} /></td>{/if}
          <th scope="row" class="name">
            <bdi>{row.nickname}</bdi>
            {#if row.provisional}<span class="tag">{t("ranking-provisional")}</span>{/if}
          </th>
          <td class="value">{board === "rating" ? row.value : formatNumber(row.value)}</td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 4px 8px;
    font-weight: 700;
    text-align: start;
  }
  caption {
    padding: 0 8px;
    color: var(--gold);
    font-weight: 800;
    text-align: start;
  }
  .name {
    width: 100%;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .value {
    font-weight: 800;
    text-align: end;
  }
  .tag {
    display: inline-block;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 500;
  }
  [aria-current] > * {
    background: var(--gold-soft);
  }
  [aria-current] > :first-child {
    border-radius: var(--radius) 0 0 var(--radius);
    box-shadow: inset 3px 0 var(--gold);
  }
  [aria-current] > :last-child {
    border-radius: 0 var(--radius) var(--radius) 0;
  }
  .anchor {
    color: var(--gold);
    font-size: 0.8125rem;
  }
  .anchor span {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .anchor span::after {
    content: "";
    flex: 1;
    border-top: 1px dashed var(--gold-deep);
  }
  .gap {
    text-align: center;
  }
</style>
