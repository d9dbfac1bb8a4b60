<!-- @component The rule options, each explained in a line. -->
<script lang="ts">
  import type { Rules } from "../../api/types";
  import { isTarget, STANDARD_RULES, TARGETS } from "../../settings/choices";
  import Choice from "../../ui/Choice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { HOUSE_RULES, isOn, RULE_NAMES } from "./ruleWords";

  interface Props {
    rules: Rules;
    /** What is in the target's box while it is no target. `rules` keeps the one from before. */
    mistyped: string | null;
  }
  let { rules = $bindable(), mistyped = $bindable() }: Props = $props();
  const id = $props.id();

  const USUAL_TARGETS = [50, 75, 100, 150].map((value) => ({ value, label: String(value) }));

  const valid = $derived(mistyped === null);
  let box: HTMLElement;
  /** On the way to 2000 the box holds 2, 20 and 200, and none of them is meant. */
  let beforeTyping = rules.target;

  function type(text: string) {
    const meant = /^\s*\d+\s*$/.test(text) && isTarget(Number(text));
    mistyped = meant ? null : text;
    rules = { ...rules, target: meant ? Number(text) : beforeTyping };
  }

  function pick(target: number) {
    mistyped = null;
    rules = { ...rules, target };
  }

  /** Brings the target's box, and what is wrong with it, into view. */
  export function showTarget() {
    box.focus({ preventScroll: true });
    box.parentElement?.scrollIntoView({ block: "center" });
  }
</script>

<div class="target">
  <Choice
    label={t("rule-target")}
    options={USUAL_TARGETS}
    bind:value={() => (valid ? rules.target : NaN), pick}
  />
  <input
    bind:this={box}
    type="text"
    inputmode="numeric"
    maxlength="5"
    name="target"
    aria-label={t("rule-target.other")}
    aria-describedby={id}
    aria-invalid={!valid}
    bind:value={() => mistyped ?? String(rules.target), type}
    onfocus={() => (beforeTyping = rules.target)}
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
