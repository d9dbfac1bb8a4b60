<!--
@component
Asks for the table, the direction of the pass and the totals or, in a correction, for the totals alone.
-->
<script lang="ts">
  import { EVERY_SEAT, firstOfEachSide, seatsOf, sideOf } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import { RulesDraft } from "../../game/setup/draft.svelte";
  import { unusualOptions } from "../../game/setup/ruleWords";
  import TableChoice from "../../game/setup/TableChoice.svelte";
  import { copyRules } from "../../settings/rules";
  import { settings } from "../../settings/settings.svelte";
  import { playable } from "../../settings/tables";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import { editor } from "./editor.svelte";
  import { offsetOf, placeName } from "./seating";

  const MOST = 1000;

  const begun = editor.now?.entry;

  /** The table is chosen for this hand alone, and the next game's stays as it is. */
  let rules = $state.raw(copyRules(begun?.rules ?? settings.rules));
  const draft = new RulesDraft(
    () => rules,
    (accepted) => (rules = accepted),
  );

  const directions = $derived(
    rules.passing ? [...new Set(playable(rules.pass_cycle, rules))] : (["none"] as const),
  );
  let direction = $derived(directions[0] ?? "none");
  /** Partners have one total, which is typed for the first of them. */
  let typed = $state<(number | null)[]>(EVERY_SEAT.map((seat) => begun?.totals[seat] ?? 0));
  const table = $derived({ partners: rules.partners, totals: Array<number>(rules.seats).fill(0) });

  const options = $derived(
    directions.map((value) => ({ value, label: t("editor-pass", { value }) })),
  );
  const rulesInWords = $derived([
    t("puzzle.target", { target: rules.target }),
    ...unusualOptions(rules),
  ]);

  function begin(event: SubmitEvent) {
    event.preventDefault();
    const totals = seatsOf(table).map((seat) => typed[sideOf(table, seat)[0] ?? seat] ?? 0);
    if (begun) void editor.setTotals(totals);
    else void editor.begin({ pass_offset: offsetOf(direction, rules), totals, rules: draft.rules });
  }
</script>

<form onsubmit={begin}>
  {#if !begun}
    <p>{t("editor.about")}</p>
    <TableChoice {draft} />
  {/if}
  {#if !begun && options.length > 1}
    <Choice label={t("editor-pass.label")} {options} bind:value={direction} />
  {/if}
  <fieldset style:--columns={rules.seats > 4 ? 3 : firstOfEachSide(table).length}>
    <legend>{t("editor.totals")}</legend>
    {#each firstOfEachSide(table) as seat (seat)}
      <label>
        <b>{list(sideOf(table, seat).map(seatName))}</b>
        <small>{rules.partners ? "" : placeName(seat, rules)}</small>
        <input type="number" min={-MOST} max={MOST} data-total={seat} bind:value={typed[seat]} />
      </label>
    {/each}
  </fieldset>
  {#if !begun}<p class="soft">{t("editor.rules", { rules: rulesInWords.join(" · ") })}</p>{/if}
  {#if editor.problem}<p role="alert">{editor.problem}</p>{/if}
  <Button kind="primary" type="submit" disabled={draft.tableRefused} data-action="begin">
    {t(begun ? "editor.mend-done" : "editor.begin")}
  </Button>
</form>

<style>
  form {
    display: grid;
    gap: 14px;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px;
  }
  legend {
    margin-bottom: 4px;
    padding: 0;
    font-weight: 800;
  }
  label {
    display: grid;
    grid-template-rows: auto 1fr auto;
    line-height: 1.15;
    text-align: center;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  small {
    margin-bottom: 4px;
    color: var(--text-soft);
  }
  input {
    width: 100%;
    text-align: center;
  }
  [role="alert"] {
    color: var(--bad);
    font-weight: 800;
  }
</style>
