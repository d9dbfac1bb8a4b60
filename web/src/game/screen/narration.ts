/** The game in words, for a screen reader. */
import { sortCards } from "../../board/cards/cards";
import { cardLabel } from "../../board/cards/values";
import { firstOfEachSide, giver, receiver } from "../../board/model/seats";
import { settings } from "../../settings/settings.svelte";
import { announce } from "../../ui/notices.svelte";
import { list, t, withTrueMinus } from "../../ui/words/words.svelte";
import { dailyName } from "../daily";
import type { TableEvent } from "../events";
import { about, seatName, seatNames } from "../names";
import { aboutSide, sideName } from "../naming";
import { clearNote, showNote } from "../note.svelte";
import { scoreNotes } from "../scores/scoreNotes";
import { tiedPastTarget } from "../scores/tie";
import { winnerHeadline } from "../scores/winnerHeadline";
import { table } from "../table";

const cardName = (card: string) => cardLabel(card, table.state?.rules);
const cardNames = (cards: string[]) => list(cards.map(cardName));

/** Partners' figures are the same, and are said once. */
function bySide(numbers: number[]): string {
  const { position } = table.stage;
  const said = (seat: number) =>
    `${sideName(position, seat, seatNames())} ${withTrueMinus(numbers[seat] ?? 0)}`;
  return firstOfEachSide(position).map(said).join(", ");
}

export function sayTrick(): void {
  const { trick, taking } = table.stage.position;
  const plays = trick.map(({ seat, card }) =>
    t("played-by", { ...about(seat), card: cardName(card) }),
  );
  if (!plays.length) announce(t("say-no-trick"));
  else if (taking === null) announce(`${list(plays)}.`);
  else announce(t("say-trick", { plays: list(plays), ...about(taking) }));
}

export function sayScore(): void {
  const { totals, points } = table.stage.position;
  announce(t("say-score", { totals: bySide(totals), points: bySide(points) }));
}

export function sayCards(): void {
  const cards = sortCards(table.stage.position.hand, settings.sort);
  if (cards.length) announce(t("say-cards", { cards: cardNames(cards) }));
}

export function narrate(event: TableEvent): void {
  const { position } = table.stage;
  const { watching } = table;
  switch (event.type) {
    case "open":
      return clearNote();
    case "deal":
      announce(dailyName(table.state?.challenge) ?? t("hand-number", { hand: event.hand_number }));
      if (!event.pass_offset && table.state?.rules.passing) showNote(t("no-pass"));
      return;
    case "pass": {
      if (watching) return;
      const name = seatName(giver(position));
      return announce(t("say-received", { name, cards: cardNames(event.received) }));
    }
    case "play":
      announce(t("say-play", { ...about(event.seat), card: cardName(event.card) }));
      // A note lies over the nearest seat, which for a watcher is somebody's to be seen.
      if (event.breaks_hearts) (watching ? announce : showNote)(t("hearts-broken.now"));
      return;
    case "trick":
      return announce(t("takes-trick", { ...about(event.winner), points: event.points }));
    case "hand_over": {
      clearNote();
      if (event.moon !== null)
        announce(
          t(
            event.sun ? "moon.sun" : "moon",
            aboutSide(position, event.moon, seatNames(), watching),
          ),
        );
      const score = t("say-hand-over", {
        points: bySide(event.scores),
        totals: bySide(event.totals),
      });
      const tied = table.state && tiedPastTarget(table.state, event);
      const notes = table.state ? scoreNotes(event, table.state.rules, seatNames(), watching) : [];
      const said = [...notes, score, ...(tied ? [`${t("tie-plays-on")}.`] : [])].join(" ");
      return settings.summary ? announce(said) : showNote(said);
    }
    case "game_over":
      if (table.state && !table.state.challenge) announce(winnerHeadline(table.state, seatNames()));
      return;
    case "turn":
      if (position.phase !== "pass")
        return announce(t(position.trick.length ? "your-turn" : "your-lead"));
      return announce(
        t("say-pass", {
          name: seatName(receiver(position)),
          count: event.state.rules.pass_size,
        }),
      );
  }
}
