<!-- @component The single options, each explained in a line. -->
<script lang="ts">
  import { PASS_SIZES } from "../../api/rules";
  import type { Rules } from "../../api/types";
  import { RULE_CHOICES } from "../../settings/rules";
  import { playable } from "../../settings/tables";
  import Choice from "../../ui/Choice.svelte";
  import { t } from "../../ui/words/words.svelte";
  import CycleOption from "./CycleOption.svelte";
  import type { RulesDraft } from "./draft.svelte";
  import RuleSwitch from "./RuleSwitch.svelte";
  import { hasNoEffect, tableFigures } from "./ruleWords";
  import TargetOption from "./TargetOption.svelte";
  import ValuesOption from "./ValuesOption.svelte";

  let { draft }: { draft: RulesDraft } = $props();

  const SIZES = Array.from({ length: PASS_SIZES.max - PASS_SIZES.min + 1 }, (_, n) => {
    const value = PASS_SIZES.min + n;
    return { value, label: String(value) };
  });

  const rules = $derived(draft.rules);

  function change(option: Partial<Rules>) {
    // Turning passing off hides the cycle's control, so any error in the cycle is withdrawn.
    if (option.passing === false) draft.withdraw("pass_cycle");
    draft.set(option);
  }
</script>

{#snippet switches(names: (keyof Rules)[])}
  {#each names.filter((name) => !hasNoEffect(rules, name)) as name (name)}
    <RuleSwitch {name} {rules} onchange={change} />
  {/each}
{/snippet}

{#snippet choice(name: "first_lead" | "moon")}
  <div class={name}>
    <Choice
      label={t(`rule-${name}`)}
      hint={t(`rule-${name}-${rules[name]}.hint`, tableFigures(rules))}
      options={RULE_CHOICES[name].map((value) => ({
        value,
        label: t(`rule-${name}-${value}.short`, tableFigures(rules)),
      }))}
      bind:value={() => rules[name], (value) => change({ [name]: value })}
    />
  </div>
{/snippet}

<TargetOption {draft} />

<h3>{t("rule-group.pass")}</h3>
{@render switches(["passing"])}
{#if rules.passing}
  <Choice
    label={t("rule-pass_size")}
    options={SIZES}
    bind:value={() => rules.pass_size, (pass_size) => change({ pass_size })}
  />
{/if}
<!-- A cycle that the table cannot play is refused even with no passing, so it must be in reach. -->
{#if rules.passing || !playable(rules.pass_cycle, rules).length}<CycleOption {draft} />{/if}

<h3>{t("rule-group.play")}</h3>
{@render choice("first_lead")}
{@render switches([
  "points_on_first_trick",
  "hearts_any_time",
  "queen_breaks_hearts",
  "queen_locked",
])}

<h3>{t("rule-group.score")}</h3>
<ValuesOption {draft} />
{@render switches(["jack_of_diamonds"])}
{@render choice("moon")}
{@render switches(["sun", "no_trick_bonus"])}

<h3>{t("rule-group.end")}</h3>
{@render switches(["exact_target_halves", "tie"])}

<style>
  h3 {
    margin-bottom: -6px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  /* Where four options do not fit in a row, they go in two rows of two. */
  .first_lead :global(label) {
    flex-basis: calc((24rem - 100%) * 999);
    min-width: 22%;
    max-width: calc(50% - 1px);
  }
</style>
