<!-- @component The name of a table's rules, and what is unusual in them. -->
<script lang="ts">
  import type { Rules } from "../../api/types";
  import { rulesTitle, unusualRules } from "../../game/setup/ruleWords";

  let { rules }: { rules: Rules } = $props();
</script>

<p class="soft" data-table-rules>
  <b><bdi>{rulesTitle(rules)}</bdi></b>
  {#each unusualRules(rules) as rule (rule)}{` · ${rule}`}{/each}
</p>

<style>
  b {
    color: var(--gold);
  }
</style>
