<!-- @component The named sets of rules, and under them the single options. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { tick } from "svelte";
  import type { Rules } from "../../api/types";
  import { t } from "../../ui/words/words.svelte";
  import { RulesDraft } from "./draft.svelte";
  import OwnRules from "./OwnRules.svelte";
  import RuleOptions from "./RuleOptions.svelte";
  import RuleSets from "./RuleSets.svelte";

  let { rules = $bindable() }: { rules: Rules } = $props();

  const draft = new RulesDraft(
    () => rules,
    (accepted) => (rules = accepted),
  );
  let unfolded = $state(false);
  let fold: HTMLElement;

  /** Whether `rules` are what the player sees. If not, it shows them what is wrong. */
  export async function check(): Promise<boolean> {
    if (await draft.check()) return true;
    unfolded = true;
    await tick();
    const option = fold.querySelector("[data-wrong]");
    option?.querySelector<HTMLElement>("[data-remedy]")?.focus({ preventScroll: true });
    option?.querySelector(".wrong")?.scrollIntoView({ block: "center" });
    return false;
  }
</script>

<div class="choice" data-rules-choice>
  <RuleSets {draft} />
  <details bind:this={fold} bind:open={unfolded}>
    <summary>{t("rules-choice.more")}<ChevronDown size={20} /></summary>
    <div class="options"><RuleOptions {draft} /></div>
  </details>
  <OwnRules {draft} {check} ondelete={() => fold.querySelector("summary")?.focus()} />
</div>

<style>
  .choice,
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  details {
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 48px;
    padding: 0 12px;
    border-radius: inherit;
    font-weight: 700;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] summary :global(svg) {
    rotate: 180deg;
  }
  .options {
    gap: 14px;
    padding: 4px 12px 14px;
  }
  .options :global(.wrong) {
    color: var(--bad);
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
