<!-- @component After a hand: what each side took, and its total running towards the target. -->
<script lang="ts">
  import { cubicOut } from "svelte/easing";
  import { Tween } from "svelte/motion";
  import { games } from "../../api/games";
  import { showError } from "../../api/refusal";
  import type { HandOver, State } from "../../api/types";
  import Card from "../../board/cards/Card.svelte";
  import { sortCards } from "../../board/cards/cards";
  import { isCrowded } from "../../board/model/places";
  import { firstOfEachSide, isOwn, pairOf, PLAYER } from "../../board/model/seats";
  import Faces from "../../board/parts/Faces.svelte";
  import Button from "../../ui/Button.svelte";
  import { signed } from "../../ui/words/numbers";
  import { t, withTrueMinus } from "../../ui/words/words.svelte";
  import { clock } from "../clock";
  import { seatNames } from "../names";
  import { aboutSide, sideName } from "../naming";
  import Slot from "../Slot.svelte";
  import { computerMark, sideMarks } from "../standIns";
  import { table } from "../table";
  import { isWatching } from "../watching";
  import NextTurn from "./NextTurn.svelte";
  import { scoreNotes } from "./scoreNotes";
  import Sheet, { DOUBLE_PRESS } from "./Sheet.svelte";
  import { tiedPastTarget } from "./tie";

  let { game, event }: { game: State; event: HandOver } = $props();

  const counted = new Tween(0, {
    delay: clock.motion(250),
    duration: clock.motion(900),
    easing: cubicOut,
  });
  counted.target = 1;

  const watching = $derived(table.watching);
  const shownGame = $derived({ ...game, ...table.shown });
  const target = $derived(game.rules.target);
  const share = (total: number) => Math.min(1, Math.max(0, total / target));
  const heading = $derived.by(() => {
    if (event.moon !== null)
      return t(event.sun ? "moon.sun" : "moon", aboutSide(game, event.moon, seatNames(), watching));
    if (game.challenge) return t("challenge-kind", { kind: game.challenge.kind });
    return t("hand-over", { hand: event.hand_number });
  });
  const notes = $derived(scoreNotes(event, game.rules, seatNames(), watching));

  const over = $derived(game.phase === "over");
  const seated = $derived(!isWatching(game));
  const stoodIn = $derived(seated && !over && game.shared?.stand_ins.includes(PLAYER));
  /** The computer has played on for the player, who goes straight to where the game is now. */
  const behind = $derived(game.shared?.played_for_you && event.hand_number < game.hand_number);

  function proceed() {
    if (stoodIn) games.read(game.id).then((now) => table.open(now), showError);
    else if (behind) table.open(game);
    else table.stage.proceed();
  }
</script>

<Sheet {heading} ignoreKeysFor={clock.real(DOUBLE_PRESS)} data-summary>
  {#if tiedPastTarget(game, event)}<p data-tie>{t("tie-plays-on")}</p>{/if}
  {#if notes.length}<p class="notes" data-score-notes>{notes.join(" ")}</p>{/if}
  <ul
    class={{
      valued: Object.keys(game.rules.values).length,
      crowded: isCrowded(game.totals.length),
    }}
  >
    {#each firstOfEachSide(game) as seat (seat)}
      {const score = $derived(event.scores[seat] ?? 0)}
      {const total = $derived(event.totals[seat] ?? 0)}
      {const shown = $derived(total - score * (1 - counted.current))}
      <li class={{ mine: isOwn(seat, watching) }} data-pair={pairOf(game, seat)}>
        <Faces table={game} {seat} />
        <b class="name whole-words">
          {sideName(game, seat, seatNames())}
          {#each sideMarks(shownGame, seat, seatNames(), computerMark) as mark (mark)}
            <small>{mark}</small>
          {/each}
        </b>
        <span class="cards">
          {#each sortCards(event.taken[seat] ?? []) as card (card)}
            <Card {card} />
          {/each}
        </span>
        <b class={["score", { clean: score <= 0 }]} data-score>{signed(score)}</b>
        <!-- A single hand runs towards no target. -->
        {#if !game.challenge}
          <span class="bar">
            <i class="gain" style:scale="{share(shown)} 1"></i>
            <i style:scale="{share(Math.min(shown, total - score))} 1"></i>
          </span>
          <span class="total" role="img" aria-label={t("total-of", { total, target })}>
            <b>{withTrueMinus(Math.round(shown))}</b>/{target}
          </span>
        {/if}
      </li>
    {/each}
  </ul>
  {#snippet more()}<Slot name="summary" props={{ game, event }} />{/snippet}
  {#snippet footer()}
    {#if seated}<NextTurn {game} />{/if}
    <Button
      kind="primary"
      large
      data-action="continue"
      data-autofocus
      aria-keyshortcuts="p"
      onclick={proceed}
    >
      {t(over ? "see-result" : stoodIn ? "friends-stand-in.back" : "next-hand")}
    </Button>
  {/snippet}
</Sheet>

<style>
  p {
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }
  .notes {
    color: var(--text-soft);
    font-size: 0.875em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  ul {
    display: grid;
    gap: 0.3em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    --portrait: calc(32 * var(--u));
    --card-width: calc(20 * var(--u));
    display: grid;
    grid-template:
      "face name cards score" minmax(calc(var(--card-width) * 1.4), auto)
      "face bar bar total" / auto fit-content(40%) minmax(0, 1fr) minmax(3.1em, auto);
    align-content: center;
    align-items: center;
    gap: 0 8px;
    padding: clamp(2px, 0.6cqh, 0.5em) 8px;
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.1;
  }
  li > :global(:first-child) {
    grid-area: face;
  }
  .mine {
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.5);
  }
  .name {
    color: var(--pair, inherit);
    font-weight: 800;
    line-height: 1.2;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 1px;
  }
  .valued .cards {
    --card-width: calc(22 * var(--u));
    gap: 3px;
    padding-bottom: 3px;
  }
  .score {
    color: var(--bad);
    font-size: 1.25em;
    font-weight: 900;
    text-align: end;
  }
  .clean {
    color: var(--good);
  }
  .bar {
    position: relative;
    grid-area: bar;
    height: 0.45em;
    overflow: hidden;
    border-radius: 1em;
    background: rgb(0 0 0 / 0.4);
  }
  i {
    position: absolute;
    inset: 0;
    background: var(--gold);
    transform-origin: left;
  }
  .gain {
    background: #f0566a;
  }
  .total {
    color: var(--text-soft);
    font-size: max(12px, 0.75em);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .total b {
    color: var(--text);
    font-size: 1.3em;
    font-weight: 900;
  }
  /* Two names leave the cards no room beside them, and two rows leave height to spare. */
  [data-pair] {
    grid-template:
      "face name name score" auto
      "cards cards cards cards" auto
      "bar bar bar total" / auto fit-content(60%) minmax(0, 1fr) minmax(3.1em, auto);
    row-gap: 0.2em;
    padding-block: 0.4em;
  }
  [data-pair] .name {
    grid-area: name;
  }
  [data-pair] .cards {
    grid-area: cards;
    justify-content: start;
  }
  /* Five or six rows fit a phone only without their bars, and with no room kept for cards. */
  @container room (height < 600px) and (width < 900px) {
    .crowded li {
      --portrait: 26px;
      --card-width: 16px;
      grid-template:
        "face name score total" auto
        "face cards cards cards" auto / auto minmax(0, 1fr) auto minmax(3.4em, auto);
      column-gap: 6px;
      min-height: min(36px, 9cqh);
    }
    .crowded .cards {
      grid-area: cards;
      justify-content: start;
    }
    .crowded small {
      display: inline;
    }
    .crowded .bar {
      display: none;
    }
  }
  @container room (height < 17em) and (width > 26em) {
    ul {
      gap: 2px;
    }
    li {
      --portrait: 28px;
      --card-width: 16px;
      padding-block: 0;
      font-size: 0.875em;
    }
  }
  small {
    display: block;
    color: var(--text-soft);
    font-size: 12px;
    font-weight: 700;
    line-height: 1;
  }
</style>
