<!-- @component A heading that opens on a tap. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    open?: boolean;
    children: Snippet;
  }
  let { label, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary>{label}<ChevronDown size={20} /></summary>
  <div>{@render children()}</div>
</details>

<style>
  details {
    border-radius: var(--radius);
    background: var(--raised);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: var(--target);
    padding: 0 12px;
    border-radius: inherit;
    font-weight: 800;
    line-height: 1.15;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary > :global(svg) {
    rotate: 180deg;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 0 12px 12px;
    font-size: 0.9rem;
  }
</style>
