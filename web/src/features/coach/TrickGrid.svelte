<!-- @component A hand at a glance: its pass and its tricks, each with the player's card. -->
<script lang="ts">
  import { cardNames } from "../../board/cards/cards";
  import { about, seatNames } from "../../game/names";
  import { aboutSide } from "../../game/naming";
  import { signed } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";
  import MistakeSign from "./MistakeSign.svelte";
  import type { Reviewing } from "./reviewing.svelte";

  interface Props {
    reviewing: Reviewing;
    /** Marks the trick that a board beside the grid shows. */
    marksCurrent: boolean;
    onpick: (move: number) => void;
  }
  let { reviewing, marksCurrent, onpick }: Props = $props();

  const { steps, mistakes, ownSteps } = $derived(reviewing);
</script>

{#if steps && reviewing.step && steps.moon !== null}<p data-shooter={steps.moon}>
    {t("moon", aboutSide(reviewing.step.position, steps.moon, seatNames()))}
  </p>{/if}
<ol aria-label={t("tricks")} data-tricks>
  {#each ownSteps as { move, cards, trick_number: number } (move)}
    {const trick = $derived(steps?.tricks[number - 1])}
    {const mistake = $derived(mistakes.some((one) => one.move === move))}
    {const led = $derived(trick && t("trick-led", about(trick.plays[0]?.seat ?? 0)))}
    {const taken = $derived(trick && t("trick-taken", about(trick.winner)))}
    {const who = $derived(
      steps?.stand_in_tricks.includes(number) ? "review-own.stand_in" : "review-own",
    )}
    {const said = $derived([
      t("review-when", { trick: number }),
      mistake && t("tricks.mistake"),
      `${t(who, { trick: number })}: ${cardNames(cards)}`,
      led,
      trick && `${taken}: ${t("tricks.points", { points: trick.points })}`,
    ])}
    <li>
      <button
        type="button"
        class={{ mistake, pass: !trick }}
        aria-current={marksCurrent && number === reviewing.step?.trick_number}
        data-trick-number={number}
        data-mistake={mistake || undefined}
        onclick={() => onpick(move)}
      >
        <span class="unseen">{said.filter(Boolean).join(". ")}</span>
        <span class="drawn" aria-hidden="true">
          <b class="number">{number || t("tricks.pass")}</b>
          <CardRow {cards} />
          {#if trick}
            <span class="lines">
              <span class="led">
                <span>{led}</span>{#if mistake}<MistakeSign />{/if}
              </span>
              <span>
                <span>{taken}</span>
                {#if trick.points}<b class="points">{signed(trick.points)}</b>{/if}
              </span>
            </span>
          {:else if mistake}
            <MistakeSign />
          {/if}
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  p {
    color: var(--gold);
    font-weight: 900;
    line-height: 1.15;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.4rem), 1fr));
    gap: 3px;
    margin: 0;
    padding: 0;
    font-size: 0.75rem;
    list-style: none;
  }
  .drawn {
    display: contents;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    height: 100%;
    min-height: var(--target);
    padding: 0 4px 0 2px;
    border-radius: 9px;
    background: var(--raised);
    font-weight: 700;
    line-height: 1.25;
    text-align: start;
  }
  .mistake {
    box-shadow: inset 0 0 0 2px var(--bad);
  }
  [aria-current="true"] {
    background: var(--gold-soft);
  }
  [aria-current="true"]:not(.mistake) {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .number {
    flex: none;
    min-width: 1.4em;
    color: var(--gold);
    font-weight: 900;
    text-align: center;
  }
  .pass {
    --small-card: 18px;
    gap: 2px;
    padding-left: 4px;
  }
  .lines {
    flex: 1;
    min-width: 0;
  }
  .lines > span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2px;
  }
  .lines > span > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .led {
    color: var(--text-soft);
  }
  .points {
    padding: 0 0.2em;
    border-radius: 0.4em;
    background: var(--text);
    color: #10141a;
    font-weight: 900;
  }
</style>
