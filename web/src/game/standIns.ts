/** What the computer has played in people's seats, in words. */
import type { State } from "../api/types";
import { PLAYER, sideOf } from "../board/model/seats";
import { t } from "../ui/words/words.svelte";
import { isWatching, lateFrom } from "./watching";

type Game = Partial<Pick<State, "shared" | "phase">>;

/** Why a person has not earned their seat's result, or nothing if they have. */
export function seatMark({ shared }: Game, seat: number): string {
  if (shared?.left.includes(seat)) return t("friends-tag.left");
  return shared?.by_computer.includes(seat) ? t("friends-tag.by_computer") : "";
}

/** Where people play too, a computer is never left to pass for one. */
export const computerMark = ({ shared }: Game, seat: number) =>
  shared?.names[seat] === null ? t("friends-table.rival") : "";

export function lateMark(game: Game, seat: number): string {
  const hand = lateFrom(game, seat);
  return hand ? t("friends-tag.late", { hand }) : "";
}

/** Until the game ends, a latecomer has yet to play their share, and is not marked for that. */
function personMark(game: Game, seat: number): string {
  const late = lateMark(game, seat);
  const playsOn = late && game.phase !== "over" && !game.shared?.left.includes(seat);
  return playsOn ? late : [late, seatMark(game, seat)].filter(Boolean).join(" · ");
}

/** The marks of a side's seats. With partners, each says whose it is. `names` are by seat. */
export const sideMarks = (
  game: Game & Pick<State, "partners">,
  seat: number,
  names: string[],
  mark = personMark,
) =>
  sideOf(game, seat)
    .filter((each) => mark(game, each))
    .map((each) => (game.partners ? `${names[each]}: ` : "") + mark(game, each));

/** Why the game's result does not count for the player, or nothing if it does. */
export function whyUncounted(game: Game): string {
  if (isWatching(game) || !game.shared?.by_computer.includes(PLAYER)) return "";
  return t(lateFrom(game, PLAYER) ? "friends-uncounted.late" : "friends-uncounted");
}

export function playedForYou({ shared }: Game): string {
  return shared?.played_for_you ? t("friends-played-for-you", { ...shared.played_for_you }) : "";
}

/** The names of the other people who are still in a game. */
export function stillThere({ shared }: Game): string[] {
  const there = (seat: number) => seat !== PLAYER && !shared?.left.includes(seat);
  return shared?.names.flatMap((name, seat) => (name !== null && there(seat) ? [name] : [])) ?? [];
}

/** What a table of friends does about a player who is not at it: nothing, if nobody else is. */
export function whileAway(
  game: Pick<State, "shared" | "phase"> | null,
): "waits" | "clock" | "no_clock" {
  if (!game?.shared || isWatching(game)) return "waits";
  if (game.phase === "over" || !stillThere(game).length) return "waits";
  return game.shared.turn_seconds ? "clock" : "no_clock";
}
