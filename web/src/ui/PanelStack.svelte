<script lang="ts">
  import { panels } from "./panels.svelte";

  function escape(event: KeyboardEvent) {
    if (event.key === "Escape" && !event.defaultPrevented && !event.repeat) panels.close();
  }
</script>

<svelte:window onkeydown={escape} />

{#each panels.stack as panel (panel)}
  <div class="layer" inert={panel !== panels.stack.at(-1)}>
    <!-- The second click of a double click on the opener lands here, and must not close it. -->
    <div
      class="shade"
      role="presentation"
      onclick={(event) => event.detail < 2 && panels.close()}
    ></div>
    <panel.component {...panel.props} />
  </div>
{/each}

<style>
  .layer {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: max(1.5vmin, env(safe-area-inset-top)) max(1.5vmin, env(safe-area-inset-right))
      max(1.5vmin, env(safe-area-inset-bottom)) max(1.5vmin, env(safe-area-inset-left));
  }
  /* A covered panel stays in sight only behind a question about it. */
  .layer[inert]:not(:has(+ .layer :global([data-action="confirm"]))) > :global([role="dialog"]),
  .layer + .layer:not(:has(:global([data-action="confirm"]))) .shade {
    opacity: 0;
    animation: none;
  }
  .shade {
    position: absolute;
    inset: 0;
    background: rgb(0 0 0 / 0.5);
    animation: appear 0.2s;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
