<!--
@component
Asks for the direction of the pass and the totals or, in a correction, for the totals alone.
-->
<script lang="ts">
  import { SEATS } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import { unusualRules } from "../../game/setup/ruleWords";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { editor } from "./editor.svelte";

  const OFFSETS = { left: 1, right: 3, across: 2, none: 0 };
  const MOST = 1000;

  const { passing, pass_cycle: cycle } = settings.rules;
  const offsets = passing ? [...new Set(cycle)].map((to) => OFFSETS[to]) : [0];

  const begun = editor.now?.entry;

  let offset = $state(offsets[0] ?? 0);
  let totals = $state<(number | null)[]>(SEATS.map((seat) => begun?.totals[seat] ?? 0));

  const options = $derived(offsets.map((value) => ({ value, label: t("editor-pass", { value }) })));
  const rules = $derived([
    t("puzzle.target", { target: settings.rules.target }),
    ...unusualRules(settings.rules),
  ]);

  function begin(event: SubmitEvent) {
    event.preventDefault();
    const table = { pass_offset: offset, totals: totals.map((total) => total ?? 0) };
    if (begun) void editor.setTotals(table.totals);
    else void editor.begin({ ...table, rules: $state.snapshot(settings.rules) });
  }
</script>

<form onsubmit={begin}>
  {#if !begun}<p>{t("editor.about")}</p>{/if}
  {#if !begun && options.length > 1}
    <Choice label={t("editor-pass.label")} {options} bind:value={offset} />
  {/if}
  <fieldset>
    <legend>{t("editor.totals")}</legend>
    {#each SEATS as seat (seat)}
      <label>
        <b>{seatName(seat)}</b>
        <small>{t("editor-place", { seat })}</small>
        <input type="number" min={-MOST} max={MOST} data-total={seat} bind:value={totals[seat]} />
      </label>
    {/each}
  </fieldset>
  {#if !begun}<p class="soft">{t("editor.rules", { rules: rules.join(" · ") })}</p>{/if}
  {#if editor.problem}<p role="alert">{editor.problem}</p>{/if}
  <Button kind="primary" type="submit" data-action="begin">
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
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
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
