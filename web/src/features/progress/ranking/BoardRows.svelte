<!-- @component A board: its top, the player's neighbours, and the computers as marks among them. -->
<script lang="ts">
  import { figure } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import Place from "../Place.svelte";
  import type { Ranking } from "../types";

  let { ranking }: { ranking: Ranking } = $props();

  const { board, entries, neighbours, anchors } = $derived(ranking);
  const below = $derived(neighbours.filter((n) => !entries.some((e) => e.nickname === n.nickname)));
  const afterGap = $derived(below.length === neighbours.length ? below[0] : undefined);
  const rows = $derived.by(() => {
    const all = [...entries, ...below, ...anchors];
    return anchors.length ? all.sort((a, b) => b.value - a.value) : all;
  });
</script>

<table data-board={board}>
  <thead>
    <tr class="soft">
      <th scope="col">{t("ranking-column.place")}</th>
      <th scope="col" class="name">{t("ranking-column.nickname")}</th>
      <th scope="col" class="value">{t(`ranking-column.${board}`)}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row)}
      {#if "level" in row}
        <tr class="anchor" data-anchor={row.level}>
          <td colspan="2"><span>{t("ranking-anchor", { level: row.level })}</span></td>
          <td class="value">{row.value}</td>
        </tr>
      {:else}
        {#if row === afterGap && row.place > entries.length + 1}
          <tr aria-hidden="true"><td colspan="3" class="gap">· · ·</td></tr>
        {/if}
        <tr aria-current={row.own || undefined}>
          <td><Place place={row.place} /></td>
          <th scope="row" class="name">
            <bdi>{row.nickname}</bdi>
            {#if row.provisional}<span class="tag">{t("ranking-provisional")}</span>{/if}
          </th>
          <td class="value">{board === "rating" ? row.value : figure(row.value)}</td>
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
