<script lang="ts">
  import { notices } from "./notices.svelte";
  import { panels } from "./panels.svelte";

  function escape(event: KeyboardEvent) {
    if (event.key === "Escape" && !event.defaultPrevented && !event.repeat) panels.close();
  }
</script>

<svelte:window onkeydown={escape} />

{#each panels.stack as panel (panel)}
  <div class={["layer", { fading: panels.fading }]} inert={panel !== panels.stack.at(-1)}>
    <!-- The second click of a double click on the opener lands here, and must not close it. -->
    <div
      class="shade"
      role="presentation"
      onclick={(event) => event.detail < 2 && panels.close()}
    ></div>
    <div class="space" style:min-height="{notices.height}px"></div>
    <panel.component {...panel.props} />
    <div class="space"></div>
  </div>
{/each}

<style>
  .layer {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: max(1.5vmin, env(safe-area-inset-top)) max(1.5vmin, env(safe-area-inset-right))
      max(1.5vmin, env(safe-area-inset-bottom)) max(1.5vmin, env(safe-area-inset-left));
  }
  /* They keep a panel in the middle. It moves only if a notice would lie over it. */
  .space {
    flex: 1 1 0;
  }
  /* A covered panel stays in sight only behind a question about it, or a panel beside its cards. */
  .layer[inert]:not(:has(+ .layer :global(:is([data-action="confirm"], [data-beside]))))
    > :global([role="dialog"]),
  .layer:has(> :global([data-beside])) .shade,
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
  .fading {
    animation: vanish 0.25s ease-out forwards;
  }
  @keyframes vanish {
    to {
      opacity: 0;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
