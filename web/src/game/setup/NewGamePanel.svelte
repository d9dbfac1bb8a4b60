<script lang="ts">
  import { explain } from "../../api/refusal";
  import { STANDARD_RULES } from "../../api/rules";
  import type { NewGame } from "../../api/types";
  import { copyRules, isStandard } from "../../settings/rules";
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
  import { levelNote } from "./ruleWords";

  /** With `ranked` it opens on a ranked game, whatever rules were last played. */
  let { ranked = false }: { ranked?: boolean } = $props();

  const opening = (): NewGame => ({
    level: settings.level,
    rules: copyRules(ranked ? STANDARD_RULES : settings.rules),
    ranked: ranked || settings.ranked,
  });

  const draft = $state(opening());
  let choice = $state<RulesChoice>();
  let waiting = false;
  let failure = $state.raw<unknown>();

  const parks = $derived(table.state?.phase !== "over" && table.state?.version);
  const away = $derived(whileAway(table.state));

  async function deal() {
    if (!(await choice?.check())) return;
    const chosen = $state.snapshot(draft);
    await table.newGame(chosen);
    // Ranked or casual is chosen here for one game only.
    settings.level = chosen.level;
    // The standard rules that a ranked game brought with it do not replace the player's own.
    if (!ranked || !isStandard(chosen.rules)) settings.rules = chosen.rules;
  }

  async function onclick() {
    if (waiting) return;
    waiting = true;
    failure = await deal().catch((error) => error);
    waiting = false;
  }
</script>

<Panel title={t("new-game")}>
  <div class="choices">
    <LevelChoice bind:level={draft.level} />
    <RulesChoice bind:this={choice} bind:rules={draft.rules} folded />
    {#if parks && away === "waits"}<p class="soft">{t("new-game.parks")}</p>{/if}
  </div>
  {#snippet footer()}
    {#if away !== "waits"}<p class="away" data-table-goes-on>
        {t(`friends-new-game.${away}`)}
      </p>{/if}
    {#if failure}<p class="failure" role="alert">{explain(failure)}</p>{/if}
    <div class="notes">
      {#if levelNote(draft.level, draft.rules)}
        <RulesNote level={draft.level} rules={draft.rules} />
      {/if}
      <Slot name="newGame" props={{ draft }} />
    </div>
    <Button kind="primary" large data-action="deal" {onclick}>{t("new-game.deal")}</Button>
  {/snippet}
</Panel>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
  .notes {
    display: grid;
    flex: 100 1 15rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 4px;
    padding-inline-end: 8px;
  }
  .notes:not(:has(:global(*))) {
    display: none;
  }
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
  @media (height < 420px) {
    .choices {
      gap: 6px;
      margin-block: -4px -16px;
    }
  }
</style>
