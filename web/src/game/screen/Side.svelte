<!-- @component Beside the table on a large screen: the score sheet and the last trick. -->
<script lang="ts">
  import { settings } from "../../settings/settings.svelte";
  import mark from "../../ui/styles/mark.svg";
  import { t } from "../../ui/words/words.svelte";
  import ScoreSheet from "../scores/ScoreSheet.svelte";
  import CardValues from "../setup/CardValues.svelte";
  import { goal } from "../setup/ruleWords";
  import Slot from "../Slot.svelte";
  import { table } from "../table";
  import Exchange from "./Exchange.svelte";
  import TrickRow from "./TrickRow.svelte";

  let { width }: { width: number } = $props();

  const game = $derived(table.state);
  const { position, scores } = $derived(table.stage);
  const points = $derived(
    settings.scoreboard === "both" && position.held.some(Boolean) ? position.points : undefined,
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section style:width="{width}px" tabindex="0" aria-label={t("side")} data-side>
  <p class="wordmark" aria-hidden="true"><img src={mark} alt="" />Corazones</p>
  {#if game}
    {#if ["both", "totals"].includes(settings.scoreboard)}
      <div><ScoreSheet {game} shown={{ scores, totals: position.totals }} {points} rows={6} /></div>
    {/if}
    <div class="goal">
      <p>
        {game.challenge ? t("challenge-kind", { kind: game.challenge.kind }) : goal(game.rules)}
      </p>
      <CardValues rules={game.rules} />
    </div>
    <Slot name="side" props={{}} />
    {#if position.last_trick}
      <div class="recent">
        <h2>{t("last-trick")}</h2>
        <TrickRow trick={position.last_trick} width={Math.round(width * 0.16)} />
      </div>
    {/if}
    <div class="exchange"><Exchange {position} width={Math.round(width * 0.11)} /></div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.9em;
    padding: 0.9em 1em 1.1em;
    overflow: hidden auto;
    border-left: 1px solid var(--line);
    background: var(--surface);
    box-shadow: 0 0 40px rgb(0 0 0 / 0.35);
    font-size: max(15px, 0.92em);
    outline-offset: -3px;
    will-change: transform;
  }
  .wordmark {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    font-size: 1.7em;
  }
  img {
    width: 1.5em;
    height: 1.5em;
  }
  .goal {
    --worths-align: center;
    display: grid;
    gap: 0.6em;
    margin-bottom: auto;
    color: var(--text-soft);
    font-size: var(--small-text);
    text-align: center;
  }
  .goal :global(ul) {
    font-size: 1em;
  }
  h2 {
    margin-bottom: 0.4em;
    color: var(--gold);
    font-size: max(12px, 0.8em);
    font-weight: 900;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
