<!-- @component Marks a mistake by its shape, for those who cannot tell its colour. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
</script>

<span><TriangleAlert size="1.15em" strokeWidth={2.75} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    color: var(--bad);
    vertical-align: -0.2em;
  }
</style>
