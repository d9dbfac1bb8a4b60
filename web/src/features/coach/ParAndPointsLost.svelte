<!-- @component Par, luck and points lost over some hands, and whether a review is worth opening. -->
<script lang="ts">
  import { getAbortSignal } from "svelte";
  import { Refusal } from "../../api/refusal";
  import { reviewed } from "../../game/reviewed.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { percent } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import Figures from "./Figures.svelte";
  import ReviewButton from "./ReviewButton.svelte";
  import { followReview, shareDone } from "./reviews";
  import { coach, pointsLostIn, puzzlesOf, type Par, type Review } from "./routes";

  let { id, hands }: { id: string; hands: number[] } = $props();

  /** A review costs its host seconds, so it is asked for only if the summary stays open. */
  const REVIEW_DELAY = 600;

  let pars = $state.raw<Par[] | null>();
  let reviews = $state.raw<Review[] | null>();
  /** How much of the reviews is done, from 0 to 1. */
  let done = $state(0);
  let lacksSearch = $state(false);

  const key = $derived(`${id} ${hands}`);
  const sum = <T,>(items: T[], part: (item: T) => number) =>
    items.reduce((total, item) => total + part(item), 0);
  const par = $derived(
    pars && { par: sum(pars, (one) => one.par), luck: sum(pars, (one) => one.luck) },
  );
  const lost = $derived(reviews && pointsLostIn(reviews));
  const mistakes = $derived(reviews && sum(reviews, (one) => one.mistakes.length));
  const worst = $derived(
    reviews?.filter((one) => one.mistakes.length).sort((a, b) => b.points_lost - a.points_lost)[0],
  );

  /** Asks about each hand in turn, and gives null if a request fails. It ends with its effect. */
  function askEach<T>(
    ask: (id: string, hand: number, signal: AbortSignal) => Promise<T>,
    store: (all: T[] | null) => void,
    delay = 0,
  ) {
    const [game = "", numbers = ""] = key.split(" ");
    const signal = getAbortSignal();
    setTimeout(async () => {
      const found: T[] = [];
      try {
        for (const hand of numbers.split(",")) {
          if (!signal.aborted) found.push(await ask(game, Number(hand), signal));
        }
        if (!signal.aborted) store(found);
      } catch (error) {
        if (signal.aborted) return;
        store(null);
        lacksSearch = error instanceof Refusal && error.reason === "no_search";
      }
    }, delay);
  }

  const review = (game: string, hand: number, signal: AbortSignal) =>
    followReview(game, hand, signal, (progress) => {
      done = Math.max(done, (hands.indexOf(hand) + shareDone(progress)) / hands.length);
    });

  $effect(() => {
    pars = reviews = undefined;
    done = 0;
    askEach(coach.par, (all) => (pars = all));
  });

  // While a review is open on top of this, the host works on that one alone.
  $effect(() => {
    if (!reviewed.game) askEach(review, (all) => (reviews = all), REVIEW_DELAY);
  });
</script>

<Figures {par} {lost} />
<p class={{ bad: mistakes }} data-worth-reviewing={mistakes}>
  {#if mistakes}
    {t("verdict-mistakes", { count: mistakes })}
    <button
      type="button"
      data-action="practise"
      onclick={() => panels.open("puzzles", { first: puzzlesOf(reviews ?? []) })}
    >
      {t("verdict-practise", { count: mistakes })}
    </button>
  {:else if reviews?.every((one) => !one.decisions.length)}
    {t("verdict-no-choices")}
  {:else if reviews === undefined}
    {t("review.working")}
    {#if done}{percent(done)}{/if}
  {:else}
    {t(reviews ? "verdict-clean" : "review.unjudged")}
    {#if !reviews && lacksSearch}{t("refusal-no_search")}{/if}
  {/if}
</p>
<ReviewButton {id} hand={worst?.hand_number ?? hands.at(-1) ?? 1} />

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 1.3em;
    color: var(--text-soft);
    font-size: 0.9em;
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }
  .bad {
    color: var(--bad);
  }
  button {
    min-width: var(--target);
    min-height: var(--target);
    margin-block: calc((1.3em - var(--target)) / 2);
    color: var(--gold);
    text-decoration: underline;
  }
</style>
