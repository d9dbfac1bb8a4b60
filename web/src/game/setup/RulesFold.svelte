<!-- @component The rule options, folded under a line that says whether they are the standard ones. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { tick } from "svelte";
  import type { Rules } from "../../api/types";
  import { isStandard } from "../../settings/choices";
  import { t } from "../../ui/words/words.svelte";
  import RuleOptions from "./RuleOptions.svelte";

  let { rules = $bindable() }: { rules: Rules } = $props();

  let mistyped = $state<string | null>(null);
  let unfolded = $state(false);
  let options = $state<RuleOptions>();

  /** Whether the rules are what the player typed. If not, it shows them the target. */
  export function check(): boolean {
    if (mistyped === null) return true;
    unfolded = true;
    void tick().then(() => options?.showTarget());
    return false;
  }
</script>

<details bind:open={unfolded}>
  <summary>
    <b>{t("rules-choice")}</b>
    <span>{t(isStandard(rules) ? "rules-choice.standard" : "rules-choice.own")}</span>
    <ChevronDown size={20} />
  </summary>
  <div class="rules">
    <RuleOptions bind:this={options} bind:rules bind:mistyped />
  </div>
</details>

<style>
  details {
    border-radius: var(--radius);
    background: var(--raised);
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    min-height: 48px;
    padding: 0 12px;
    border-radius: inherit;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary span {
    margin-left: auto;
    color: var(--gold);
    font-weight: 700;
  }
  [open] summary :global(svg) {
    rotate: 180deg;
  }
  .rules {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 4px 12px 14px;
  }
</style>
