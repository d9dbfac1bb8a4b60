<!-- @component By the button that deals: any house rules, and any doubt about the level under them. -->
<script lang="ts">
  import type { Level, Rules } from "../../api/types";
  import { houseName, levelNote, rulesTitle, tableName } from "./ruleWords";

  let { level, rules }: { level: Level; rules: Rules } = $props();

  const note = $derived(levelNote(level, rules));
</script>

{#if houseName(rules) || note}
  <p class="soft" role="status">
    <b><bdi>{rulesTitle(rules)}</bdi>{tableName(rules) && ` · ${tableName(rules)}`}.</b>
    {#if note}<span data-level-note>{note}</span>{/if}
  </p>
{/if}

<style>
  p {
    flex: 100 1 14rem;
    align-self: center;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--gold);
  }
</style>
