<!-- @component An option with two values. "On" always means the house rule. -->
<script lang="ts">
  import { STANDARD_RULES } from "../../api/rules";
  import type { Rules } from "../../api/types";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { RULE_FIGURES, tableFigures } from "./ruleWords";

  interface Props {
    name: keyof Rules;
    rules: Rules;
    onchange: (change: Partial<Rules>) => void;
  }
  let { name, rules, onchange }: Props = $props();

  const usual = $derived(STANDARD_RULES[name]);
  const unusual = $derived(name === "tie" ? "play_on" : !usual);
</script>

<Switch
  label={t(`rule-${name}`)}
  hint={t(`rule-${name}.hint`, { ...RULE_FIGURES, ...tableFigures(rules) })}
  bind:checked={() => rules[name] !== usual, (on) => onchange({ [name]: on ? unusual : usual })}
/>
