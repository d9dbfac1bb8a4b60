<!-- @component The frame of every dialog: a title, a close button, a body that scrolls, a footer. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import Button from "./Button.svelte";
  import MoreBelow from "./MoreBelow.svelte";
  import { panels } from "./panels.svelte";
  import { t } from "./words/words.svelte";

  interface Props {
    title: string;
    /** One that is `beside` the cards covers neither the hand nor the trick. */
    size?: "small" | "normal" | "wide" | "whole" | "beside";
    /** Keeps its full height, so that it does not jump as its content changes. */
    tall?: boolean;
    /** Buttons between the title and the close button. */
    actions?: Snippet;
    /** Stays in view above the body. */
    top?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }
  let { title, size = "normal", tall = false, actions, top, footer, children }: Props = $props();
  const id = $props.id();
  let body = $state<HTMLElement>();

  const room = $derived(size === "beside" ? panels.room : undefined);

  $effect(() => {
    if (size !== "beside") return;
    panels.beside = true;
    return () => (panels.beside = false);
  });

  function takeFocus(dialog: HTMLElement) {
    (dialog.querySelector<HTMLElement>("[data-autofocus]") ?? dialog).focus();
  }
</script>

<div
  class={["panel", size, { tall }]}
  role="dialog"
  aria-labelledby={id}
  tabindex="-1"
  data-beside={room && ""}
  style:--room-top={room && `${room.top}px`}
  style:--room-width={room && `${room.width}px`}
  style:--room-height={room && `${room.height}px`}
  {@attach takeFocus}
>
  <div class="head">
    <h2 {id}>{title}</h2>
    {@render actions?.()}
    <Button kind="quiet" icon={X} aria-label={t("close")} onclick={() => panels.close()} />
  </div>
  {@render top?.()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div bind:this={body} class="body" tabindex="0" role="group" aria-labelledby={id}>
    {@render children()}
  </div>
  <div class="edge"><MoreBelow of={body} /></div>
  {#if footer}<div class="foot">{@render footer()}</div>{/if}
</div>

<style>
  .panel {
    --pad: clamp(14px, 4vw, 24px);
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, 34rem);
    max-height: min(100%, 52rem);
    overflow: hidden auto;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
    overflow-wrap: break-word;
    animation: rise 0.2s var(--ease);
  }
  .small {
    width: min(100%, 25rem);
  }
  .wide {
    width: min(100%, 54rem);
  }
  .whole {
    width: min(100%, max(54rem, 185dvh));
    max-height: 100%;
  }
  .tall {
    height: 100%;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 8px 8px 4px var(--pad);
  }
  .beside {
    --pad: 10px;
    position: fixed;
    top: calc(env(safe-area-inset-top) + var(--room-top) + 3px);
    right: calc(env(safe-area-inset-right) + 3px);
    width: calc(var(--room-width) - 6px);
    height: calc(var(--room-height) - 6px);
    max-height: none;
    border-radius: 14px;
    box-shadow: 0 0 0 1px rgb(242 199 92 / 0.4);
    animation: none;
  }
  .beside .head {
    gap: 2px;
    padding: 2px 2px 0 var(--pad);
  }
  .beside h2 {
    font-size: 1.05rem;
  }
  .beside .body {
    padding-top: 0;
    scroll-padding-top: 0;
  }
  /* Down the side of a large screen, the buttons stay near their question. */
  .beside:has(.foot) .body {
    max-height: 15rem;
  }
  .beside .foot {
    gap: 6px;
    padding-block: 6px;
  }
  .beside .foot > :global(*) {
    flex: 1 1 auto;
    padding-inline: 8px;
  }
  h2 {
    flex: 1;
    min-width: 0;
    font-size: 1.3rem;
    font-weight: 900;
    line-height: 1.15;
  }
  .body {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 16px;
    position: relative;
    min-height: 56px;
    padding: 6px var(--pad) var(--pad);
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-top: 56px;
    outline-offset: -3px;
  }
  .edge {
    position: relative;
    margin-inline: 6px;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px var(--pad);
    border-top: 1px solid var(--line);
  }
  @media (width < 480px) {
    .foot > :global(*) {
      flex: 1 1 auto;
    }
  }
  @media (height < 420px) {
    .head {
      padding-block: 2px 0;
    }
    .foot {
      padding-block: 6px;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 16px;
    }
  }
</style>
