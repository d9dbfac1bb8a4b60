<!-- @component Above the buttons of a shared game's result: how the next game stands. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<p role="status" data-rematch>{@render children()}</p>

<style>
  p {
    padding-bottom: 4px;
    font-size: max(0.75rem, 0.875em);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
