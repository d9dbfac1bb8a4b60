<!-- @component The rule options, each explained in a line. -->
<script lang="ts">
  import type { Rules } from "../../api/types";
  import { isTarget, STANDARD_RULES, TARGETS } from "../../settings/choices";
  import Choice from "../../ui/Choice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { HOUSE_RULES, isOn, RULE_NAMES } from "./ruleWords";

  let { rules = $bindable() }: { rules: Rules } = $props();
  const id = $props.id();

  const USUAL_TARGETS = [50, 75, 100, 150].map((value) => ({ value, label: String(value) }));

  let typed = $derived(String(rules.target));
  const valid = $derived(isTarget(Number(typed)));

  function type(text: string) {
    typed = text;
    if (valid) rules = { ...rules, target: Number(text) };
  }

  function pick(target: number) {
    rules = { ...rules, target };
  }
</script>

<div class="target">
  <Choice label={t("rule-target")} options={USUAL_TARGETS} bind:value={() => rules.target, pick} />
  <input
    type="text"
    inputmode="numeric"
    maxlength="5"
    name="target"
    aria-label={t("rule-target.other")}
    aria-describedby={id}
    aria-invalid={!valid}
    bind:value={() => typed, type}
    onblur={() => (typed = String(rules.target))}
  />
  <p {id} class={["soft", { wrong: !valid }]} aria-live="polite">
    {valid ? t("game-goal", { target: rules.target }) : t("rule-target.wrong", TARGETS)}
  </p>
</div>
{#each RULE_NAMES as name (name)}
  <Switch
    label={t(`rule-${name}`)}
    hint={t(`rule-${name}.hint`)}
    bind:checked={
      () => isOn(rules, name),
      (on) => (rules = { ...rules, [name]: (on ? HOUSE_RULES : STANDARD_RULES)[name] })
    }
  />
{/each}

<style>
  .target {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4em;
    align-items: end;
    gap: 6px;
  }
  .target input {
    min-height: 50px;
    padding-inline: 0;
    font-weight: 800;
    text-align: center;
  }
  p {
    grid-column: 1 / -1;
  }
  .wrong {
    color: var(--bad);
  }
</style>
