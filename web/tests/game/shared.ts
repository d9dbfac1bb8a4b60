import type { Schemas } from "../../src/api/types";

/** A game with Ana, who sits opposite, as its first seat is shown it. */
export const sharedGame = (shared: Partial<Schemas["Shared"]> = {}) => ({
  phase: "play" as const,
  shared: {
    seat: 0,
    names: ["Beto", null, "Ana", null],
    waiting_for: [],
    stand_ins: [],
    left: [],
    by_computer: [],
    played_for_you: null,
    turn_seconds: 30,
    hints: false,
    notices: [],
    faces: [null, null, null, null],
    dealt_in: [1, 1, 1, 1],
    latecomers: [null, null, null, null],
    watching: false,
    walks_out: false,
    ...shared,
  },
});
