<!-- @component A person's name, and one thing to do about them. -->
<script lang="ts">
  import Button from "../../ui/Button.svelte";

  let { name, action, onclick }: { name: string; action: string; onclick: () => void } = $props();
</script>

<div data-name-row>
  <b><bdi>{name}</bdi></b>
  <Button aria-label="{action}: {name}" {onclick}>{action}</Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    line-height: 1.15;
  }
  b {
    overflow-wrap: anywhere;
  }
</style>
