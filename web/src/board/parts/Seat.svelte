<!-- @component A seat: portrait, cards face down, name plate with its total, and what it has won. -->
<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import { signed } from "../../ui/words/numbers";
  import { t, withTrueMinus } from "../../ui/words/words.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import { flankOf, isCrowded, placeOf } from "../model/places";
  import type { BoardProps } from "../model/props";
  import { isOwn, pairOf, PLAYER, sideOf } from "../model/seats";
  import Beliefs from "./Beliefs.svelte";
  import Portrait from "./Portrait.svelte";
  import Taken from "./Taken.svelte";
  import Thinking from "./Thinking.svelte";

  interface Props {
    board: BoardProps;
    seat: number;
    upright: boolean;
    /** Only a picture of a seat: no card flies to it. */
    sample?: boolean;
  }
  let { board, seat, upright, sample = false }: Props = $props();

  const LONG_NAME = 9;
  const TALLEST_PILE = 4;
  /** A fan opens no more than this many steps, and a longer hand closes up within it. */
  const WIDEST_FAN = 12;

  const { position, motion } = $derived(board);
  const name = $derived(board.names[seat] ?? "");
  const seats = $derived(position.totals.length);
  const place = $derived(placeOf(seat, seats));
  const side = $derived(sideOf(position, seat));
  const own = $derived(isOwn(seat, board.watching));
  const partner = $derived(!own && !board.watching && side.includes(PLAYER));
  const held = $derived(own ? 0 : (position.held[seat] ?? 0));
  const won = $derived(position.tricks_won[seat] ?? 0);
  const points = $derived(position.points[seat] ?? 0);
  const total = $derived(position.totals[seat] ?? 0);
  const active = $derived(position.turn === seat || board.people.awaited.includes(seat));
  const tag = $derived(board.people.tags[seat]);
  const speech = $derived(board.people.speech[seat]);
  const belief = $derived(board.beliefs.find((one) => one.seat === seat));
  const justTaken = $derived(
    motion.event?.type === "trick" && side.includes(motion.event.winner) ? motion.event.points : 0,
  );
  const shows = (part: string) => [part, "both"].includes(board.look.scoreboard);
  const taken = $derived(position.taken[seat] ?? []);
  /** Scoring cards lie face up in the place of the pile. */
  const backs = $derived(shows("hand") && taken.length ? 0 : Math.min(won, TALLEST_PILE));
</script>

<div
  class={[
    "seat",
    upright ? "column" : "row",
    { active, other: !own, believed: belief, cramped: board.layout.cramped },
    { crowded: isCrowded(seats) },
  ]}
  role="group"
  aria-label={name}
  data-seat={sample ? undefined : seat}
  data-pair={pairOf(position, seat)}
  data-turn={active || undefined}
>
  <div class="figure" data-holds>
    {#key motion.round}
      <div
        class={["fan", { dealt: motion.event?.type === "deal" }]}
        style:--spread={Math.min(1, WIDEST_FAN / Math.max(1, held - 1))}
      >
        {#each { length: held }, n (n)}
          <span style:--from-middle={n - (held - 1) / 2}><CardBack /></span>
        {/each}
      </div>
    {/key}
    <Portrait {seat} />
    {#if tag}<span class={["tag", { urgent: tag.urgent }]} data-tag>{tag.text}</span>{/if}
    {#if motion.thinking === seat}<Thinking />{/if}
  </div>
  {#if speech}<p
      class={["speech", { below: /far|upper/.test(place), leftwards: flankOf(place) > 0 }]}
      aria-hidden="true"
      data-speech
    >
      {speech}
    </p>{/if}
  <div class="plate">
    <span class={["name", { long: name.length > LONG_NAME }]} data-name>{name}</span>
    {#if partner}
      <span class="partner" data-partner><Handshake size="1.1em" />{t("your-partner")}</span>
    {/if}
    {#if shows("totals")}
      <span
        class="total"
        role="img"
        aria-label={t(position.partners ? "seat-total.side" : "seat-total", { total })}
      >
        <small>{t("seat-total.word")}</small><b data-total>{withTrueMinus(total)}</b>
      </span>
    {/if}
    {#if justTaken}<span class="just-taken" aria-hidden="true">{signed(justTaken)}</span>{/if}
  </div>
  <div class="won" data-won>
    {#if !sample}<div class="pile" role="img" aria-label={t("seat-tricks", { won })} data-pile>
        {#each { length: backs }, n (n)}
          <span style:rotate="{[-8, 9, -19, 2][n]}deg"><CardBack /></span>
        {/each}
      </div>{/if}
    {#if shows("hand")}<Taken cards={taken} {points} rules={board.rules} />{/if}
  </div>
  {#if belief}<div class="beliefs"><Beliefs {belief} {name} /></div>{/if}
</div>

<style>
  .seat {
    --card-width: calc(var(--portrait) * 0.48);
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
    max-width: 100%;
  }
  .column {
    flex-direction: column;
  }
  .figure {
    position: relative;
    z-index: 1;
    display: flex;
    flex: none;
  }
  .other.column .figure {
    margin-top: calc(var(--portrait) * 0.34);
  }
  .other.row .figure {
    margin-left: calc(var(--portrait) * 0.36);
  }
  .fan {
    position: absolute;
    inset: 0;
    will-change: transform;
  }
  .row .fan {
    rotate: -90deg;
    scale: 0.98;
  }
  .fan span {
    position: absolute;
    bottom: 50%;
    left: calc(50% - var(--card-width) / 2);
    display: flex;
    padding-bottom: calc(var(--portrait) * 0.15);
    rotate: calc(var(--from-middle) * var(--fan-step, 11deg) * var(--spread));
    transform-origin: 50% 100%;
  }
  .dealt {
    animation: unfold var(--deal) ease-out;
  }
  .plate {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.1em;
    min-width: 0;
    padding: 0.25em 0.35em 0.3em;
    border-radius: 0.8em;
    background: var(--pair-deep, color-mix(in srgb, var(--felt) 45%, #000));
    box-shadow:
      inset 0 0 0 1px var(--pair, var(--line)),
      0 2px 8px rgb(0 0 0 / 0.25);
    line-height: 1.1;
  }
  .column .plate {
    min-width: min(100%, 5.2em);
    margin-top: -0.5em;
    padding-top: 0.7em;
  }
  .row .name:not(.long) {
    white-space: nowrap;
  }
  .row .plate {
    min-width: min-content;
    margin-left: -0.9em;
    padding-left: 1.3em;
    padding-right: 0.5em;
  }
  .active .plate {
    box-shadow:
      inset 0 0 0 2px var(--gold),
      0 0 1.2em rgb(242 199 92 / 0.55);
  }
  .name {
    display: -webkit-box;
    max-width: 13em;
    overflow: hidden;
    font-weight: 800;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  /* A long name is cut short rather than made too small to read. */
  .long {
    font-size: max(12px, 0.75em);
  }
  /* A centred line would push its ellipsis out of so narrow a plate. */
  .column .long {
    text-align: start;
  }
  /* The player's own plate has no room for a third line. */
  .other .long {
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .other.crowded .long {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .other.crowded.row.cramped .long {
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  /* A seat that lies flat has width to spare, and no height for a third line. */
  .row .plate:has(.partner) {
    grid-template-columns: auto auto;
    align-items: center;
    column-gap: 0;
  }
  .row .plate:has(.partner) .name {
    grid-column: span 2;
  }
  .row .partner + .total {
    margin-left: 0.6em;
  }
  .partner {
    display: flex;
    align-items: center;
    gap: 0.25em;
    color: var(--pair);
    font-size: max(12px, 0.75em);
    font-weight: 800;
    white-space: nowrap;
  }
  .total {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.25em;
  }
  .row .total {
    flex-wrap: nowrap;
  }
  small {
    color: var(--text-soft);
    font-size: max(12px, 0.75em);
    font-weight: 700;
  }
  b {
    color: var(--gold);
    font-size: 1.1em;
    font-weight: 900;
    line-height: 1;
  }
  .just-taken {
    position: absolute;
    top: -0.5em;
    right: 0;
    z-index: 4;
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: #c8102e;
    font-size: 1.2em;
    font-weight: 900;
    animation: swell 0.25s var(--ease);
  }
  .tag {
    position: absolute;
    bottom: -0.2em;
    left: 50%;
    z-index: 2;
    padding: 0 0.4em;
    border-radius: 1em;
    background: #10141a;
    box-shadow: 0 0 0 1px rgb(255 255 255 / 0.4);
    font-size: max(12px, 0.7em);
    font-weight: 800;
    line-height: 1.25;
    white-space: nowrap;
    translate: -50%;
  }
  /* The plate covers the chin, and a tag would hide the rest of the face, so it lies on the fan. */
  .column .tag {
    bottom: 88%;
  }
  .row .tag {
    bottom: -0.75em;
    translate: min(-50%, var(--portrait) * 0.6 - 100%);
  }
  .urgent {
    background: #c8102e;
  }
  .speech {
    position: absolute;
    bottom: 100%;
    left: 0;
    z-index: 7;
    padding: 0.3em 0.7em;
    border-radius: 1em;
    background: #fdfbf5;
    box-shadow: 0 2px 8px rgb(0 0 0 / 0.4);
    color: #111;
    font-weight: 800;
    white-space: nowrap;
    pointer-events: none;
    animation: swell 0.25s var(--ease);
  }
  .below {
    top: 100%;
    bottom: auto;
  }
  .leftwards {
    right: 0;
    left: auto;
  }
  .pile {
    --card-width: calc(var(--portrait) * 0.42);
    display: grid;
    flex: none;
    place-items: center;
    width: calc(var(--portrait) * 0.7);
    height: calc(var(--portrait) * 0.76);
  }
  .won {
    display: grid;
    flex: none;
    place-items: center;
  }
  /* The cards go onto more lines before the name does. */
  .row .won {
    flex-shrink: 100;
    margin-left: 0.2em;
  }
  .column .won {
    --taken-align: center;
  }
  .won > :global(*) {
    grid-area: 1 / 1;
  }
  .pile > * {
    display: flex;
    grid-area: 1 / 1;
  }
  .beliefs {
    display: flex;
    min-width: 6em;
    max-width: 100%;
  }
  .column .beliefs {
    --beliefs-align: center;
    justify-content: center;
    min-width: 0;
    max-width: min(100%, 14em);
    margin-top: 3px;
  }
  .row .beliefs {
    flex-shrink: 3;
    margin-left: 4px;
  }
  /* Beliefs take the room of what says least: the pile, and on a cramped table the portrait. */
  .believed .pile,
  .believed.cramped .figure {
    display: none;
  }
  .cramped .beliefs {
    --beliefs-size: 12px;
  }
  .believed.cramped .plate {
    margin: 0;
    padding: 0.25em 0.35em 0.3em;
  }
  .believed.cramped.crowded :is(.total, .won) {
    display: none;
  }
  /* Where two seats share a flank that a strip has shortened, the plates come before the portraits. */
  @container half-flank (height < 8.4em) {
    .column .figure :global(:is(.portrait, .fan)) {
      display: none;
    }
    .other.column .figure {
      margin-top: 0;
    }
    .column .plate {
      margin-top: 0;
      padding-top: 0.25em;
    }
  }
  @container half-flank (height < 2.9em) {
    .row {
      --portrait: 22px;
    }
    .row .plate {
      grid-auto-flow: column;
      align-items: center;
      column-gap: 0.4em;
      padding-block: 2px;
    }
    .row small {
      display: none;
    }
  }
  /* Beside the tools of a narrow phone, the player's scores come before their portrait. */
  @container own-seat (width < 11em) {
    .figure :global(.portrait) {
      display: none;
    }
    .row .plate {
      margin-left: 0;
      padding-inline: 0.35em;
    }
    .figure {
      position: static;
    }
    .row .tag {
      bottom: 90%;
      left: 0;
      translate: none;
    }
  }
  @keyframes unfold {
    0%,
    20% {
      opacity: 0;
      transform: scale(0.55);
    }
  }
  @keyframes swell {
    from {
      opacity: 0;
      scale: 0.3;
    }
  }
</style>
