<!-- @component Above a puzzle: the question, and then the verdict with its reason. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import Flag from "@lucide/svelte/icons/flag";
  import { cardNames } from "../../board/cards/cards";
  import { unusualRules } from "../../game/setup/ruleWords";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { CardRow } from "../coach";
  import type { Solving } from "./solving.svelte";
  import { feedbackOn, footnotes } from "./feedback";

  /** `room` is the height that the table can spare, in pixels. */
  let { solving, room }: { solving: Solving; room: number } = $props();

  /** The strip's own padding, in pixels. */
  const PADDING = 12;

  let lessonHeight = $state(0);
  let footnotesHeight = $state(0);

  const { next, solution, picked, problem } = $derived(solving);
  const puzzle = $derived(next?.puzzle);
  const rules = $derived(puzzle ? unusualRules(puzzle.rules) : []);
  const finished = $derived(solution && solving.place?.last);
</script>

<Strip data-solved={solution?.right}>
  <div aria-live="polite">
    {#if problem}
      <p role="alert">{problem}</p>
    {:else if solution}
      {const { headline, reason } = $derived(feedbackOn(solution, picked))}
      <button
        type="button"
        class="verdict"
        title={t("options")}
        aria-haspopup="dialog"
        data-action="options"
        onclick={() =>
          panels.open("options", {
            hint: solution.hint,
            played: picked,
            rules: puzzle?.rules,
          })}
      >
        <span class="lesson" bind:offsetHeight={lessonHeight} data-lesson>
          <b class={{ right: solution.right }}>{headline}</b>
          <CardRow cards={solution.hint.cards} />
          {reason}
        </span>
        <small
          class={{ "gives-way": lessonHeight + footnotesHeight + PADDING > room }}
          bind:offsetHeight={footnotesHeight}
        >
          {footnotes(solution).join(" · ")}
        </small>
      </button>
    {:else if puzzle}
      <p>
        {#if solving.again}
          {t("puzzles-daily.again")}
        {:else if solving.substituted}
          {t("puzzle.substituted")}
        {:else if puzzle.own || puzzle.missed}
          {t(puzzle.missed ? "puzzle.missed" : "puzzle.own")}
        {/if}
        {t(puzzle.choices.length ? "puzzle.pass" : "puzzle.play")}
        <small>
          {[t("puzzle.target", { target: puzzle.rules.target }), ...rules].join(" · ")}
        </small>
      </p>
      <div class="choices">
        {#each puzzle.choices as cards (String(cards))}
          <Button
            aria-label={cardNames(cards)}
            aria-pressed={cards === picked}
            data-choice={cards.join(" ")}
            onclick={() => (solving.picked = cards)}
          >
            <CardRow {cards} />
          </Button>
        {/each}
      </div>
    {:else}
      <p>{next ? t("puzzle-none", { waiting: next.waiting }) : t("loading")}</p>
    {/if}
  </div>
  {#snippet actions()}
    {#if finished}
      <Button
        kind="primary"
        icon={Flag}
        aria-label={t("puzzles-daily.finish")}
        data-action="finish-puzzles"
        onclick={() => panels.close()}
      />
    {:else if solution || problem}
      <Button
        kind="primary"
        icon={ArrowRight}
        aria-label={t("puzzle.next")}
        data-action="next-puzzle"
        onclick={() => solving.load()}
      />
    {/if}
  {/snippet}
</Strip>

<style>
  [aria-live] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 12px;
    text-wrap: wrap;
  }
  .verdict {
    --small-card: 1.4em;
    position: relative;
    min-height: 44px;
    line-height: 1.15;
    text-align: start;
  }
  .lesson {
    display: block;
  }
  b {
    color: var(--bad);
    font-weight: 900;
  }
  .right {
    color: var(--good);
  }
  small {
    display: block;
    color: var(--gold);
  }
  /* It keeps its size, so that it can come back, and a screen reader still gets it. */
  .gives-way {
    position: absolute;
    inset: auto 0 0;
    clip-path: inset(50%);
  }
  .choices {
    --small-card: max(24px, 17 * var(--u));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .choices > :global(button) {
    padding: 0 min(10px, 1.6vw);
  }
  .choices > :global([aria-pressed="true"]) {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
</style>
