<!-- @component A seat's portrait, `size` pixels wide or else `--portrait`. -->
<script lang="ts">
  import portraits from "virtual:portraits";
  import Pip from "../cards/Pip.svelte";
  import { BACKDROPS, getAvatars, type Avatar } from "../model/avatars";

  let { seat, size, of }: { seat: number; size?: number; of?: Avatar } = $props();

  const avatars = getAvatars();
  const avatar = $derived(of ?? avatars(seat));
  const drawing = $derived(portraits[typeof avatar === "object" ? avatar.face : avatar]);
</script>

<span class="portrait" style:--portrait={size && `${size}px`} style:--backdrop={BACKDROPS[seat]}>
  {#if typeof avatar === "string"}
    <svg class="initial" viewBox="0 0 10 10" aria-hidden="true">
      <text x="5" y="7">{[...avatar][0]?.toUpperCase()}</text>
    </svg>
  {:else if drawing}
    <img src={drawing} alt="" draggable="false" />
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
    background: var(--pair, var(--backdrop));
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
  .portrait .initial {
    width: 100%;
    height: 100%;
    fill: #2b1d02;
    font-size: 5.8px;
    font-weight: 900;
    text-anchor: middle;
  }
</style>
