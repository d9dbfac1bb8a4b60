<!-- @component What is said just above the hand, and the button that gathers a held trick. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { t } from "../words/words.svelte";
  import { note } from "./note.svelte";
  import { table } from "./table.svelte";

  const { stage } = table;
</script>

<div class="anchor">
  <div class="above">
    {#if stage.holding && stage.holdsUntilTap}
      <Button
        kind="primary"
        data-action="continue"
        aria-keyshortcuts="p"
        onclick={() => stage.proceed()}
      >
        {t("gather-trick")}
      </Button>
    {:else if note.text}
      {#key note.text}<p data-note>{note.text}</p>{/key}
    {/if}
  </div>
</div>

<style>
  .anchor {
    position: relative;
    z-index: 4;
    grid-area: hand;
    pointer-events: none;
  }
  .above {
    position: absolute;
    inset: auto 0 100%;
    display: flex;
    justify-content: center;
    font-size: 1.1em;
  }
  .above :global(button) {
    pointer-events: auto;
  }
  p {
    display: grid;
    align-items: center;
    min-height: var(--target);
    padding: 0.3em 1em;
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
