<script lang="ts">
  import Panel from "../controls/Panel.svelte";
  import { t } from "../words/words.svelte";
  import { features, type MenuEntry } from "./features";
  import { panels } from "./panels.svelte";
  import Slot from "./Slot.svelte";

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

<Panel title={t("menu")}>
  <Slot name="menu" props={{}} />
  <ul>
    {#each entries as entry (entry.label)}
      <li>
        <button type="button" data-menu={entry.panel ?? entry.label} onclick={() => choose(entry)}>
          <entry.icon size={24} />
          {t(entry.label)}
        </button>
      </li>
    {/each}
  </ul>
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(5.5rem, 23%)), 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    display: grid;
    place-items: center;
    grid-template-rows: auto minmax(2.3em, auto);
    align-content: center;
    gap: 2px;
    width: 100%;
    height: 100%;
    min-height: clamp(64px, 13vh, 96px);
    padding: 10px 4px 2px;
    border-radius: 14px;
    background: var(--raised);
    font-size: 0.875rem;
    font-weight: 800;
    line-height: 1.15;
  }
  button :global(svg) {
    color: var(--gold);
  }
  button:hover {
    background: rgb(255 255 255 / 0.14);
  }
</style>
