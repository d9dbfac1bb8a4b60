<!--
@component
The advised move, the player's and the best other, each with its cost. With `detailed`, every move
and its figures. A tap on one answers "why not this one?".
-->
<script lang="ts">
  import { tick } from "svelte";
  import { formatNumber, percent } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";
  import MistakeSign from "./MistakeSign.svelte";
  import type { Option } from "./routes";
  import { findOption, shortlist } from "./shortlist";
  import { sentences } from "./wording";

  interface Props {
    options: Option[];
    played?: string[];
    detailed: boolean;
    /** Opens on the reason for the player's move, or else for the advised one. */
    explained?: boolean;
  }
  let { options, played = [], detailed, explained = false }: Props = $props();

  const CHANCES = ["queen", "moon_for", "moon_against", "win"] as const;

  let root = $state<HTMLElement>();
  let tapped = $state.raw<Option>();
  const own = $derived(findOption(options, played));
  const rows = $derived(detailed ? options : shortlist(options, played));
  const first = $derived(explained || detailed ? (own ?? options[0]) : undefined);
  const asked = $derived(tapped && rows.includes(tapped) ? tapped : first);
  /** With partners the chances are the side's, and every remark says so. */
  const labels = $derived(
    options[0]?.why[0]?.arguments.partners ? "options-for-partners" : "options",
  );
  const chances = $derived(
    CHANCES.filter((name) => options.some((option) => (option[name] ?? 0) >= 0.005)),
  );

  async function ask(option: Option) {
    tapped = option;
    await tick();
    root?.querySelector("[data-why]")?.scrollIntoView({ block: "nearest" });
  }
</script>

{#snippet answer(option: Option)}
  <p data-why data-advice={option === options[0] ? option.cards.join(" ") : undefined}>
    {sentences(option.why)}
  </p>
{/snippet}

<div bind:this={root} class={["options", { detailed }]} data-options>
  <div class="columns">
    <div>
      <p class="heads" aria-hidden="true">
        <span>{t("options.move")}</span><span>{t("options.cost")}</span>
      </p>
      <ol>
        {#each rows as option, n (String(option.cards))}
          {const { cards, behind, cost, error, mistake, unsure } = $derived(option)}
          <li>
            <button
              type="button"
              aria-expanded={option === asked}
              data-option={cards.join(" ")}
              data-behind={behind}
              onclick={() => ask(option)}
            >
              <CardRow {cards} />
              <small class="whose">{option === own ? t("options.own") : ""}</small>
              <span class={["cost", { bad: mistake, good: !n }]}>
                {#if option.equal}
                  <b>{t(n ? "options.equal" : "options.best")}</b>
                {:else}
                  <span class="unseen">{t("options.cost")}:</span>
                  <span>
                    <b>{formatNumber(behind, 1)}</b>
                    {#if detailed && error && behind === cost}
                      <small>±{formatNumber(error, 1)}</small>
                    {/if}
                  </span>
                  {#if mistake}<small><MistakeSign /> {t("options.mistake")}</small>{/if}
                  {#if unsure}<small>{t("options.unsure")}</small>{/if}
                {/if}
              </span>
            </button>
            {#if detailed}
              <dl>
                <div>
                  <dt>{t("options.points")}</dt>
                  <dd>{formatNumber(option.points, 1)}</dd>
                </div>
                {#each chances as name (name)}
                  <div>
                    <dt>{t(`${labels}.${name}`)}</dt>
                    <dd>{percent(option[name] ?? 0)}</dd>
                  </div>
                {/each}
              </dl>
              {#if option === asked}{@render answer(option)}{/if}
              {#if option === asked && option.odds.length}
                <p data-odds>{sentences(option.odds)}</p>
              {/if}
            {/if}
          </li>
        {/each}
      </ol>
    </div>
    <div class="words" aria-live="polite">
      {#if !asked}
        <p class="note">{t("options.ask")}</p>
      {:else if !detailed}
        {@render answer(asked)}
      {/if}
      {#if rows.some(({ behind, cost, win }) => behind > cost && win < (options[0]?.win ?? 0))}
        <p class="note">{t("options.for-the-game")}</p>
      {/if}
      {#if detailed}<p class="note">{t("options.about")}</p>{/if}
    </div>
  </div>
</div>

<style>
  .options {
    container-type: inline-size;
    font-size: 0.875rem;
    line-height: 1.2;
  }
  /* The panel's sign that there is more below stands in this margin. */
  :global([data-beside]) .detailed {
    padding-right: 16px;
  }
  .columns,
  .words {
    display: grid;
    align-content: start;
    gap: 6px 10px;
  }
  @media (width >= 1100px) and (height >= 560px) {
    .options {
      font-size: 1rem;
    }
  }
  /* A phone on its side has more width than height. */
  @media (height < 420px) {
    @container (width >= 22rem) {
      :not(.detailed) > .columns {
        grid-template-columns: minmax(9.5rem, max-content) minmax(0, 1fr);
      }
    }
  }
  .heads {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    padding: 0 6px 2px;
  }
  .heads,
  .note,
  dt {
    color: var(--text-soft);
    font-size: max(12px, 0.85em);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    border-top: 1px solid var(--line);
  }
  button {
    --small-card: 24px;
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    min-height: var(--target);
    padding: 0 6px;
    border-radius: 8px;
    outline-offset: -3px;
    text-align: start;
  }
  [aria-expanded="true"] {
    background: var(--gold-soft);
    box-shadow: inset 0 0 0 1px var(--gold);
  }
  .whose {
    flex: 1;
    font-weight: 800;
  }
  .cost {
    display: grid;
    justify-items: end;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    white-space: nowrap;
  }
  b {
    font-size: 1.15em;
    font-weight: 900;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 9rem), 1fr));
    gap: 0 14px;
    margin: 2px 6px 6px;
  }
  dl > div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 4px;
  }
  dd {
    margin: 0;
    font-size: max(12px, 0.85em);
    font-weight: 800;
    white-space: nowrap;
  }
  [data-why] {
    font-weight: 700;
  }
  li > p {
    margin: 0 6px 6px;
  }
</style>
