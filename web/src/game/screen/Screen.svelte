<!-- @component The whole window, as the room for a board: it measures itself, and sizes the words. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";
  import { layoutFor, type Layout } from "../../board/model/layout";
  import { settings } from "../../settings/settings.svelte";
  import { notices } from "../../ui/notices.svelte";
  import { panels } from "../../ui/panels.svelte";

  interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
    children: Snippet<[Layout]>;
    /** How many seats the board has, which decides how many cards a hand needs room for. */
    seats: number;
  }
  let { children, seats, ...rest }: Props = $props();

  let width = $state(innerWidth);
  let height = $state(innerHeight);
  const crowding = $derived({
    notices: notices.height,
    textSize: settings.textSize,
    panel: panels.beside,
  });
  const layout = $derived(layoutFor(width, height, settings.cardSize, crowding, seats));

  $effect(() => void (panels.room = { ...layout.panel, top: notices.height }));
</script>

<div
  {...rest}
  class={["screen", { "side-panel": panels.beside && layout.side }, rest.class]}
  style:--side-width="{layout.side}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--unit-scale={layout.unit}
  style:--largest-text="{layout.largestText}px"
  style:padding-top="{notices.height}px"
>
  {@render children(layout)}
</div>

<style>
  .screen {
    --u: calc(var(--unit-scale) * 1px);
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: flex;
    overflow: clip;
    outline: none;
    font-size: clamp(13px, 0.45rem + 6 * var(--u) * var(--text-scale), var(--largest-text));
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  /* The panel takes the score sheet's place. A table that is centred for want of one moves over. */
  .side-panel:not(:has(:global([data-side]))) > :global(*) {
    margin-inline: calc(var(--side-width) / -2) calc(var(--side-width) / 2);
  }
</style>
