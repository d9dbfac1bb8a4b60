<!-- @component Every move that was open, with its value. A tap on one answers "why not this one?". -->
<script lang="ts">
  import { cardNames } from "../../board/cards/cards";
  import { formatNumber, percent } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";
  import type { Option } from "./routes";
  import { sentences } from "./wording";

  interface Props {
    options: Option[];
    played?: string[];
    /** The move whose answer is open at first. */
    asked?: string;
  }
  let { options, played = [], asked = "" }: Props = $props();

  const CHANCES = ["queen", "moon_for", "moon_against", "win"] as const;
  const MAX_CHANCES = 2;

  /**
   * A phone has no room for every chance, so those that differ most between the moves are shown.
   */
  const chances = $derived.by(() => {
    const spread = (name: (typeof CHANCES)[number]) => {
      const values = options.map((option) => option[name] ?? 0);
      return Math.max(...values) - Math.min(...values);
    };
    const telling = CHANCES.filter((name) => spread(name) >= 0.01);
    const most = [...telling].sort((a, b) => spread(b) - spread(a)).slice(0, MAX_CHANCES);
    return telling.filter((name) => most.includes(name));
  });
  const columns = $derived(["move", "points", ...chances, "cost"]);
  const explained = $derived(options.some(({ why }) => why.length));
</script>

{#if explained}<p class="soft">{t("options.ask")}</p>{/if}
<table data-options>
  <thead>
    <tr>
      {#each columns as column (column)}<th scope="col">{t(`options.${column}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each options as option, n (String(option.cards))}
      {const { cards, cost, error, why } = $derived(option)}
      {const open = $derived(asked === String(cards))}
      <tr aria-current={String(cards) === String(played)}>
        <th scope="row">
          <button
            type="button"
            aria-label={t(n ? "options.why-not" : "options.why", { cards: cardNames(cards) })}
            aria-expanded={open}
            data-option={cards.join(" ")}
            disabled={!why.length}
            onclick={() => (asked = open ? "" : String(cards))}
          >
            <CardRow {cards} />
          </button>
        </th>
        <td>{formatNumber(option.points, 1)}</td>
        {#each chances as name (name)}<td>{percent(option[name] ?? 0)}</td>{/each}
        <td class={{ bad: option.mistake, good: !n }}>
          {#if !n || option.equal}
            <b>{t(n ? "options.equal" : "options.best")}</b>
          {:else}
            <b>{formatNumber(cost, 1)}</b>
            {#if error}<small>±{formatNumber(error, 1)}</small>{/if}
          {/if}
        </td>
      </tr>
      {#if open}
        <tr data-why><td colspan={columns.length}>{sentences(why)}</td></tr>
      {/if}
    {/each}
  </tbody>
</table>
<p class="soft">{t("options.about")}</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: min(1em, 5vw);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  th,
  td {
    padding: 0 3px;
    line-height: 1.1;
  }
  thead th {
    padding-bottom: 4px;
    color: var(--text-soft);
    font-size: max(12px, 0.75em);
    font-weight: 700;
    vertical-align: bottom;
  }
  th:first-child {
    text-align: start;
  }
  tbody tr:not([data-why]) {
    position: relative;
    border-top: 1px solid var(--line);
  }
  button {
    min-width: var(--target);
    min-height: var(--target);
    text-align: start;
  }
  /* A tap anywhere in the row presses the button. */
  button::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  [aria-current="true"] {
    background: var(--gold-soft);
  }
  [data-why] td {
    padding: 4px 3px 10px;
    line-height: 1.25;
    text-align: start;
  }
  b {
    font-weight: 900;
  }
  small {
    color: var(--text-soft);
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
