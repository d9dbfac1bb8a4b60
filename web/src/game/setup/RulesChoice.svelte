<!-- @component The table, the named sets of rules, and under them the single options. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { tick } from "svelte";
  import type { Rules } from "../../api/types";
  import { t } from "../../ui/words/words.svelte";
  import { RulesDraft } from "./draft.svelte";
  import OwnRules from "./OwnRules.svelte";
  import RuleOptions from "./RuleOptions.svelte";
  import RuleSets from "./RuleSets.svelte";
  import { rulesTitle } from "./ruleWords";
  import TableChoice from "./TableChoice.svelte";

  interface Props {
    rules: Rules;
    /** All of it is behind one row, which names the rules in force. */
    folded?: boolean;
  }
  let { rules = $bindable(), folded = false }: Props = $props();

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

  /** The row may be the last thing in sight, so what it opens is scrolled into view. */
  async function toggle(event: MouseEvent) {
    event.preventDefault();
    unfolded = !unfolded;
    await tick();
    if (unfolded) fold.scrollIntoView();
  }
</script>

{#snippet ownRules()}
  <OwnRules {draft} {check} ondelete={() => fold.querySelector("summary")?.focus()} />
{/snippet}

<div class={["choice", { folded: folded && !unfolded }]} data-rules-choice>
  <TableChoice {draft} />
  {#if !folded}<RuleSets {draft} />{/if}
  <details bind:this={fold} bind:open={unfolded}>
    <summary onclick={toggle}>
      {#if folded}
        <span class="named">
          <b><bdi>{draft.impossible ? t("rules-choice.impossible") : rulesTitle(rules)}</bdi></b>
          <span class="soft">{t("rules-target", { target: rules.target })}</span>
        </span>
      {:else}
        {t("rules-choice.more")}
      {/if}
      <ChevronDown size={20} />
    </summary>
    <div class="options">
      {#if folded}<RuleSets {draft} hideLabel />{/if}
      <RuleOptions {draft} />
      {#if folded}{@render ownRules()}{/if}
    </div>
  </details>
  {#if !folded}{@render ownRules()}{/if}
</div>

<style>
  .choice,
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  /* A phone on its side has no height for another row, so the table and the rules share one. */
  @media (height < 420px) and (width >= 540px) {
    .folded {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      align-items: start;
    }
    .folded > :global([data-table-choice] legend) {
      position: absolute;
      clip-path: inset(50%);
    }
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
  .named {
    display: grid;
    padding-block: 6px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .named b {
    font-weight: 900;
  }
  .named .soft {
    font-weight: 500;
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
