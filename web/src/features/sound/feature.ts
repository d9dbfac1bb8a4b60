import { pointsOf } from "../../board/cards/values";
import { PLAYER } from "../../board/model/seats";
import { clock } from "../../game/clock";
import type { TableEvent } from "../../game/events";
import type { Feature } from "../../game/features";
import { table } from "../../game/table";
import { SOUNDS } from "./sounds";
import { play, resumeAudio } from "./speaker";

function listen(event: TableEvent): void {
  const landing = clock.motion(table.stage.pace.travel);
  switch (event.type) {
    case "deal":
    case "pass":
    case "trick":
      return play(SOUNDS[event.type]);
    // The player's own cards move before the host answers, and so does their sound.
    case "move":
      return event.cards.length > 1 ? play(SOUNDS.pass) : play(SOUNDS.card, landing);
    case "play": {
      const own = !table.stage.isRival(event.seat);
      if (!own || table.stage.hurried) play(SOUNDS.card, landing);
      const queen = event.card === "QS" && pointsOf("QS", table.state?.rules) > 0;
      if (queen) play(SOUNDS.queen, own ? 0 : landing);
      else if (event.breaks_hearts) play(SOUNDS.hearts, own ? 0 : landing);
      return;
    }
    case "hand_over":
      return event.moon === null ? undefined : play(SOUNDS.moon);
    case "game_over": {
      const earned = !table.watching && !table.state?.shared?.by_computer.includes(PLAYER);
      return play(earned && event.winners.includes(PLAYER) ? SOUNDS.win : SOUNDS.end);
    }
  }
}

export default {
  prepare() {
    for (const gesture of ["pointerup", "click", "keydown"])
      addEventListener(gesture, resumeAudio, true);
  },
  listen,
} satisfies Feature;
