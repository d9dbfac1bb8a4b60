<!-- @component The middle of the table, which takes whatever room the rest leaves. -->
<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import { table } from "../game/table.svelte";
  import Button from "../ui/Button.svelte";
  import { shortcut } from "../ui/keys";
  import { t } from "../ui/words/words.svelte";
  import { OUTLINES } from "./cards/pips";
  import Deal from "./Deal.svelte";
  import type { Layout } from "./layout";
  import Pass from "./Pass.svelte";
  import Trick from "./Trick.svelte";

  let { layout }: { layout: Layout } = $props();

  const { stage } = table;
  let width = $state(0);
  let height = $state(0);
  const widest = $derived(layout.card * 1.08);
  const canFinish = $derived(table.myTurn && table.state?.can_finish);
  /** The button takes the player's own place, and on a short table some more. */
  const trickHeight = $derived(canFinish && height < widest * 3.1 ? height - 32 : height);

  $effect(() => shortcut("f", () => canFinish && table.finish()));
</script>

<div class="centre" bind:clientWidth={width} bind:clientHeight={height} data-centre>
  <svg
    class={["emblem", { covered: stage.scene.phase === "pass" }]}
    viewBox="-1000 -1000 2000 2000"
    aria-hidden="true"
  >
    <circle r="980" />
    <circle r="900" stroke-dasharray="1 46.1" stroke-linecap="round" stroke-width="16" />
    <path d={OUTLINES.H} transform="translate(0 50) scale(1.15)" />
  </svg>
  {#key stage.round}
    {#if stage.showing?.type === "deal"}
      <Deal width={Math.min(layout.card * 0.8, height / 1.6)} />
    {:else if stage.scene.phase === "pass"}
      <Pass {width} {height} {widest} unit={layout.unit} />
    {:else}
      <Trick {width} height={trickHeight} {widest} />
    {/if}
  {/key}
  {#if table.stuck && !table.busy}
    <div class="offer">
      <Button kind="primary" data-action="retry" onclick={() => table.resume()}>
        {t("try-again")}
      </Button>
    </div>
  {:else if canFinish}
    <div class="offer">
      <Button
        kind="primary"
        icon={FastForward}
        data-action="finish"
        aria-keyshortcuts="f"
        title={t("finish-hand.why")}
        onclick={() => table.finish()}
      >
        {t("finish-hand")}
      </Button>
    </div>
  {/if}
</div>

<style>
  .centre {
    position: relative;
    z-index: 2;
    grid-area: centre;
  }
  .emblem {
    position: absolute;
    inset: 2%;
    width: 96%;
    height: 96%;
    fill: none;
    stroke: rgb(255 255 255 / 0.09);
    stroke-width: 10;
  }
  .covered {
    visibility: hidden;
  }
  .emblem path {
    fill: rgb(0 0 0 / 0.09);
  }
  .offer {
    position: absolute;
    inset: auto 0 0;
    z-index: 3;
    display: flex;
    justify-content: center;
  }
</style>
