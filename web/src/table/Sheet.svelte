<!-- @component What lies on the table between hands and after the game. The menu stays in reach. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  interface Props extends HTMLAttributes<HTMLElement> {
    heading: string;
    footer: Snippet;
  }
  let { heading, footer, children, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="room">
  <section aria-labelledby={id} data-sheet {...rest}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="body" tabindex="0" role="group" aria-labelledby={id}>
      <h2 {id}>{heading}</h2>
      {@render children?.()}
    </div>
    <div class="foot">{@render footer()}</div>
  </section>
</div>

<style>
  .room {
    --target: 44px;
    position: absolute;
    inset: calc(12 * var(--u) + max(44px, 31 * var(--u))) 6px 6px;
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: 1rem;
    container: room / size;
  }
  section {
    display: flex;
    flex-direction: column;
    width: min(100%, max(34rem, 400 * var(--u)));
    max-height: 100%;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
    font-size: max(1rem, 12 * var(--u));
    animation: rise 0.3s var(--ease);
  }
  .body {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.7em;
    padding: clamp(10px, 3cqh, 1.4em) clamp(12px, 4cqw, 1.6em) 8px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    border-radius: inherit;
    outline-offset: -3px;
  }
  h2 {
    color: var(--gold);
    font-size: 1.45em;
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .foot {
    display: grid;
    padding: 6px clamp(12px, 4cqw, 1.6em) clamp(10px, 3cqh, 1.4em);
  }
  @container room (height < 340px) and (width > 500px) {
    section {
      flex-direction: row;
      width: min(100%, 48rem);
    }
    .body {
      flex: 1;
      gap: 0.4em;
      padding: 8px 12px;
    }
    h2 {
      font-size: 1.1em;
    }
    .foot {
      align-items: end;
      width: max(124px, 6.5em);
      padding: 10px 10px 10px 0;
    }
    .foot :global(button) {
      padding-inline: 8px;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 20px;
    }
  }
</style>
