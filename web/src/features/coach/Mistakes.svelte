<!-- @component The review's progress, and then the decisions that cost most. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Button from "../../ui/Button.svelte";
  import { formatNumber } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import type { Reviewing } from "./reviewing.svelte";

  let { reviewing }: { reviewing: Reviewing } = $props();

  const MAX_SHOWN = 4;

  const mistakes = $derived(reviewing.review?.mistakes);
</script>

<div data-mistakes={mistakes?.length}>
  {#if reviewing.problem}
    <p class="soft" role="alert">{t("review.unjudged")} {reviewing.problem}</p>
    <Button onclick={() => reviewing.load()}>{t("review.again")}</Button>
  {:else if !mistakes}
    <label class="soft">
      {t("review.working")}
      <progress value={reviewing.progress}></progress>
    </label>
  {:else if !reviewing.review?.decisions.length}
    <p class="soft">{t("verdict-no-choices")}</p>
  {:else}
    {#each mistakes.slice(0, MAX_SHOWN) as { move, cost } (move)}
      <button
        type="button"
        aria-pressed={move === reviewing.at}
        onclick={() => (reviewing.at = move)}
      >
        {t("review-when", { trick: reviewing.steps?.steps[move]?.trick_number ?? 0 })}
        <b>{cost ? t("review.cost", { cost: formatNumber(cost, 1) }) : t("review.chances")}</b>
      </button>
    {:else}
      <p class="clean"><CircleCheck size={20} />{t("review.clean")}</p>
    {/each}
  {/if}
</div>
{#if reviewing.review && reviewing.review.by !== "search"}
  <small class="soft" data-by={reviewing.review.by}>{t(`review-by.${reviewing.review.by}`)}</small>
{/if}

<style>
  small {
    display: block;
    margin-top: 4px;
    line-height: 1.15;
  }
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--target);
  }
  label,
  p {
    flex: 1;
  }
  progress {
    display: block;
    width: 100%;
    height: 8px;
    margin-top: 4px;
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
    align-content: center;
    min-width: 0;
    min-height: var(--target);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.8rem;
    font-weight: 800;
    line-height: 1.15;
  }
  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px var(--bad);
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
