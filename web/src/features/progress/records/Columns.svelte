<!-- @component Blocks in as many columns as fit. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    margin-bottom: -10px;
    columns: 17rem;
    column-gap: 10px;
  }
  div > :global(*) {
    margin-bottom: 10px;
    break-inside: avoid;
  }
</style>
