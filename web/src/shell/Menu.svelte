<script lang="ts">
  import { features, type MenuEntry } from "../game/features";
  import Slot from "../game/Slot.svelte";
  import Panel from "../ui/Panel.svelte";
  import { panels } from "../ui/panels.svelte";
  import { t } from "../ui/words/words.svelte";

  const FIRST_LINE_ORDER = 50;

  const entries = $derived(
    features
      .flatMap((feature) => feature.menu ?? [])
      .filter((entry) => entry.when?.() ?? true)
      .sort((a, b) => a.order - b.order),
  );

  function choose({ panel, run }: MenuEntry) {
    if (panel) return panels.open(panel);
    panels.closeAll();
    run?.();
  }
</script>

{#snippet group(kind: string, shown: MenuEntry[])}
  <ul class={kind}>
    {#each shown as entry (entry.label)}
      <li>
        <button type="button" data-menu={entry.panel ?? entry.label} onclick={() => choose(entry)}>
          <entry.icon size={kind === "tiles" ? 26 : 20} />
          {t(entry.label)}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<Panel title={t("menu")}>
  <Slot name="menu" props={{}} />
  {@render group(
    "tiles",
    entries.filter((entry) => entry.order < FIRST_LINE_ORDER),
  )}
  {@render group(
    "rows",
    entries.filter((entry) => entry.order >= FIRST_LINE_ORDER),
  )}
</Panel>

<style>
  ul {
    display: grid;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    display: grid;
    align-items: center;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    font-size: 0.875rem;
    line-height: 1.15;
  }
  .tiles {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(5.5rem, 30%)), 1fr));
    gap: 8px;
  }
  .tiles button {
    justify-items: center;
    align-content: center;
    gap: 6px;
    min-height: clamp(68px, 12.5vh, 92px);
    padding: 6px 2px;
    background: var(--raised);
    font-weight: 800;
  }
  .tiles :global(svg) {
    color: var(--gold);
  }
  .rows {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(8rem, 40%)), 1fr));
    margin: -6px 0;
  }
  .rows button {
    grid-template-columns: auto 1fr;
    gap: 8px;
    min-height: var(--target);
    padding: 0 6px;
    font-weight: 700;
    text-align: start;
  }
  .rows :global(svg) {
    color: var(--text-soft);
  }
  @media (height < 420px) and (width > 520px) {
    .tiles {
      grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    }
    .rows {
      grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    }
  }
  @media (hover: hover) {
    ul button:hover {
      background: rgb(255 255 255 / 0.14);
    }
  }
</style>
