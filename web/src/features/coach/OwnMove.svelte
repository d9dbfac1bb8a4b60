<!-- @component What the coach makes of one of the player's moves. -->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { showError } from "../../api/refusal";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { formatNumber, percent } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import Options from "./Options.svelte";
  import type { Reviewing } from "./reviewing.svelte";
  import { coach, type Decision, type Step } from "./routes";
  import { explanation } from "./wording";

  let { reviewing, step, decision }: { reviewing: Reviewing; step: Step; decision?: Decision } =
    $props();
  let listed = $state(matchMedia("(width >= 1000px) and (height >= 700px)").matches);
  let opening = false;

  const who = $derived(reviewing.byStandIn ? "review-own.stand_in" : "review-own");
  const verdict = $derived.by(() => {
    if (!decision) return null;
    if (decision.mistake) return "mistake";
    if (String(decision.played) === String(decision.best)) return "best";
    return decision.cost ? "unclear" : "sound";
  });

  /**
   * When the totals decide, a mistake is told as a fall in the chance of winning, not in points.
   */
  function headline({ cost, options, played, totals_decide }: Decision, verdict: string) {
    const own = options.find(({ cards }) => String(cards) === String(played));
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
<Button icon={RotateCcw} data-action="retry" onclick={retry}>{t("review.retry")}</Button>
{#if decision}
  <Disclosure label={t("review-options", { trick: step.trick_number })} bind:open={listed}>
    <Options options={decision.options} played={decision.played} />
  </Disclosure>
{/if}

<style>
  p {
    line-height: 1.25;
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
  }
</style>
