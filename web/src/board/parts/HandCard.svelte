<!-- @component A card of the player's hand: tapped, clicked, dragged up, or chosen with a key. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import Star from "@lucide/svelte/icons/star";
  import { t } from "../../ui/words/words.svelte";
  import Card from "../cards/Card.svelte";
  import { cardLabel } from "../cards/values";
  import { canChoose, choose, lift } from "../model/choosing";
  import type { BoardProps } from "../model/props";
  import { beforeFirstCard } from "../model/position";

  interface Props {
    board: BoardProps;
    card: string;
    x: number;
    y: number;
    /** The one card of the hand that the Tab key reaches. */
    current: boolean;
    onfocus: () => void;
    arrive: (node: HTMLElement) => void;
  }
  let { board, card, x, y, current, onfocus, arrive }: Props = $props();

  /** A finger moves less than this in a tap, and a drag must rise this far to play the card. */
  const TAP_TOLERANCE = 12;
  const DRAG_TO_PLAY = 40;

  const { position, legal } = $derived(board);
  const label = $derived(cardLabel(card, board.rules));
  const lifted = $derived(board.selected.includes(card));
  const glowing = $derived(board.highlighted.includes(card));
  const received = $derived(beforeFirstCard(position) && position.received.includes(card));
  const dimmed = $derived(legal !== null && !legal.includes(card));

  let press: { x: number; y: number; touch: boolean; myTurn: boolean; down: boolean } | undefined;
  let drag = $state<{ x: number; y: number }>();
  let dragged = false;

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.button !== 0) return;
    const touch = event.pointerType !== "mouse";
    press = { x: event.clientX, y: event.clientY, touch, myTurn: legal !== null, down: true };
    dragged = false;
    if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove({ clientX, clientY }: PointerEvent) {
    if (!press?.down) return;
    const moved = { x: clientX - press.x, y: clientY - press.y };
    if (drag || moved.y < -TAP_TOLERANCE) drag = moved;
  }

  function release(event: PointerEvent) {
    if (press) press.down = false;
    dragged = drag !== undefined;
    if (drag && drag.y < -DRAG_TO_PLAY && event.type === "pointerup") choose(board, card);
    drag = undefined;
  }

  function onclick(event: MouseEvent) {
    const pointer = event.detail > 0 ? press : undefined;
    press = undefined;
    if (pointer && dragged) return;
    // A press that began before the player's turn was not meant to play.
    if (pointer && !pointer.myTurn) lift(board, card);
    else choose(board, card, Boolean(pointer?.touch) && !board.look.oneTap);
  }
</script>

<button
  type="button"
  class={{ lifted, glowing, dragged: drag }}
  style:translate="{x}px {y}px"
  data-card={card}
  data-received={received || undefined}
  data-highlighted={glowing || undefined}
  aria-label={received ? t("card-received", { card: label }) : label}
  aria-disabled={!canChoose(board, card) || undefined}
  aria-pressed={position.phase === "pass" || lifted ? lifted : undefined}
  tabindex={current ? 0 : -1}
  {onfocus}
  {onclick}
  {onpointerdown}
  {onpointermove}
  onpointerup={release}
  onpointercancel={release}
>
  <span class="body" style:translate={drag && `${drag.x}px ${drag.y}px`} {@attach arrive}>
    <Card {card} decorative />
    <span class={["shade", { dimmed }]}></span>
    {#if glowing}<span class="mark">
        <Star size="0.7em" fill="currentColor" />
      </span>{:else if received}<span class="mark">
        <ArrowDown size="0.8em" strokeWidth={3.5} />
      </span>{/if}
  </span>
</button>

<style>
  button {
    position: absolute;
    top: 0;
    left: 50%;
    outline: none;
    transition: translate 0.2s var(--ease);
    touch-action: pinch-zoom;
  }
  .body {
    position: relative;
    display: flex;
    border-radius: calc(var(--card-width) * 0.08);
    transition: translate 0.14s var(--ease);
    will-change: transform;
  }
  /* Outside the card and always there, so that a change of turn lays no card out again. */
  .shade {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--card-width) * 0.08);
    forced-color-adjust: none;
  }
  .dimmed {
    background: color-mix(in srgb, var(--felt) 34%, transparent);
  }
  @media (hover: hover) {
    /* A cursor is inherited, so changing it styles every part of the card again: not on a phone. */
    [aria-disabled] {
      cursor: default;
    }
    button:hover:not([aria-disabled], .lifted, .glowing) .body {
      translate: 0 calc(var(--lift) * -0.4);
    }
  }
  :focus-visible .body {
    outline: 4px solid var(--focus);
    outline-offset: 2px;
    box-shadow: 0 0 0 8px #10141a;
    translate: 0 calc(var(--lift) * -0.5);
  }
  .glowing .body {
    --card-paper: #ffe9a3;
    translate: 0 calc(var(--lift) * -0.6);
  }
  button.lifted .body {
    translate: 0 calc(var(--lift) * -1);
  }
  /* It sets off as the finger lands, and the compositor keeps it moving while the tap is handled. */
  button.lifted:active .body {
    translate: 0 calc(var(--lift) * -1.5);
  }
  .lifted:not(:focus-visible) .body {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .glowing:not(:focus-visible) .body {
    box-shadow: 0 0 0 3px var(--gold-deep);
  }
  .dragged {
    z-index: 5;
  }
  .dragged .body {
    transition: none;
  }
  .mark {
    position: absolute;
    top: -0.2em;
    left: 1.3em;
    display: grid;
    place-items: center;
    width: 1.1em;
    height: 1.1em;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.5);
    color: var(--on-gold);
    font-size: calc(var(--card-width) * 0.27);
  }
  [data-received] {
    --card-paper: #fff3c9;
  }
</style>
