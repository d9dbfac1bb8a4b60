<!-- @component What is said just above the hand. It lies over the player's own plate, clear of the trick. -->
<script lang="ts">
  import { clearNote, note } from "../note.svelte";

  /** On an upright screen the plate shares its row with the tools. */
  let { docked }: { docked: boolean } = $props();
</script>

<div class={{ docked }} role="presentation" onclick={clearNote}>
  {#key note.text}{#if note.text}<p data-note>{note.text}</p>{/if}{/key}
</div>

<style>
  div {
    position: relative;
    z-index: 4;
    grid-area: near;
    pointer-events: none;
  }
  .docked {
    grid-area: dock;
    width: calc(100% - var(--tools-width));
  }
  p {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    align-items: center;
    min-height: 100%;
    padding: 0.2em 0.5em;
    border-radius: 0.8em;
    background: #fffaf0;
    box-shadow: 0 4px 16px rgb(0 0 0 / 0.45);
    color: #1c1a14;
    font-size: var(--small-text);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: auto;
    animation: rise 0.18s var(--ease);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }
</style>
