<!-- @component A sign that a box has more to scroll to. It stands on the top edge of its parent. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { inNextFrame } from "./nextFrame";

  let { of: box }: { of: HTMLElement | undefined } = $props();

  /** In pixels. An overflow this small is only padding, and gets no sign. */
  const PADDING = 16;

  let more = $state(false);

  function watch(box: HTMLElement) {
    const look = () => (more = box.scrollHeight - box.scrollTop - box.clientHeight > PADDING);
    // In WebKit, measuring a new box can resize it.
    const again = inNextFrame(look);
    const sizes = new ResizeObserver(again.ask);
    const observe = () => {
      sizes.disconnect();
      for (const each of [box, ...box.children]) sizes.observe(each);
    };
    const children = new MutationObserver(observe);
    observe();
    children.observe(box, { childList: true });
    box.addEventListener("scroll", look);
    return () => {
      sizes.disconnect();
      children.disconnect();
      again.cancel();
      box.removeEventListener("scroll", look);
    };
  }

  $effect(() => box && watch(box));
</script>

{#if more}<span data-more-below><ChevronDown size={18} strokeWidth={3} /></span>{/if}

<style>
  span {
    position: absolute;
    bottom: calc(100% + 3px);
    right: 2px;
    z-index: 2;
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--text);
    box-shadow: 0 0 8px 2px var(--surface);
    color: var(--surface);
    pointer-events: none;
  }
</style>
