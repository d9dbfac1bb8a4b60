<!-- @component The player's cards, and the arrow keys that move among them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../ui/words/words.svelte";
  import { sortCards } from "../cards/cards";
  import { canChoose } from "../model/choosing";
  import { breakIntoRows, placeCards } from "../model/layout";
  import type { BoardProps } from "../model/props";
  import { giver } from "../model/seats";
  import { flyFrom, type Landmarks } from "./flight";
  import HandCard from "./HandCard.svelte";

  let { board, landmarks }: { board: BoardProps; landmarks: Landmarks } = $props();

  const { position, layout, look, motion } = $derived(board);
  const sorted = $derived(sortCards(position.hand, look.sort));

  // A card keeps its row all hand: the rows are drawn again only when other cards come in.
  let kept = { key: "", cards: [] as string[] };
  const dealt = $derived.by(() => {
    const key = [board.id, position.hand_number, look.sort].join();
    if (key !== kept.key || sorted.some((card) => !kept.cards.includes(card))) {
      kept = { key, cards: sorted };
    }
    return kept.cards;
  });
  const rows = $derived(breakIntoRows(dealt, layout.rows));
  const places = $derived(placeCards(sorted, rows, layout));

  const ready = $derived(
    board.tapAgain && position.phase === "play"
      ? places.find(({ card }) => board.selected.includes(card) && canChoose(board, card))
      : undefined,
  );

  let cursor = $state(0);
  const current = $derived(Math.min(cursor, places.length - 1));

  let drawn: string[] = [];
  $effect.pre(() => {
    const left = drawn.find((card) => !sorted.includes(card));
    if (left) landmarks.departure = landmarks.card(left);
    drawn = sorted;
  });

  function arrive(node: HTMLElement, card: string) {
    const { event, deal, travel } = motion;
    if (event?.type === "deal") {
      const delay = (sorted.indexOf(card) / sorted.length) * deal * 0.68;
      flyFrom(node, landmarks.centre(), { ms: deal * 0.32, delay, scale: 0.6 });
    } else if (event?.type === "pass") {
      flyFrom(node, landmarks.seat(giver(position)), { ms: travel * 2, scale: 0.4 });
    }
  }

  let hand: HTMLElement;

  /** Left and right visit every card; up and down, those that can be chosen. */
  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
    const end = { Home: 0, End: places.length - 1 }[event.key];
    if ((step ?? end) === undefined || event.altKey || event.metaKey) return;
    if (hand.closest("[inert]") || !places.length) return;
    event.preventDefault();
    const inside = hand.contains(document.activeElement);
    const order = places.map(
      (_, n) => (current + (n + Number(inside)) * (step ?? 0) + places.length) % places.length,
    );
    const anyCard = inside && /Left|Right/.test(event.key);
    const next = order.find((at) => anyCard || canChoose(board, places[at]?.card ?? ""));
    hand.querySelectorAll("button")[end ?? next ?? current]?.focus();
  }
</script>

<svelte:window {onkeydown} />

<div
  bind:this={hand}
  role="group"
  aria-label={t("your-hand")}
  data-hand
  style:height="{layout.handHeight}px"
  style:--card-width="{layout.card}px"
  style:--lift="{layout.lift}px"
>
  {#key motion.round}
    {#each places as { card, x, y }, at (card)}
      <HandCard
        {board}
        {card}
        {x}
        {y}
        current={at === current}
        onfocus={() => (cursor = at)}
        arrive={(node) => untrack(() => arrive(node, card))}
      />
    {/each}
  {/key}
  {#if ready}
    <p aria-hidden="true" style:--x="{ready.x}px" style:top="{ready.y}px" data-tap-again>
      {t("tap-again")}
    </p>
  {/if}
</div>

<style>
  div {
    position: relative;
    z-index: 2;
    grid-area: hand;
  }
  /* Across the lifted card, under its rank and pip. */
  p {
    position: absolute;
    left: min(50% + var(--x) - 4px, 100% - 4.8em);
    width: 4.8em;
    margin-top: calc(var(--card-width) * 0.76 - var(--lift));
    padding: 0.2em 0.25em;
    border-radius: 0.5em;
    background: var(--gold);
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.5);
    color: var(--on-gold);
    font-size: max(12px, 0.8em);
    font-weight: 900;
    line-height: 1;
    text-align: center;
    pointer-events: none;
  }
</style>
