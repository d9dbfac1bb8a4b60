<!-- @component The whole screen: the board, the side sheet, and the keys and taps that belong to no card. -->
<script lang="ts">
  import { setCardValues } from "../../board/cards/values";
  import { settings } from "../../settings/settings.svelte";
  import { shortcut } from "../../ui/keys";
  import { panels } from "../../ui/panels.svelte";
  import { clock } from "../clock";
  import { table } from "../table";
  import { keepFocus } from "./focus";
  import Moon from "./Moon.svelte";
  import { sayCards, sayScore, sayTrick } from "./narration";
  import Playing from "./Playing.svelte";
  import Screen from "./Screen.svelte";
  import { SecondTaps } from "./secondTap";
  import Side from "./Side.svelte";

  setCardValues(() => table.state?.rules);

  const { stage } = table;

  const KEYS = {
    s: () => table.state && panels.open("scores"),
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

  const secondTaps = new SecondTaps();
  const tapOf = ({ x, y }: MouseEvent) => ({ x, y, time: performance.now() / clock.real(1) });
  let touch = false;
  /** How things stood before the latest tap. */
  let before = { myTurn: false, lifted: false };

  function beforeTap(event: MouseEvent) {
    // A key's click has a detail of 0.
    if (event.detail && secondTaps.includes(tapOf(event))) return event.stopPropagation();
    const lifted = (event.target as Element).closest("[aria-pressed=true]") !== null;
    before = { myTurn: table.myTurn && table.state?.phase === "play", lifted };
    skip(event);
  }

  function afterTap(event: MouseEvent) {
    if (!event.detail || !before.myTurn || table.myTurn) return;
    secondTaps.played(tapOf(event), touch && !settings.oneTap && !before.lifted);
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

<Screen seats={stage.position.totals.length}>
  {#snippet children(layout)}
    <div
      class="table"
      role="presentation"
      tabindex="-1"
      data-table
      data-busy={table.busy || !table.state || undefined}
      onpointerdowncapture={(event) => (touch = event.pointerType !== "mouse")}
      onclickcapture={beforeTap}
      onclick={afterTap}
      onkeydown={ignoreHeldEnter}
      oncontextmenu={(event) => event.preventDefault()}
      {@attach keepFocus}
    >
      <h1 class="unseen">Corazones</h1>
      <Playing {layout} />
      {#if stage.moon !== null}<Moon
          table={stage.position}
          seat={stage.moon}
          watching={table.watching}
          sun={stage.showing?.type === "hand_over" && stage.showing.sun}
        />{/if}
    </div>
    {#if layout.side}<Side width={layout.side} />{/if}
  {/snippet}
</Screen>

<style>
  .table {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
  }
</style>
