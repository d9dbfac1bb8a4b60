<!-- @component A seat's portrait, `size` pixels wide or else `--portrait`. -->
<script lang="ts">
  import portraits from "virtual:portraits";
  import Pip from "../cards/Pip.svelte";

  let { seat, size }: { seat: number; size?: number } = $props();

  const BACKDROPS = ["#fbf3dc", "#ffe0a3", "#bfe3e6", "#f6c9cf"];
</script>

<span class="portrait" style:--portrait={size && `${size}px`} style:background={BACKDROPS[seat]}>
  {#if portraits[seat]}
    <img src={portraits[seat]} alt="" draggable="false" />
  {:else}
    <Pip suit="H" />
  {/if}
</span>

<style>
  .portrait {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    overflow: hidden;
    border-radius: 50%;
    box-shadow:
      0 0 0 0.04em rgb(255 255 255 / 0.85),
      0 0.06em 0.18em rgb(0 0 0 / 0.5);
    color: #c8102e;
    font-size: var(--portrait, 36px);
    vertical-align: middle;
  }
  .portrait :global(svg) {
    margin-top: 0.08em;
    font-size: 0.52em;
  }
  img {
    position: absolute;
    top: -0.03em;
    left: -0.1em;
    width: 1.14em;
    height: 1.14em;
  }
</style>
