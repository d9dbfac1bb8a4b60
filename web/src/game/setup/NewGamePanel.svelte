<script lang="ts">
  import { games } from "../../api/games";
  import { explain, Refusal } from "../../api/refusal";
  import { STANDARD_RULES } from "../../api/rules";
  import type { NewGame } from "../../api/types";
  import { copyRules } from "../../settings/rules";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Slot from "../Slot.svelte";
  import { whileAway } from "../standIns";
  import { table } from "../table";
  import LevelChoice from "./LevelChoice.svelte";
  import RulesNote from "./RulesNote.svelte";
  import RulesChoice from "./RulesChoice.svelte";

  const draft: NewGame = $state({
    level: settings.level,
    rules: copyRules(settings.rules),
    ranked: settings.ranked,
  });
  let choice = $state<RulesChoice>();
  let waiting = false;
  let failure = $state.raw<unknown>();

  /** The ranked game that stands in the way of another. */
  const open = $derived(failure instanceof Refusal ? failure.details.id : undefined);
  const parks = $derived(table.state?.phase !== "over" && table.state?.version);
  const away = $derived(whileAway(table.state));

  async function attempt(work: () => Promise<void>) {
    if (waiting) return;
    waiting = true;
    failure = await work().catch((error) => error);
    waiting = false;
  }

  async function deal() {
    if (!draft.ranked && !(await choice?.check())) return;
    const chosen = $state.snapshot(draft);
    await table.newGame(chosen.ranked ? { ...chosen, rules: STANDARD_RULES } : chosen);
    Object.assign(settings, chosen);
  }

  const resume = async () => table.open(await games.resume(String(open)));
</script>

<Panel title={t("new-game")}>
  <LevelChoice bind:level={draft.level} />
  <Slot name="newGame" props={{ draft }} />
  {#if draft.ranked}
    <p class="soft">{t("rules-ranked")}</p>
  {:else}
    <RulesChoice bind:this={choice} bind:rules={draft.rules} />
  {/if}
  {#if parks && away === "waits"}<p class="soft">{t("new-game.parks")}</p>{/if}
  {#snippet footer()}
    {#if away !== "waits"}<p class="away" data-table-goes-on>
        {t(`friends-new-game.${away}`)}
      </p>{/if}
    {#if !draft.ranked}<RulesNote level={draft.level} rules={draft.rules} />{/if}
    {#if failure}<p class="failure" role="alert">{explain(failure)}</p>{/if}
    {#if open}<Button onclick={() => attempt(resume)}>{t("new-game.resume")}</Button>{/if}
    <Button kind="primary" large data-action="deal" onclick={() => attempt(deal)}>
      {t(draft.ranked ? "new-game.deal-ranked" : "new-game.deal")}
    </Button>
  {/snippet}
</Panel>

<style>
  .away {
    width: 100%;
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.2;
  }
  .failure {
    width: 100%;
    color: var(--bad);
    font-weight: 700;
  }
</style>
