<!-- @component The entries that the features list in one place: tiles, rows, or one bar. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { panels } from "../ui/panels.svelte";
  import { t } from "../ui/words/words.svelte";
  import { features, type MenuEntry, type Place } from "./features";

  let { under, look = "rows" }: { under: Place; look?: "tiles" | "rows" | "bar" } = $props();

  const entries = $derived(
    features
      .flatMap((feature) => feature.menu ?? [])
      .filter((entry) => entry.under.includes(under) && (entry.when?.() ?? true))
      .sort((a, b) => a.order - b.order),
  );

  function choose({ panel, props, run }: MenuEntry) {
    if (panel) return panels.open(panel, props?.());
    panels.closeAll();
    run?.();
  }
</script>

{#if entries.length}
  <ul class={look} data-entries={under}>
    {#each entries as entry (entry.label)}
      <li>
        <button type="button" data-menu={entry.panel ?? entry.label} onclick={() => choose(entry)}>
          <entry.icon size={look === "tiles" ? 28 : 20} />
          <span>{t(entry.label)}</span>
          {#if look === "rows" && entry.panel}<ChevronRight size={18} />{/if}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    display: grid;
    align-items: center;
    width: 100%;
    height: 100%;
    min-height: var(--target);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.875rem;
    font-weight: 800;
    line-height: 1.15;
  }
  button > :global(svg:first-child) {
    color: var(--gold);
  }
  .tiles {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(5.75rem, 30%)), 1fr));
    gap: 8px;
  }
  .tiles button,
  .bar button {
    justify-items: center;
    align-content: center;
  }
  .tiles button {
    gap: 6px;
    min-height: clamp(76px, 15vh, 104px);
    padding: 6px 4px;
  }
  .rows {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
  }
  .rows button {
    grid-template-columns: auto 1fr auto;
    gap: 10px;
    padding: 4px 8px 4px 12px;
    font-size: 0.9375rem;
    text-align: start;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
  }
  .bar li {
    flex: 1 1 0;
  }
  .bar button {
    gap: 2px;
    padding: 4px;
    font-size: 0.75rem;
  }
  @media (hover: hover) {
    button:hover {
      background: rgb(255 255 255 / 0.14);
    }
  }
</style>
