<!-- @component Tabs, over the content of the chosen one. -->
<script lang="ts" generics="T extends string">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    tabs: readonly { value: T; label: string }[];
    value: T;
    children: Snippet;
  }
  let { label, tabs, value = $bindable(), children }: Props = $props();
  const id = $props.id();

  function step(event: KeyboardEvent, from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    value = tab.value;
    document.getElementById(`${id}-${value}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab, n (tab.value)}
    <button
      type="button"
      role="tab"
      id="{id}-{tab.value}"
      aria-selected={tab.value === value}
      aria-controls={id}
      tabindex={tab.value === value ? 0 : -1}
      onclick={() => (value = tab.value)}
      onkeydown={(event) => step(event, n)}
    >
      {tab.label}
    </button>
  {/each}
</div>
<div role="tabpanel" {id} aria-labelledby="{id}-{value}">{@render children()}</div>

<style>
  [role="tablist"] {
    display: flex;
    flex-wrap: wrap;
    box-shadow: inset 0 -1px var(--line);
  }
  button {
    flex: 1 1 auto;
    min-height: var(--target);
    padding: 0 8px;
    border-bottom: 3px solid transparent;
    color: var(--text-soft);
    font-weight: 800;
    outline-offset: -3px;
  }
  [aria-selected="true"] {
    border-color: var(--gold);
    color: var(--gold);
  }
  [role="tabpanel"] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
</style>
