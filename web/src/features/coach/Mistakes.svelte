<!-- @component The review's progress, and the costliest mistakes that it has found. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Button from "../../ui/Button.svelte";
  import { formatNumber, percent } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import MistakeSign from "./MistakeSign.svelte";
  import type { Reviewing } from "./reviewing.svelte";
  import { shareDone } from "./reviews";
  import { findOption } from "./shortlist";

  let { reviewing, onpick }: { reviewing: Reviewing; onpick: (move: number) => void } = $props();

  const MAX_SHOWN = 4;

  const { mistakes, progress, review } = $derived(reviewing);
</script>

<div data-mistakes={review?.mistakes.length}>
  {#if reviewing.problem}
    <p class="soft" role="alert">{t("review.unjudged")} {reviewing.problem}</p>
    <Button onclick={() => reviewing.load()}>{t("review.again")}</Button>
  {:else if review && !review.decisions.length}
    <p class="soft">{t("verdict-no-choices")}</p>
  {:else}
    {#each mistakes.slice(0, MAX_SHOWN) as { move, cost, options, played } (move)}
      {const inPoints = $derived(findOption(options, played)?.behind === cost)}
      <button type="button" onclick={() => onpick(move)}>
        <span class="when">
          <span class="sign"><MistakeSign /></span>
          {t("review-when", { trick: reviewing.steps?.steps[move]?.trick_number ?? 0 })}
        </span>
        <b>{inPoints ? t("review.cost", { cost: formatNumber(cost, 1) }) : t("review.chances")}</b>
      </button>
    {:else}
      {#if review}
        <p class="clean"><CircleCheck size={20} />{t("review.clean")}</p>
      {:else}
        <p class="soft">{t("review.working")}</p>
      {/if}
    {/each}
    {#if !review}
      {const share = $derived(progress ? shareDone(progress) : 0)}
      {#if mistakes.length < MAX_SHOWN}<span class="soft" aria-hidden="true">
          {percent(share)}
        </span>{/if}
      <progress aria-label={t("review.working")} value={share}></progress>
    {/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--target);
  }
  p {
    flex: 1;
  }
  progress {
    /* It lies in the gap below, so that the board stays still when it goes. */
    position: absolute;
    top: calc(100% + 3px);
    width: 100%;
    height: 4px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--sunken);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--gold);
  }
  progress::-moz-progress-bar {
    background: var(--gold);
  }
  button {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-width: 0;
    min-height: var(--target);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.8rem;
    font-weight: 800;
    line-height: 1.15;
  }
  .when {
    white-space: nowrap;
    container-type: inline-size;
  }
  @container (width < 5.6em) {
    .sign {
      display: none;
    }
  }
  b {
    color: var(--bad);
    font-weight: 900;
  }
  .clean {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--good);
    font-weight: 800;
    line-height: 1.15;
  }
</style>
