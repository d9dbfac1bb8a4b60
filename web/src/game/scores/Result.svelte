<!-- @component The end of the game: a podium, and the way to another. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import { showError } from "../../api/refusal";
  import type { GameOver, State } from "../../api/types";
  import { isCrowded } from "../../board/model/places";
  import { firstOfEachSide, pairOf, PLAYER, sideOf } from "../../board/model/seats";
  import Faces from "../../board/parts/Faces.svelte";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { shortcut } from "../../ui/keys";
  import { t } from "../../ui/words/words.svelte";
  import { clock } from "../clock";
  import { nextIsRanked } from "../controller/dealing";
  import { seatNames } from "../names";
  import { sideName } from "../naming";
  import Slot from "../Slot.svelte";
  import { playedForYou, seatMark, sideMarks, whyUncounted } from "../standIns";
  import { table } from "../table";
  import ComputerMarks from "./ComputerMarks.svelte";
  import Confetti from "./Confetti.svelte";
  import Offer from "./Offer.svelte";
  import Sheet, { DOUBLE_PRESS } from "./Sheet.svelte";
  import { winnerHeadline } from "./winnerHeadline";

  let { game, event }: { game: State; event: GameOver | null } = $props();

  /** Left to right on a podium: second, first, and then the rest. */
  const columnOf = (rank: number) => [2, 1][rank] ?? rank + 1;

  const place = (seat: number) => game.places[seat] ?? game.totals.length;
  const finishers = $derived(firstOfEachSide(game).sort((a, b) => place(a) - place(b)));
  const heading = $derived(
    game.challenge
      ? t("challenge-kind", { kind: game.challenge.kind })
      : winnerHeadline(game, seatNames()),
  );
  const crowned = (seat: number) => game.winners.includes(seat) && !seatMark(game, seat);
  const abandoned = $derived(game.given_up || (game.shared && !game.winners.length));
  const absence = $derived(game.given_up ? "" : whyUncounted(game) || playedForYou(game));
  const ended = $derived(table.watching ? null : event);
  let starting = false;

  async function again() {
    if (starting) return;
    starting = true;
    await table.newGame().catch(showError);
    starting = false;
  }

  /** The second half of a double tap on the summary's button lands here, and is not meant. */
  const onclick = (event: MouseEvent) => event.detail < 2 && again();
  $effect(() => (game.shared ? undefined : shortcut("n", again)));
</script>

<Sheet {heading} ignoreKeysFor={event ? DOUBLE_PRESS : 0} data-game-over>
  <!-- A challenge is one hand, scored against others who held the same cards. A game
  that was given up has no places. -->
  {#if !game.challenge && !abandoned}<ol
      class={{ crowded: isCrowded(finishers.length) }}
      style:--seats={finishers.length}
    >
      {#each finishers as seat, n (seat)}
        <li
          class={{ first: game.winners.includes(seat) }}
          data-pair={pairOf(game, seat)}
          style:grid-column={columnOf(n)}
          style:--place={place(seat)}
        >
          {#if sideOf(game, seat).some(crowned)}<Crown size="1.4em" fill="currentColor" />{/if}
          <Faces table={game} {seat} />
          <b class="name whole-words">{sideName(game, seat, seatNames())}</b>
          {#each sideMarks(game, seat, seatNames()) as mark (mark)}<small data-seat-mark>
              {mark}
            </small>{/each}
          <ComputerMarks {game} {seat} names={seatNames()} />
          <span class="step">
            <b>{t("place", { place: place(seat) })}</b>
            <span>{t("points-short", { points: game.totals[seat] ?? 0 })}</span>
          </span>
        </li>
      {/each}
    </ol>{/if}
  {#snippet more()}
    {#if absence}<p data-played-for-you>{absence}</p>{/if}
    <Slot name="result" props={{ game, event }} />
    {#if ended}<Offer {game} event={ended} />{/if}
  {/snippet}
  {#snippet footer()}
    {#if game.shared && !game.given_up}
      <Slot name="rematch" props={{ game }} />
    {:else}
      <Button
        kind={game.challenge ? "normal" : "primary"}
        large
        data-action="again"
        data-autofocus
        aria-keyshortcuts="n"
        {onclick}
      >
        {t(nextIsRanked(settings) ? "another-game.ranked" : "another-game")}
      </Button>
    {/if}
  {/snippet}
</Sheet>
{#if ended && crowned(PLAYER) && !game.challenge && clock.moving}<Confetti />{/if}

<style>
  ol {
    --rise: clamp(10px, 2.2cqw, 1.8em);
    --portrait: clamp(36px, 7cqw, 4em);
    display: grid;
    grid-template-columns: repeat(var(--seats), minmax(0, 1fr));
    align-items: end;
    gap: 4px;
    margin: 0;
    padding: 0;
    border-bottom: 2px solid var(--line);
    list-style: none;
  }
  li {
    display: grid;
    grid-row: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.2em;
    line-height: 1.1;
    text-align: center;
    animation: mount 0.5s calc((var(--seats) - var(--place)) * 0.12s) var(--ease) backwards;
  }
  .crowded {
    --rise: clamp(7px, 1.4cqw, 1.2em);
    gap: 2px;
    font-size: min(1em, max(14.2px, 2.6cqw));
  }
  .name {
    color: var(--pair, inherit);
    font-size: 0.9em;
    font-weight: 800;
    line-height: 1.2;
  }
  small {
    color: var(--text-soft);
    font-size: max(12px, 0.75em);
    font-weight: 700;
  }
  p {
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }
  .first > :global(svg) {
    color: var(--gold);
  }
  .step {
    display: grid;
    align-content: start;
    width: 100%;
    padding: 0.35em 0 calc(0.3em + (var(--seats) - var(--place)) * var(--rise));
    border-radius: 10px 10px 0 0;
    background: var(--raised) linear-gradient(var(--raised), transparent);
    box-shadow: inset 0 2px var(--line);
    font-size: 0.85em;
    font-weight: 700;
  }
  /* Every step puts its points on two lines, so that the heights still tell the places. */
  .crowded .step span {
    width: min-content;
    margin-inline: auto;
  }
  .step b {
    font-size: 1.4em;
    font-weight: 900;
  }
  .first .step {
    background: var(--gold) linear-gradient(#fbdf8e, var(--gold-deep));
    color: var(--on-gold);
  }
  @keyframes mount {
    from {
      opacity: 0;
      translate: 0 1.2em;
    }
  }
</style>
