<!-- @component The whole table. It never scrolls: the middle takes whatever room is left. -->
<script lang="ts">
  import MenuIcon from "@lucide/svelte/icons/menu";
  import Centre from "../../board/Centre.svelte";
  import Hand from "../../board/Hand.svelte";
  import { measure } from "../../board/layout";
  import Seat from "../../board/Seat.svelte";
  import { SEATS } from "../../board/seats";
  import { settings } from "../../settings/settings.svelte";
  import { shortcut } from "../../ui/keys";
  import { panels } from "../../ui/panels.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { clock } from "../clock";
  import Result from "../scores/Result.svelte";
  import Summary from "../scores/Summary.svelte";
  import Slot from "../Slot.svelte";
  import { table } from "../table.svelte";
  import { keepFocus } from "./focus";
  import Moon from "./Moon.svelte";
  import { sayCards, sayScore, sayTrick } from "./narration";
  import Note from "./Note.svelte";
  import Resumed from "./Resumed.svelte";
  import Side from "./Side.svelte";
  import Status from "./Status.svelte";
  import Tools from "./Tools.svelte";

  const { stage } = table;
  let width = $state(innerWidth);
  let height = $state(innerHeight);
  const layout = $derived(measure(width, height, settings.cardSize));
  const roomy = $derived(layout.unit > 1.25);
  const short = $derived(layout.wide && height < 440);
  const game = $derived(table.state);
  const over = $derived(stage.scene.phase === "over");

  /** A seat stands upright where there is height for it. */
  function shape(seat: number) {
    const far = seat === 2 && !layout.wide && height > 600;
    return far || (seat % 2 === 1 && !short) ? "column" : "row";
  }

  const KEYS = {
    s: () => game && panels.open("scores"),
    p: () => stage.proceed(),
    t: sayTrick,
    r: sayScore,
    c: sayCards,
  };
  for (const [key, action] of Object.entries(KEYS)) $effect(() => shortcut(key, action));

  /** The game may have been played on elsewhere while this page was out of sight. */
  function catchUp() {
    if (!document.hidden && table.myTurn) table.refresh().catch(() => undefined);
  }

  /** An Enter key held down would play card after card. */
  function ignoreHeldEnter(event: KeyboardEvent) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  /** A tap ends the pause on a finished trick or a moon, and lifts no card. */
  function skip(event: MouseEvent) {
    if (!stage.holding && stage.moon === null) return;
    const control = (event.target as Element).closest("button:not([data-card])");
    if (control) return;
    event.stopPropagation();
    stage.proceed();
  }
</script>

<svelte:document onvisibilitychange={catchUp} />

<div
  class={["screen", { roomy }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--unit-scale={layout.unit}
  style:--deal="{clock.motion(clock.pace.deal)}ms"
>
  <div
    class={["table", layout.wide ? "wide" : "tall", { short }]}
    role="presentation"
    tabindex="-1"
    data-table
    data-busy={table.busy || !game || undefined}
    onclickcapture={skip}
    onkeydown={ignoreHeldEnter}
    oncontextmenu={(event) => event.preventDefault()}
    {@attach keepFocus}
  >
    <h1 class="unseen">Corazones</h1>
    <div class="menu">
      <Tool
        icon={MenuIcon}
        label={t("menu")}
        key="m"
        data-action="menu"
        onclick={() => panels.open("menu")}
      />
    </div>
    {#if game}<Status {game} {roomy} />{/if}
    {#if game && over}
      <Result {game} event={stage.result} />
    {:else if game && stage.summary}
      <Summary {game} event={stage.summary} />
    {:else}
      <div class="strips">
        <Slot name="strip" props={{}} />
        {#if table.resumed && game?.last_trick && !layout.side}
          <Resumed trick={game.last_trick} />
        {/if}
      </div>
      {#each SEATS as seat (seat)}
        <div class="seat-{seat}"><Seat {seat} shape={shape(seat)} /></div>
      {/each}
      <Hand {layout} />
      <Centre {layout} />
      <Note clear={!layout.wide} />
      <Tools />
    {/if}
    {#if stage.moon !== null}<Moon seat={stage.moon} />{/if}
  </div>
  {#if layout.side}<Side width={layout.side} />{/if}
</div>

<style>
  .screen {
    --u: calc(var(--unit-scale) * 1px);
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: flex;
    overflow: clip;
    /* Larger text is followed as far as a table that never scrolls has room for it. */
    font-size: min(0.45rem + 6 * var(--u), 15 * var(--u));
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .table {
    --target: max(44px, 31 * var(--u));
    --portrait: calc(40 * var(--u));
    position: relative;
    display: grid;
    flex: 1;
    min-width: 0;
    padding: calc(5 * var(--u)) calc(6 * var(--u));
  }
  .tall {
    grid-template:
      "menu status status" auto
      "strips strips strips" auto
      "far far far" auto
      "left centre right" minmax(0, 1fr)
      "dock dock dock" auto
      "hand hand hand" auto
      / calc(68 * var(--u)) minmax(0, 1fr) calc(68 * var(--u));
  }
  .wide {
    grid-template:
      "strips strips strips" auto
      "menu far status" auto
      "left centre right" minmax(0, 1fr)
      "near centre tools" auto
      "hand hand hand" auto
      / minmax(186px, 1fr) minmax(0, 1.15fr) minmax(186px, 1fr);
  }
  .roomy .wide {
    --portrait: calc(50 * var(--u));
    padding: calc(9 * var(--u)) calc(10 * var(--u));
  }
  /* The line inlaid in the felt, on which the rivals sit. */
  .roomy .wide:not(:has([data-sheet]))::before {
    content: "";
    grid-area: menu / menu / tools / tools;
    margin: calc(38 * var(--u)) 15% calc(2 * var(--u));
    border: calc(1.5 * var(--u)) solid rgb(242 199 92 / 0.2);
    border-radius: 50vmin;
    background: rgb(255 255 255 / 0.02);
    box-shadow: inset 0 0 calc(50 * var(--u)) rgb(0 0 0 / 0.14);
  }
  .roomy :global([data-tools]) {
    --target: calc(38 * var(--u));
    --tool-label: block;
    --tool-direction: column;
    --tool-text: 0.7em;
    --tool-padding: 0.45em;
    --tool-radius: 0.8em;
  }
  .short {
    --portrait: 32px;
    --fan-step: 7deg;
    padding-block: 3px;
  }
  .menu {
    --tool-label: inline;
    --tool-padding: 1em;
    z-index: 8;
    grid-area: menu;
    place-self: start;
  }
  .strips {
    display: grid;
    grid-area: strips;
    justify-items: center;
    min-width: 0;
  }
  .strips > :global(*) {
    margin-block: 2px;
  }
  .tall .strips > :global(*) {
    margin-block: 5px 0;
  }
  .strips > :global([data-resumed]:not(:only-child)) {
    display: none;
  }
  [class*="seat-"] {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }
  .seat-0 {
    --portrait: calc(34 * var(--u));
    grid-area: near;
    align-items: end;
    justify-content: start;
  }
  .seat-1 {
    grid-area: left;
  }
  .seat-2 {
    grid-area: far;
    padding-block: calc(var(--portrait) * 0.34);
  }
  .short .seat-2 {
    padding-block: calc(var(--portrait) * 0.16);
  }
  .seat-3 {
    grid-area: right;
  }
  .tall .seat-0 {
    grid-area: dock;
    align-items: center;
    max-width: calc(100% - 4 * var(--target) - 1em);
  }
  .tall > :global([data-tools]) {
    grid-area: dock;
  }
  @media (width < 350px) {
    .seat-0 {
      --portrait: 26px;
      font-size: 0.92em;
    }
  }
</style>
