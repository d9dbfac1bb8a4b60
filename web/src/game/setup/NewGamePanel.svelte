<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { tick } from "svelte";
  import { games } from "../../api/games";
  import { explain, Refusal } from "../../api/refusal";
  import type { NewGame } from "../../api/types";
  import { isStandard, STANDARD_RULES } from "../../settings/choices";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Slot from "../Slot.svelte";
  import { table } from "../table.svelte";
  import LevelChoice from "./LevelChoice.svelte";
  import RuleOptions from "./RuleOptions.svelte";

  const draft: NewGame = $state({
    level: settings.level,
    rules: { ...settings.rules },
    ranked: settings.ranked,
  });
  let mistyped = $state<string | null>(null);
  let unfolded = $state(false);
  let options = $state<RuleOptions>();
  let waiting = false;
  let failure = $state.raw<unknown>();

  /** The ranked game that stands in the way of another. */
  const open = $derived(failure instanceof Refusal ? failure.details.id : undefined);
  const parks = $derived(table.state?.phase !== "over" && table.state?.version);

  async function attempt(work: () => Promise<void>) {
    if (waiting) return;
    waiting = true;
    failure = await work().catch((error) => error);
    waiting = false;
  }

  async function deal() {
    if (mistyped !== null && !draft.ranked) {
      unfolded = true;
      await tick();
      return options?.showTarget();
    }
    const wish = $state.snapshot(draft);
    await table.newGame(wish.ranked ? { ...wish, rules: STANDARD_RULES } : wish);
    Object.assign(settings, wish);
  }

  const resume = async () => table.open(await games.resume(String(open)));
</script>

<Panel title={t("new-game")}>
  <LevelChoice bind:level={draft.level} />
  <Slot name="newGame" props={{ draft }} />
  {#if draft.ranked}
    <p class="soft">{t("rules-ranked")}</p>
  {:else}
    <details bind:open={unfolded}>
      <summary>
        <b>{t("rules-choice")}</b>
        <span>{t(isStandard(draft.rules) ? "rules-choice.standard" : "rules-choice.own")}</span>
        <ChevronDown size={20} />
      </summary>
      <div class="rules">
        <RuleOptions bind:this={options} bind:rules={draft.rules} bind:mistyped />
      </div>
    </details>
  {/if}
  {#if parks}<p class="soft">{t("new-game.parks")}</p>{/if}
  {#snippet footer()}
    {#if failure}<p class="failure" role="alert">{explain(failure)}</p>{/if}
    {#if open}<Button onclick={() => attempt(resume)}>{t("new-game.resume")}</Button>{/if}
    <Button kind="primary" large data-action="deal" onclick={() => attempt(deal)}>
      {t(draft.ranked ? "new-game.deal-ranked" : "new-game.deal")}
    </Button>
  {/snippet}
</Panel>

<style>
  details {
    border-radius: var(--radius);
    background: var(--raised);
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    min-height: 48px;
    padding: 0 12px;
    border-radius: inherit;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary span {
    margin-left: auto;
    color: var(--gold);
    font-weight: 700;
  }
  [open] summary :global(svg) {
    rotate: 180deg;
  }
  .rules {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 4px 12px 14px;
  }
  .failure {
    width: 100%;
    color: var(--bad);
    font-weight: 700;
  }
</style>
