<!-- @component What lies on the table between hands and after the game. The menu stays in reach. -->
<script lang="ts" module>
  /** Milliseconds within which a second press of a key is the same gesture as the first. */
  export const DOUBLE_PRESS = 700;
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";
  import MoreBelow from "../../ui/MoreBelow.svelte";

  interface Props extends HTMLAttributes<HTMLElement> {
    heading: string;
    /** What the features add: beside the score on a wide screen, and under it on a tall one. */
    more: Snippet;
    footer: Snippet;
    /** For this many milliseconds a key presses no button: it was meant for what was here before. */
    ignoreKeysFor: number;
  }
  let { heading, more, footer, ignoreKeysFor, children, ...rest }: Props = $props();
  const id = $props.id();

  const shown = performance.now();
  let body = $state<HTMLElement>();

  function ignoreEarlyKey(event: MouseEvent) {
    // A key's click has a detail of 0.
    if (!event.detail && performance.now() - shown < ignoreKeysFor) event.stopPropagation();
  }
</script>

<div class="room">
  <section aria-labelledby={id} data-sheet onclickcapture={ignoreEarlyKey} {...rest}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="body" bind:this={body} tabindex="0" role="group" aria-labelledby={id}>
      <div class="score">
        <h2 {id}>{heading}</h2>
        {@render children?.()}
      </div>
      <div class="more">{@render more()}</div>
    </div>
    <div class="foot">
      <MoreBelow of={body} />
      {@render footer()}
    </div>
  </section>
</div>

<style>
  .room {
    --target: 44px;
    position: absolute;
    inset: calc(10 * var(--u) + max(44px, 31 * var(--u))) 6px 6px;
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: max(1rem, 11 * var(--u));
    container: room / size;
  }
  section {
    --across: clamp(10px, 3cqw, 1.6em);
    --down: clamp(8px, 2cqh, 1.4em);
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, 32em);
    max-height: 100%;
    overflow: clip;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
    animation: rise 0.3s var(--ease);
  }
  .body,
  .score,
  .more {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.5em;
  }
  .body {
    position: relative;
    padding: var(--down) var(--across) 14px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    border-radius: inherit;
    outline-offset: -3px;
  }
  h2 {
    color: var(--gold);
    font-size: clamp(1.1em, 4.4cqh, 1.6em);
    font-weight: 900;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .foot {
    position: relative;
    display: grid;
    padding: 0 var(--across) var(--down);
    background: var(--surface);
    box-shadow: 0 -6px 8px 2px var(--surface);
  }
  /* On a phone the main button stays under the thumb, whatever arrives late above it. */
  @container room (width < 480px) and (aspect-ratio < 1) {
    section {
      align-self: end;
    }
  }
  @container room (aspect-ratio > 1.3) and (width > 26em) {
    section:has(.more > :global(*)) {
      width: min(100%, 54em);
    }
    .body:has(.more > :global(*)) {
      grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
      align-items: center;
      gap: var(--across);
    }
    .score {
      position: sticky;
      inset-block: 0;
    }
    .foot {
      grid-template-columns: minmax(0, 24em);
      justify-content: center;
    }
  }
  @container room (height < 340px) and (width > 26em) {
    section {
      --across: 10px;
      --down: 6px;
      height: 100%;
    }
    .body {
      flex: 1;
      grid-auto-rows: auto;
      grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
      padding-bottom: var(--down);
    }
    .score {
      display: flex;
      flex-direction: column;
      align-self: start;
      min-height: calc(100cqh - 2 * var(--down));
      gap: 2px;
    }
    .score > :global(:is(ul, ol)) {
      flex: 1;
    }
    .more {
      align-self: start;
      padding-bottom: 56px;
      font-size: 0.9em;
    }
    section:has(.foot > :global(p)) .more {
      padding-bottom: 92px;
    }
    .foot {
      position: absolute;
      inset: auto 0 0 53.5%;
      grid-template-columns: minmax(0, 1fr);
      padding-left: 4px;
    }
    .foot :global(button) {
      min-height: 44px;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 20px;
    }
  }
</style>
