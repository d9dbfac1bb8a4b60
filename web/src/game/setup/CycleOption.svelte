<!-- @component Where the cards go, hand by hand. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Ban from "@lucide/svelte/icons/ban";
  import { tick } from "svelte";
  import { explain } from "../../api/refusal";
  import { CYCLE_LENGTHS } from "../../api/rules";
  import { DIRECTIONS } from "../../settings/rules";
  import { playable } from "../../settings/tables";
  import { t } from "../../ui/words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";

  let { draft }: { draft: RulesDraft } = $props();

  const SIGNS = { left: ArrowLeft, right: ArrowRight, across: ArrowUp, none: Ban };

  const cycle = $derived(playable(draft.rules.pass_cycle, draft.rules));
  const full = $derived(cycle.length >= CYCLE_LENGTHS.max);
  const wrong = $derived(draft.wrong === "pass_cycle");
  let group: HTMLElement;

  async function remove(at: number) {
    draft.propose({ pass_cycle: cycle.filter((_, n) => n !== at) });
    await tick();
    if (group.contains(document.activeElement)) return;
    group.querySelectorAll("button")[Math.max(0, at - 1)]?.focus();
  }
</script>

<fieldset bind:this={group} data-cycle data-wrong={wrong || undefined}>
  <legend>{t("rule-pass_cycle")}</legend>
  <div class="cycle">
    {#each cycle as to, at (at)}
      {const Sign = $derived(SIGNS[to])}
      <button
        type="button"
        aria-label={t("rule-pass_cycle.remove", { hand: at + 1, to: t(`direction.${to}`) })}
        onclick={() => remove(at)}
      >
        <span>{at + 1}<Sign size={18} strokeWidth={2.5} /></span>
        {t(`direction.${to}`)}
      </button>
    {/each}
  </div>
  <p class={wrong ? "wrong" : "soft"} aria-live="polite">
    {wrong ? explain(draft.failure) : t("rule-pass_cycle.hint")}
  </p>
  <div class="more">
    {#each playable(DIRECTIONS, draft.rules) as to (to)}
      {const Sign = $derived(SIGNS[to])}
      <button
        type="button"
        aria-label={t("rule-pass_cycle.add", { to: t(`direction.${to}`) })}
        aria-disabled={full || undefined}
        data-remedy
        onclick={() => full || draft.propose({ pass_cycle: [...cycle, to] })}
      >
        <span>+<Sign size={18} strokeWidth={2.5} /></span>
        {t(`direction.${to}`)}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3.5rem, 22%), 1fr));
    gap: 2px;
    padding: 3px;
  }
  .cycle {
    min-height: 54px;
    border-radius: calc(var(--radius) + 3px);
    background: var(--sunken);
  }
  button {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 48px;
    border-radius: var(--radius);
    font-size: 0.75rem;
    font-weight: 700;
    letter-spacing: -0.01em;
    line-height: 1.1;
  }
  .cycle button {
    background: var(--gold);
    color: var(--on-gold);
  }
  .more button {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  [aria-disabled] {
    cursor: default;
    opacity: 0.5;
  }
  span {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 0.9375rem;
    font-weight: 900;
  }
  p {
    margin-block: 6px 3px;
  }
</style>
