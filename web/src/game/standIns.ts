/** What the computer has played in people's seats, in words. */
import type { State } from "../api/types";
import { PLAYER, sideOf } from "../board/model/seats";
import { t } from "../ui/words/words.svelte";

type Game = Partial<Pick<State, "shared">>;

/** Why a person has not earned their seat's result, or nothing if they have. */
export function seatMark({ shared }: Game, seat: number): string {
  if (shared?.by_computer.includes(seat)) return t("friends-tag.by_computer");
  return shared?.left.includes(seat) ? t("friends-tag.left") : "";
}

/** The marks of a side's seats. With partners, each says whose it is. `names` are by seat. */
export const sideMarks = (game: Game & Pick<State, "partners">, seat: number, names: string[]) =>
  sideOf(game, seat)
    .filter((each) => seatMark(game, each))
    .map((each) => (game.partners ? `${names[each]}: ` : "") + seatMark(game, each));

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
  if (!game?.shared || game.phase === "over" || !stillThere(game).length) return "waits";
  return game.shared.turn_seconds ? "clock" : "no_clock";
}
