<!-- @component The cards in the middle, each in front of whoever played it. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import { untrack } from "svelte";
  import { t } from "../../ui/words/words.svelte";
  import Card from "../cards/Card.svelte";
  import { cardLabel } from "../cards/values";
  import { BACKDROPS } from "../model/avatars";
  import { CARD_SHAPE } from "../model/layout";
  import { isCrowded, placeOf } from "../model/places";
  import type { BoardProps } from "../model/props";
  import { aboutSeat, isOwn, PLAYER } from "../model/seats";
  import { layOutTrick } from "../model/trick";
  import { flyFrom, flyTo, type Landmarks } from "./flight";

  interface Props {
    board: BoardProps;
    landmarks: Landmarks;
    /** The room that there is, and the widest that a card should be. */
    width: number;
    height: number;
    widest: number;
    /** Marks the place where the player's card will go. */
    inviting: boolean;
  }
  let { board, landmarks, width, height, widest, inviting }: Props = $props();

  const { position, motion, names } = $derived(board);
  const taken = $derived(motion.event?.type === "trick");
  const plays = $derived(taken ? (position.last_trick?.plays ?? []) : position.trick);
  const drawn = $derived(motion.coming ? [...plays, motion.coming] : plays);

  const seats = $derived(position.totals.length);
  const crowded = $derived(isCrowded(seats));
  const label = $derived(Math.round(12 * board.layout.unit));
  const { card, column, spots } = $derived(layOutTrick(seats, { width, height, widest, label }));
  const isAcross = (seat: number) => placeOf(seat, seats) === "far";

  /** The outline for the player's card must not cover the card across, so it may be shorter. */
  const placeholder = $derived.by(() => {
    const [whole, near] = [card * CARD_SHAPE, spots[PLAYER]?.y ?? 0];
    const across = plays.find(({ seat }) => isAcross(seat));
    const gap = across ? near - (spots[across.seat]?.y ?? 0) : Infinity;
    const tall = Math.min(whole, gap - card * 0.08);
    return { tall, y: Math.round(near + (whole - tall) / 2) };
  });

  function place(seat: number): string {
    const { x = 0, y = 0 } = spots[seat] ?? {};
    return `${Math.round(x)}px ${Math.round(y)}px`;
  }

  /** A few degrees either way, always the same for one card. */
  const tilt = (name: string) => ((name.charCodeAt(0) * 7 + name.charCodeAt(1) * 3) % 11) - 5;

  function land(node: HTMLElement, seat: number, name: string) {
    const { travel: ms, coming, playing } = motion;
    if (!playing) return;
    const at = coming?.card === name ? coming.at : 0;
    if (isOwn(seat, board.watching)) flyFrom(node, landmarks.departure, { ms });
    else flyFrom(node, landmarks.seat(seat), { ms, at, scale: 0.45 });
  }

  const gathering = $derived(motion.gathering);

  function gather(node: HTMLElement) {
    if (!gathering) return;
    const { winner, at } = gathering;
    return untrack(() => flyTo(node, landmarks.pile(winner), { ms: motion.travel * 1.6, at }));
  }
</script>

<div
  class="trick"
  role="group"
  aria-label={t("trick")}
  data-trick
  style:height="{height}px"
  style:--card-width="{card}px"
  style:--column="{column}px"
  style:--label="{label}px"
>
  {#if inviting}
    <p
      class="place"
      style:height="{placeholder.tall}px"
      style:translate="0 {placeholder.y}px"
      data-your-turn
    >
      {t(plays.length ? "your-turn" : "your-lead")}
    </p>
  {/if}
  {#each drawn as { seat, card: name } (name)}
    {const laid = $derived(name !== motion.coming?.card)}
    {const taking = $derived(laid && seat === position.taking)}
    <div
      class="play"
      role="img"
      aria-label={t("played-by", {
        ...aboutSeat(seat, names[seat], board.watching),
        card: cardLabel(name, board.rules),
      })}
      aria-hidden={!laid || undefined}
      data-played={laid ? name : undefined}
      data-taking={taking || undefined}
      style:translate={place(seat)}
      style:z-index={seat === PLAYER ? 2 : 1}
      {@attach laid && gather}
    >
      <!-- Landing has its own element, as the compositor runs only one flight on each. -->
      <div class="landing" {@attach (node) => untrack(() => land(node, seat, name))}>
        <span class="tilted" style:rotate="{tilt(name)}deg">
          <Card card={name} decorative />
          {#if taking}<span class="crown"><Crown size="0.7em" strokeWidth={3} /></span>{/if}
        </span>
        {#if crowded}
          <span class="label" style:background={BACKDROPS[seat]} data-played-by>{names[seat]}</span>
        {/if}
      </div>
      {#if board.layout.cardsOnly && !crowded}
        <span class={["name", { across: isAcross(seat) }]}>{names[seat]}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .trick {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    place-items: center;
  }
  .play,
  .place {
    grid-area: 1 / 1;
  }
  /* With the seats out of sight, each card says who played it. */
  .name {
    position: absolute;
    top: calc(100% + 4px);
    left: 0;
    width: 100%;
    overflow: hidden;
    font-size: 12px;
    font-weight: 800;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .across {
    top: 0;
    left: calc(-100% - 6px);
    text-align: end;
  }
  /* Among five or six cards, a card's place alone would not say whose it is. */
  .label {
    position: absolute;
    top: calc(100% - var(--label) * 0.25);
    left: 50%;
    max-width: calc(var(--column) - 1px);
    padding: 0 0.3em;
    overflow: hidden;
    border-radius: 1em;
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.5);
    color: var(--on-gold);
    font-size: var(--label);
    font-weight: 800;
    line-height: 1.17;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50%;
  }
  .landing {
    position: relative;
    will-change: transform;
  }
  .tilted {
    position: relative;
    display: flex;
    border-radius: calc(var(--card-width) * 0.08);
  }
  [data-taking] .tilted {
    box-shadow:
      0 0 0 calc(1px + var(--card-width) * 0.03) var(--gold),
      0 0 1.2em rgb(242 199 92 / 0.6);
  }
  .crown {
    position: absolute;
    top: -0.35em;
    right: -0.3em;
    display: grid;
    place-items: center;
    width: 1.1em;
    height: 1.1em;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.5);
    color: var(--on-gold);
    font-size: calc(8px + var(--card-width) * 0.16);
  }
  .place {
    z-index: 2;
    display: grid;
    place-content: center;
    width: var(--card-width);
    min-width: min-content;
    padding: 0 0.1em;
    border: 2px dashed var(--gold);
    border-radius: calc(var(--card-width) * 0.1);
    background: color-mix(in srgb, var(--felt) 78%, #000);
    color: var(--gold);
    font-size: max(12px, (4px + var(--card-width) * 0.16) * var(--text-scale));
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
    animation: appear 0.2s;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
