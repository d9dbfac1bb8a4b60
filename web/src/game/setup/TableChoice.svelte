<!-- @component Who sits down: three to six players, or two pairs. Each is drawn as its table. -->
<script lang="ts">
  import { bearingOf, placeOf } from "../../board/model/places";
  import { pairOf } from "../../board/model/seats";
  import { tableOf, TABLES, type TableName } from "../../settings/tables";
  import Choice from "../../ui/Choice.svelte";
  import { t } from "../../ui/words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";
  import { ruleRefusal } from "./ruleWords";

  let { draft }: { draft: RulesDraft } = $props();

  const options = $derived(
    (Object.keys(TABLES) as TableName[]).map((value) => ({ value, label: t(`table-${value}`) })),
  );

  function seatAt(seat: number, seats: number) {
    const angle = (bearingOf(placeOf(seat, seats)) * Math.PI) / 180;
    return { cx: 13 * Math.sin(angle), cy: -7 * Math.cos(angle) };
  }
</script>

<div data-table-choice>
  <Choice
    label={t("table-choice")}
    {options}
    bind:value={() => tableOf(draft.rules), (name) => draft.seat(TABLES[name])}
  >
    {#snippet option({ value })}
      {const table = $derived(TABLES[value])}
      <svg viewBox="-17 -10 34 20" aria-hidden="true">
        {#if table.partners}<path d="M0 -7V7M-13 0H-3M3 0H13" />{:else}<ellipse
            rx="13"
            ry="7"
          />{/if}
        {#each { length: table.seats }, seat (seat)}
          <circle {...seatAt(seat, table.seats)} r="2.8" class={pairOf(table, seat)} />
        {/each}
      </svg>
      {t(`table-${value}.short`)}
    {/snippet}
  </Choice>
  {#if draft.tableRefused}<p role="alert">{ruleRefusal(draft.failure)}</p>{/if}
</div>

<style>
  div :global(.options label) {
    padding: 2px;
    font-size: 0.8125rem;
    line-height: 1;
  }
  svg {
    width: 34px;
    height: 20px;
    overflow: visible;
    fill: currentColor;
  }
  ellipse,
  path {
    fill: none;
    stroke: currentColor;
    opacity: 0.5;
  }
  .theirs {
    opacity: 0.6;
  }
  p {
    margin-top: 6px;
    color: var(--bad);
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.2;
  }
</style>
