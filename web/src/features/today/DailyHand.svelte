<!-- @component The hand of the day: the way into it, or how the first try went. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Play from "@lucide/svelte/icons/play";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { answer, api } from "../../api/client";
  import { explain } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { formatNumber } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import { openSingleHand, SingleHandNote } from "../coach";
  import OthersChart from "./OthersChart.svelte";
  import type { Others, Today } from "./today.svelte";

  let { today, others }: { today: Today; others: Others | null } = $props();

  const { score, par, helped, game, unfinished } = $derived(today);
  // No score is under 0, so 0 beats any par.
  const beaten = $derived(score !== null && par !== null && (score < par || !score));
  const id = $props.id();

  let problem = $state("");
  let opening = false;

  async function play() {
    if (opening) return;
    opening = true;
    problem = await answer(api.POST("/api/challenges/daily"))
      .then(openSingleHand)
      .then(() => "", explain);
    opening = false;
  }
</script>

<section aria-labelledby={id}>
  <div class="head">
    <h3 {id}>{t("daily-hand")}</h3>
    {#if helped}<span class="helped" data-helped>{t("daily-hand.helped")}</span>{/if}
  </div>
  {#if score === null}
    <p>{t("daily-hand.about")}</p>
    <Button kind="primary" large icon={Play} data-action="daily" onclick={play}>
      {t(unfinished ? "daily-hand.go-on" : "daily-hand.play")}
    </Button>
    {#if !unfinished}
      {#if helped}<p class="soft">{t("daily-hand.gave-up")}</p>{/if}
      <SingleHandNote />
    {/if}
  {:else}
    <div class="result">
      <p class={["score", { beaten }]} data-daily-score={score}>
        <b>{score}</b>
        {t("daily-score.unit", { score })}
      </p>
      {#if par !== null}
        <p class="par" data-daily-par={par}>
          <b class={{ beaten }}>
            {t("daily-score.against", {
              result: beaten ? "better" : score > par ? "worse" : "same",
            })}
          </b>
          <span class="soft">{t("daily-score.par", { par: formatNumber(par, 1) })}</span>
        </p>
      {/if}
    </div>
    {#if others}<OthersChart {others} {score} />{/if}
    <div class="actions">
      {#if game}
        <Button
          icon={GraduationCap}
          data-action="review-daily"
          onclick={() => panels.open("review", { id: game })}
        >
          {t("review")}
        </Button>
      {/if}
      <Button icon={RotateCcw} data-action="daily" onclick={play}>
        <span>
          {t(unfinished ? "daily-hand.go-on-again" : "daily-hand.again")}
          <small>{t("daily-hand.uncounted")}</small>
        </span>
      </Button>
    </div>
  {/if}
  {#if problem}<p role="alert">{problem}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: 8px;
    padding: 10px 12px 12px;
    border-radius: var(--radius);
    background: radial-gradient(120% 90% at 100% 0, var(--gold-soft), transparent 70%) var(--sunken);
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.4);
    line-height: 1.25;
  }
  .head,
  .result,
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 8px;
  }
  .helped {
    padding: 1px 8px;
    border-radius: 1em;
    box-shadow: inset 0 0 0 1px var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 800;
  }
  .score {
    font-weight: 800;
    white-space: nowrap;
  }
  .score b {
    font-size: 2.5rem;
    font-weight: 900;
    line-height: 1;
  }
  .par {
    display: grid;
    flex: 1 1 9rem;
    text-align: end;
  }
  .par b {
    font-size: 0.9375rem;
    font-weight: 800;
  }
  .beaten {
    color: var(--good);
  }
  .actions > :global(button) {
    flex: 1 1 auto;
    padding-inline: 8px;
    font-size: 0.9375rem;
  }
  small {
    display: block;
    color: var(--text-soft);
    font-weight: 700;
  }
  [role="alert"] {
    color: var(--bad);
    font-weight: 700;
  }
</style>
