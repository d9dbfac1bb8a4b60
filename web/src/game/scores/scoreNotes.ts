/** What went into a hand's scores besides the cards' values, in words. */
import { NO_TRICK_POINTS, STANDARD_RULES } from "../../api/rules";
import type { HandOver, Rules } from "../../api/types";
import { signed } from "../../ui/words/numbers";
import { list, t } from "../../ui/words/words.svelte";
import { aboutSide } from "../naming";
import { tableFigures } from "../setup/ruleWords";
import { moonPoints } from "../setup/valueGroups";

/** `names` are by seat. A moon that adds the usual points needs no note. */
export function scoreNotes(
  hand: HandOver,
  rules: Rules,
  names: string[],
  watching = false,
): string[] {
  const { moon, moon_points: points, sun, trickless, halved } = hand;
  const named = (seats: number[]) => list(seats.map((seat) => names[seat] ?? ""));
  const notes = sun ? [t("score-note.sun", tableFigures(rules))] : [];
  if (moon !== null && points < 0) {
    const id = rules.moon === "best" ? "score-note.would-lose" : "score-note.subtracts";
    notes.push(t(id, { ...aboutSide(rules, moon, names, watching), points: -points }));
  } else if (moon !== null && (sun || points !== moonPoints(STANDARD_RULES))) {
    notes.push(t("score-note.adds", { ...tableFigures(rules), points }));
  }
  if (trickless.length) {
    notes.push(
      t("score-note.trickless", { names: named(trickless), points: signed(NO_TRICK_POINTS) }),
    );
  }
  if (halved.length) {
    const half = hand.totals[halved[0] ?? 0] ?? 0;
    notes.push(t("score-note.halved", { names: named(halved), target: rules.target, half }));
  }
  return notes;
}
