<!-- @component A row for each seat: its cards, face up if they are known, and its card in the trick. -->
<script lang="ts" module>
  export interface Revealed {
    /** By seat, the cards that are face up. The rest of a hand is face down. */
    open?: string[][];
    /** The seat whose move is being looked at. */
    mover?: number;
    /** A card in the trick that is marked as a mistake. */
    wrong?: string;
  }
</script>

<script lang="ts">
  import { DECKS } from "../../api/rules";
  import { t } from "../../ui/words/words.svelte";
  import Card from "../cards/Card.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import { sortCards } from "../cards/cards";
  import { isCrowded } from "../model/places";
  import { latestTrick } from "../model/position";
  import { pointsInRow } from "../model/rowPoints";
  import type { BoardProps } from "../model/props";
  import { pairOf, PLAYER, seatsOf, sideOf } from "../model/seats";
  import Beliefs from "./Beliefs.svelte";
  import Portrait from "./Portrait.svelte";

  let { board, open, mover, wrong }: Revealed & { board: BoardProps } = $props();

  const { position, names, selected, highlighted } = $derived(board);
  const trick = $derived(latestTrick(position));
  /** So many cards fit in a line, and a longer hand takes two. */
  const LINE = 13;
  const dealt = $derived(DECKS[position.totals.length]?.handSize ?? LINE);
  const crowded = $derived(isCrowded(position.totals.length));
  const longest = $derived(Math.max(...position.held));
</script>

<ul class={["felt", { "two-lines": dealt > LINE, crowded }]} style:--longest={longest} data-board>
  {#each seatsOf(position) as seat (seat)}
    {const faceUp = $derived(sortCards((open ?? [position.hand])[seat] ?? [], board.look.sort))}
    {const played = $derived(trick.plays.find((play) => play.seat === seat)?.card)}
    {const belief = $derived(board.beliefs.find((one) => one.seat === seat))}
    {const points = $derived(pointsInRow(position, seat, names))}
    <li class={{ moving: seat === mover }} data-pair={pairOf(position, seat)}>
      <span class="who">
        <Portrait {seat} />
        <b>{names[seat]}</b>
        {#if seat !== PLAYER && sideOf(position, seat).includes(PLAYER)}
          <span class="partner" data-partner>{t("your-partner")}</span>
        {/if}
        {#if seat === trick.plays[0]?.seat}<span class="led" data-led={seat}>
            {t("review.led")}
          </span>{/if}
        {#if points}<span class="points">{points}</span>{/if}
        {#if belief}<Beliefs {belief} name={names[seat] ?? ""} held={faceUp} />{/if}
        {#if seat === trick.winner}
          <span class="taking">
            {t(position.trick.length ? "review.top" : "review.takes")}
          </span>
        {/if}
      </span>
      <span class="held">
        {#each faceUp as card (card)}
          <span class={{ lifted: selected.includes(card), better: highlighted.includes(card) }}>
            <Card {card} />
          </span>
        {/each}
        {#each { length: (position.held[seat] ?? 0) - faceUp.length }, n (n)}
          <span><CardBack /></span>
        {/each}
      </span>
      <span class={["played", { wrong: played && played === wrong }]}>
        {#if played}<span class="unseen">{t("review.played")}</span><Card card={played} />{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    margin: 0;
    padding: 3px;
    border-radius: var(--radius);
    list-style: none;
    container-type: inline-size;
  }
  li {
    --card-width: calc((87cqw - 26px) / 13);
    --portrait: max(16px, 4.4cqw);
    position: relative;
    display: grid;
    grid-template: "who played" "held played" calc(var(--card-width) * 1.4) / minmax(0, 1fr) 13cqw;
    align-items: end;
    gap: 0.9cqw 4px;
    padding: 1cqw 4px 1.4cqw;
    border-radius: 9px;
  }
  .moving {
    background: rgb(0 0 0 / 0.3);
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.6);
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 0.4em;
    font-size: max(0.8rem, 3cqw);
    line-height: 1.2;
    white-space: nowrap;
  }
  b {
    max-width: 40%;
    overflow: hidden;
    font-weight: 800;
    text-overflow: ellipsis;
  }
  .led,
  .points,
  .taking {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--surface);
    font-weight: 700;
  }
  .partner {
    color: var(--pair);
    font-weight: 700;
  }
  .taking {
    margin-left: auto;
    color: var(--gold);
  }
  .held {
    display: flex;
    grid-area: held;
    gap: 1px;
  }
  .two-lines li {
    --card-width: calc((87cqw - 26px) / 11);
    grid-template-rows: auto calc(var(--card-width) * 2.8 + 4px);
  }
  .two-lines .held {
    display: grid;
    grid-template-columns: repeat(9, max-content);
    align-self: start;
    gap: 4px 1px;
  }
  .held > span {
    display: flex;
    border-radius: 3px;
  }
  .lifted {
    translate: 0 -1.1cqw;
    box-shadow: 0 0 0 2px var(--gold);
  }
  .better {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--good),
      0 0 10px 3px var(--good);
  }
  .played {
    --card-width: 12cqw;
    display: flex;
    grid-area: played;
    place-self: center end;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: 1.2cqw;
    background: rgb(0 0 0 / 0.18);
  }
  .wrong:has(:global(.card)) {
    box-shadow: 0 0 0 3px var(--bad);
  }
  /* Five or six rows must be lower on a phone. Their hands are short, which leaves width to use. */
  @media (height < 45em) {
    .crowded li {
      grid-template: "who who" "held played" / minmax(0, 1fr) auto;
      align-items: center;
      row-gap: 2px;
      padding-block: 2px;
    }
    .crowded .played {
      --card-width: max(22px, 7cqw);
    }
  }
  @media (height < 30em) and (width >= 560px) {
    .crowded li {
      --card-width: 17px;
      --portrait: 16px;
      grid-template: "who held played" / minmax(0, 1fr) calc(var(--longest) * 18px) auto;
      padding-block: 1px;
    }
    .crowded .who {
      row-gap: 0;
      font-size: 0.8rem;
    }
    /* Each mark wraps by itself, to fill the lines. */
    .crowded .who > :global([data-beliefs]) {
      display: contents;
    }
    .crowded .played {
      --card-width: 24px;
    }
  }
</style>
