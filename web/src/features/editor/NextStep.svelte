<!-- @component What to tap next, or why the last tap was refused, beside the trick so far. -->
<script lang="ts">
  import { DECKS } from "../../api/rules";
  import type { Schemas } from "../../api/types";
  import Card from "../../board/cards/Card.svelte";
  import { rankLabel } from "../../board/cards/cards";
  import { isCrowded } from "../../board/model/places";
  import { latestTrick, tricksPlayed } from "../../board/model/position";
  import { giver, receiver } from "../../board/model/seats";
  import { about, seatName } from "../../game/names";
  import { t } from "../../ui/words/words.svelte";
  import { formatArguments } from "../coach";
  import type { Entry } from "./corrections";

  interface Props {
    entry: Entry;
    entered: Schemas["Entered"];
    problem: string;
    correction?: { wrong?: string };
  }
  let { entry, entered, problem, correction }: Props = $props();

  const { need, position } = $derived(entered);
  const size = $derived(entry.rules.pass_size);
  const deck = $derived(DECKS[entry.rules.seats]);
  const words = $derived(
    {
      hand: { count: entry.hand.length, size: deck?.handSize },
      pass: { count: entry.passed.length, size, ...about(receiver(position)) },
      received: { count: entry.received.length, size, ...about(giver(position)) },
      leader: { opening: entry.rules.first_lead, rank: rankLabel(deck?.lowestClub ?? "") },
      play: { trick: tricksPlayed(position) + 1, ...about(position.turn ?? 0) },
      nothing: {},
    }[need],
  );
</script>

<div
  class={["asking", { crowded: isCrowded(entry.rules.seats) }]}
  data-need={need}
  data-turn={position.turn}
  data-told={entry.plays.length}
>
  <div aria-live="polite">
    {#if correction}
      <p>
        {t(
          `editor-mend.${correction.wrong ? "right" : "wrong"}`,
          formatArguments({ card: correction.wrong }),
        )}
      </p>
    {:else}
      <p>{t(`editor-need.${need}`, words as Record<string, string | number>)}</p>
    {/if}
    {#if problem}<p role="alert">{problem}</p>{/if}
  </div>
  <ol class={{ over: !position.trick.length }}>
    {#each latestTrick(position).plays as { seat, card } (card)}
      <li><Card {card} width={26} /><span>{seatName(seat)}</span></li>
    {/each}
  </ol>
</div>

<style>
  .asking {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    /* One height for every message, so that the cards under it keep still. */
    height: 5em;
    padding: 0 var(--pad);
    font-size: 0.9rem;
    font-weight: 800;
    line-height: 1.15;
  }
  [role="alert"] {
    color: var(--bad);
  }
  p:has(+ [role="alert"]) {
    display: none;
  }
  ol {
    display: flex;
    flex: none;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .over :global(.card) {
    filter: brightness(0.7);
  }
  li {
    display: grid;
    justify-items: center;
    width: 40px;
  }
  span {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.75rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* Five or six cards leave the words no room beside them. */
  @media (width < 560px) {
    .crowded {
      flex-direction: column;
      align-items: stretch;
      gap: 0;
      height: calc(3.5em + 54px);
    }
    .crowded li {
      width: 46px;
    }
  }
  @media (height < 420px) {
    .asking {
      flex-direction: row;
      height: 52px;
    }
  }
</style>
