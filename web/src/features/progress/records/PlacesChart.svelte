<script lang="ts">
  import type { TableName } from "../../../settings/tables";
  import { formatNumber, percent } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import Meter from "../parts/Meter.svelte";
  import Place from "../parts/Place.svelte";
  import Block from "./Block.svelte";

  let { places, table }: { places: number[]; table: TableName } = $props();
  const games = $derived(places.reduce((sum, count) => sum + count));
  const evenShare = $derived(t("records-places.even", { sides: places.length }));
</script>

<Block title={t("records-places")} note={table === "four" ? undefined : evenShare}>
  <ul>
    {#each places as count, at (at)}
      <li>
        <Place place={at + 1} />
        <Meter share={count / Math.max(...places)} height={14} />
        <strong>{percent(count / games)}</strong>
        <span class="soft">({formatNumber(count)})</span>
      </li>
    {/each}
  </ul>
</Block>

<style>
  ul {
    display: grid;
    grid-template-columns: auto 1fr auto auto;
    gap: 2px 8px;
    margin: 0;
    padding: 0;
    text-align: end;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
</style>
