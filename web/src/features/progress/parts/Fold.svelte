<!-- @component What most players do not need, behind one tap. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<details>
  <summary>{label}<ChevronDown size={20} /></summary>
  <div>{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: var(--target);
    padding: 0 12px;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 700;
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
    gap: 10px;
    padding-top: 10px;
  }
</style>
