<!-- @component What is said just above the hand. -->
<script lang="ts">
  import { note } from "../note.svelte";

  /** Whether the note stands clear of the row of tools, which spans an upright screen. */
  let { clear }: { clear: boolean } = $props();
</script>

<div class={["anchor", { clear }]}>
  <div class="above">
    {#key note.text}{#if note.text}<p data-note>{note.text}</p>{/if}{/key}
  </div>
</div>

<style>
  .anchor {
    position: relative;
    z-index: 4;
    grid-area: hand;
    pointer-events: none;
  }
  .clear {
    grid-area: dock;
  }
  .above {
    position: absolute;
    inset: auto 0 calc(100% + 2px);
    display: flex;
    justify-content: center;
    font-size: 1.1em;
  }
  p {
    display: grid;
    align-items: center;
    padding: 0.5em 1em;
    border-radius: 1.1em;
    background: #fffaf0;
    box-shadow: 0 4px 16px rgb(0 0 0 / 0.45);
    color: #1c1a14;
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
    animation: rise 0.18s var(--ease);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }
</style>
