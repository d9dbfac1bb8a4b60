<!-- @component A suit's pip in its own colour, on white as on a card. -->
<script lang="ts">
  import { suitName } from "../../board/cards/cards";
  import Pip from "../../board/cards/Pip.svelte";

  let { suit }: { suit: string } = $props();
</script>

<span style:color="var(--suit-{suit})" role="img" aria-label={suitName(suit)}><Pip {suit} /></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 0.3em;
    background: #fff;
  }
</style>
