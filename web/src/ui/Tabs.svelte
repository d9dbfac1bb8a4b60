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

  let list: HTMLElement;
  let content: HTMLElement;

  function select(tab: T) {
    value = tab;
    if (list.getBoundingClientRect().bottom > content.getBoundingClientRect().top) {
      content.scrollIntoView();
    }
  }

  function step(event: KeyboardEvent, from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    select(tab.value);
    document.getElementById(`${id}-${value}`)?.focus();
  }
</script>

<div bind:this={list} role="tablist" aria-label={label}>
  {#each tabs as tab, n (tab.value)}
    <button
      type="button"
      role="tab"
      id="{id}-{tab.value}"
      aria-selected={tab.value === value}
      aria-controls={id}
      tabindex={tab.value === value ? 0 : -1}
      onclick={() => select(tab.value)}
      onkeydown={(event) => step(event, n)}
    >
      {tab.label}
    </button>
  {/each}
</div>
<div bind:this={content} role="tabpanel" {id} aria-labelledby="{id}-{value}">
  {@render children()}
</div>

<style>
  [role="tablist"] {
    position: sticky;
    top: -6px;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    margin-inline: -4px;
    background: var(--surface);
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
    scroll-margin-top: 8rem;
  }
  @media (width < 380px) {
    button {
      padding: 0 4px;
      font-size: 0.875rem;
    }
  }
  /* With little height, or large text, the tabs would hide what they lead to. */
  @media (height < 22em) {
    [role="tablist"] {
      position: static;
    }
  }
</style>
