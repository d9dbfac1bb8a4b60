<!-- @component The best of what was earned, in one line. A tap shows all of it. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import type { State } from "../../../api/types";
  import { panels } from "../../../ui/panels.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import type { Earned } from "../parts/types";
  import Badge from "./Badge.svelte";

  /** `game` is given once it has ended, for what it counted for. */
  let { earned, game }: { earned: Earned; game?: State } = $props();

  const { achievements, records, before, after } = $derived(earned);
  const first = $derived(achievements[0]);
  const rose = $derived(before.level < after.level);
  const headline = $derived.by(() => {
    if (rose) return t("xp-level.new", { level: after.level });
    if (achievements.length > 1) return t("achievements-new", { count: achievements.length });
    if (first) return t("earned.one", { name: t(`achievement-${first.id}`) });
    return records.length ? t("record-new") : t("earned.xp");
  });
</script>

<button
  type="button"
  class={{ notable: rose || first || records.length }}
  data-action="earned"
  onclick={() => panels.open("earned", { earned, game })}
>
  {#if first}
    <Badge id={first.id} tier={first.tier} size={32} />
  {:else}
    <Sparkles size={20} color="var(--gold)" />
  {/if}
  <b>{headline}</b>
  {#if after.xp > before.xp}<span>{t("xp-gain", { xp: after.xp - before.xp })}</span>{/if}
  <ChevronRight size={18} />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--target);
    padding: 2px 6px 2px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.9375em;
    font-weight: 800;
    line-height: 1.1;
    text-align: start;
  }
  .notable {
    background: radial-gradient(ellipse at 0 50%, var(--gold-soft), transparent) var(--sunken);
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.5);
  }
  b {
    flex: 1;
    font-weight: inherit;
  }
  span {
    color: var(--gold);
    white-space: nowrap;
  }
</style>
