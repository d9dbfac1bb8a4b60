<!-- @component What is said just above the hand, and the button that gathers a held trick. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { t } from "../words/words.svelte";
  import { note } from "./note.svelte";
  import { table } from "./table.svelte";

  /** Whether the note stands clear of the row of tools, which spans an upright screen. */
  let { clear }: { clear: boolean } = $props();

  const { stage } = table;
</script>

<div class={["anchor", { clear }]}>
  <div class="above">
    {#key note.text}{#if note.text}<p data-note>{note.text}</p>{/if}{/key}
  </div>
</div>
{#if stage.holding && stage.holdsUntilTap}
  <div class="gather">
    <Button
      kind="primary"
      large
      data-action="continue"
      aria-keyshortcuts="p"
      onclick={() => stage.proceed()}
    >
      {t("gather-trick")}
    </Button>
  </div>
{/if}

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
  .gather {
    z-index: 4;
    grid-area: hand;
    place-self: end center;
    border-radius: var(--radius);
    box-shadow:
      0 0 0 3px var(--surface),
      var(--shadow);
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
