import type { Schemas } from "../../api/types";
import { EMPTY, type Scene } from "../../board/model/scene";
import { SEATS } from "../../board/model/seats";

/** A puzzle's position, as the board is given it. */
export function sceneOf(position: Schemas["Position"]): Scene {
  const { passing, tricks, turn, hand, pass_offset, passed, received, trick, taking } = position;
  const { hearts_broken, held, points, totals } = position;
  return {
    ...EMPTY,
    ...{ turn, hand, pass_offset, passed, received, trick, taking },
    ...{ hearts_broken, held, points, totals },
    phase: passing ? "pass" : "play",
    tricks_won: SEATS.map((seat) => tricks.filter(({ winner }) => winner === seat).length),
  };
}
