<!-- @component The player's level and its bar. With `before`, it shows what has just been gained. -->
<script lang="ts">
  import { t } from "../../../ui/words/words.svelte";
  import Meter from "../parts/Meter.svelte";
  import type { Bar } from "../parts/types";

  let { bar, before }: { bar: Bar; before?: Bar } = $props();

  const share = (xp: number) => Math.max(0, xp - bar.start) / (bar.end - bar.start);
  const rose = $derived(before !== undefined && before.level < bar.level);
</script>

<div class={["xp", { rose }]} data-xp={bar.xp}>
  <span class="level" aria-hidden="true">{bar.level}</span>
  <strong>{t(rose ? "xp-level.new" : "xp-level", { level: bar.level })}</strong>
  {#if before}
    <strong class="gain">{t("xp-gain", { xp: bar.xp - before.xp })}</strong>
  {:else}
    <span class="soft">{t("xp-towards", { xp: bar.xp, end: bar.end })}</span>
  {/if}
  <div class="bar"><Meter share={share(bar.xp)} from={share(before?.xp ?? 0)} height={10} /></div>
</div>

<style>
  .xp {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 10px;
    text-align: start;
  }
  .level {
    display: grid;
    grid-row: span 2;
    place-items: center;
    min-width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
    background: var(--sunken);
    box-shadow: inset 0 0 0 3px var(--gold);
    color: var(--gold);
    font-size: 1.125rem;
    font-weight: 900;
  }
  .rose .level {
    background: var(--gold);
    box-shadow: 0 0 14px var(--gold-deep);
    color: var(--on-gold);
    animation: swell 0.9s var(--ease);
  }
  .gain {
    color: var(--gold);
  }
  .bar {
    grid-column: 2 / -1;
  }
  @keyframes swell {
    40% {
      scale: 1.3;
    }
  }
</style>
