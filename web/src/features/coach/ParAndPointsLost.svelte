<!-- @component Par, luck and points lost over some hands, and whether a review is worth opening. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { isStaticSite } from "../../api/site";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Figures from "./Figures.svelte";
  import HandActions from "./HandActions.svelte";
  import { coach, puzzlesOf, type Par, type Verdict } from "./routes";

  interface Props {
    id: string;
    hands: number[];
    /** Drawn above, once the par is known. */
    children?: Snippet<[par: number]>;
  }
  let { id, hands, children }: Props = $props();

  /** A review costs the server seconds, so it is asked for only if the summary stays open. */
  const REVIEW_DELAY = 600;

  let pars = $state.raw<Par[] | null>();
  let verdicts = $state.raw<Verdict[] | null>();

  const key = $derived(`${id} ${hands}`);
  const sum = <T,>(items: T[], part: (item: T) => number) =>
    items.reduce((total, item) => total + part(item), 0);
  const par = $derived(
    pars && { par: sum(pars, (one) => one.par), luck: sum(pars, (one) => one.luck) },
  );
  const lost = $derived(
    verdicts && {
      points: sum(verdicts, (one) => one.points_lost),
      estimate: verdicts.some((one) => one.by === "estimate"),
    },
  );
  const mistakes = $derived(verdicts && sum(verdicts, (one) => one.mistakes.length));
  const worst = $derived(
    verdicts?.filter((one) => one.mistakes.length).sort((a, b) => b.points_lost - a.points_lost)[0],
  );

  $effect(() => {
    const [game = "", numbers = ""] = key.split(" ");
    let shown = true;
    async function each<T>(
      ask: (id: string, hand: number) => Promise<T>,
      store: (all: T[] | null) => void,
    ) {
      const found: T[] = [];
      try {
        for (const hand of numbers.split(",")) if (shown) found.push(await ask(game, Number(hand)));
        if (shown) store(found);
      } catch {
        if (shown) store(null);
      }
    }
    pars = verdicts = undefined;
    if (!isStaticSite) void each(coach.par, (all) => (pars = all));
    const timer = setTimeout(() => each(coach.review, (all) => (verdicts = all)), REVIEW_DELAY);
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  });
</script>

{#if par}{@render children?.(par.par)}{/if}
<Figures {par} {lost} />
<p class={{ bad: mistakes }} data-worth-reviewing={mistakes}>
  {#if mistakes}
    {t("verdict-mistakes", { count: mistakes })}
    <button
      type="button"
      data-action="practise"
      onclick={() => panels.open("puzzles", { first: puzzlesOf(verdicts ?? []) })}
    >
      {t("verdict-practise", { count: mistakes })}
    </button>
  {:else if verdicts?.every((one) => !one.decisions.length)}
    {t("verdict-no-choices")}
  {:else}
    {t(verdicts ? "verdict-clean" : verdicts === null ? "review.unjudged" : "review.working")}
  {/if}
</p>
<HandActions {id} hand={worst?.hand_number ?? hands.at(-1) ?? 1} last={hands.at(-1) ?? 1} />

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
