<!--
@component
A suit's sign, one em wide. It is drawn because a phone may show the character as an emoji.
-->
<script lang="ts">
  import { OUTLINES } from "./pips";

  let { suit }: { suit: string } = $props();
</script>

<svg viewBox="-500 -500 1000 1000" aria-hidden="true"><path d={OUTLINES[suit]} /></svg>

<style>
  svg {
    width: 1em;
    height: 1em;
    fill: currentColor;
    vertical-align: -0.12em;
  }
</style>
