<!-- @component What the coach makes of one of the player's moves. -->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { showError } from "../../api/refusal";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { formatNumber, percent } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";
  import DetailsButton from "./DetailsButton.svelte";
  import Options from "./Options.svelte";
  import type { Reviewing } from "./reviewing.svelte";
  import { coach, type Decision, type Step } from "./routes";
  import { findOption } from "./shortlist";
  import { beliefWords, explanation } from "./wording";

  let { reviewing, step, decision }: { reviewing: Reviewing; step: Step; decision?: Decision } =
    $props();
  let detailed = $state(false);
  let opening = false;

  const who = $derived(reviewing.byStandIn ? "review-own.stand_in" : "review-own");
  const words = $derived(beliefWords(step.position));
  const own = $derived(decision && findOption(decision.options, decision.played));
  const verdict = $derived.by(() => {
    if (!decision) return null;
    if (decision.mistake) return "mistake";
    if (String(decision.played) === String(decision.best)) return "best";
    return own?.behind ? "unclear" : "sound";
  });

  /**
   * When the totals decide, a mistake is told as a fall in the chance of winning, not in points.
   * No headline quotes a cost other than the one in the player's row of the options.
   */
  function headline({ cost, options, totals_decide }: Decision, verdict: string) {
    if (verdict === "unclear" && own?.behind !== cost) return t("review-unclear.totals");
    if (verdict !== "mistake" || !totals_decide || !own) {
      return t(`review-${verdict}`, { cost: formatNumber(cost, 1) });
    }
    return t("review-mistake.totals", {
      from: percent(options[0]?.win ?? 0),
      to: percent(own.win),
    });
  }

  async function retry() {
    if (opening) return;
    opening = true;
    await coach
      .retry(reviewing.id, reviewing.hand, step.move)
      .then((game) => table.open(game), showError);
    opening = false;
  }
</script>

<h3>
  {t("review-when", { trick: step.trick_number })} · {t(who, { trick: step.trick_number })}
  <CardRow cards={step.cards} />
</h3>
{#if decision && verdict}
  <p data-verdict={verdict}>
    <b class={verdict}>{headline(decision, verdict)}</b>
    {#if verdict !== "best"}<CardRow cards={decision.best} />{/if}
    <span class="reason">{explanation(decision)}</span>
    {#if decision.totals_decide}<span class="reason">{t("review.totals")}</span>{/if}
  </p>
{:else if step.legal.length === 1}
  <p>{t("review.forced")}</p>
{/if}
<div class="buttons">
  <Button icon={RotateCcw} data-action="retry" onclick={retry}>{t("review.retry")}</Button>
  {#if decision}<DetailsButton bind:detailed />{/if}
</div>
{#if decision}
  {#key decision.move}
    <Options options={decision.options} played={decision.played} {detailed} />
  {/key}
{/if}
{#if reviewing.beliefs.at(step.move)?.length}
  <p class="soft">{t(`${words}.in-review`)}</p>
{:else if reviewing.beliefs.problem}
  <p class="soft" role="status">{t(`${words}.failed`)} {reviewing.beliefs.problem}</p>
{/if}

<style>
  p {
    line-height: 1.25;
  }
  .buttons {
    display: flex;
    gap: 6px;
  }
  .buttons > :global(:first-child) {
    flex: 1;
    padding-inline: 6px;
    font-size: 0.9rem;
  }
  b {
    font-weight: 800;
  }
  .best,
  .sound {
    color: var(--good);
  }
  .mistake {
    color: var(--bad);
  }
  .reason {
    display: block;
    margin-top: 2px;
    font-size: 0.9rem;
  }
</style>
