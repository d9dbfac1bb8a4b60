/**
 * What each thing at the table sounds like. Tunes stay above 260 Hz, which a phone's speaker can
 * play.
 */
import { clock } from "../../game/clock";
import { brush, chime } from "./instruments";

export type Sound = (out: AudioNode, at: number) => void;

/** Between the flicks of a deal, in milliseconds. */
const FLICK = 70;

/** Notes `step` seconds apart. The last rings for `ring`. */
const tune =
  (notes: number[], step: number, ring: number, level: number): Sound =>
  (out, at) =>
    notes.forEach((note, n) =>
      chime(out, at + n * step, note, n === notes.length - 1 ? ring : ring * 0.6, level),
    );

export const SOUNDS = {
  deal(out, at) {
    for (let ms = 0; ms < clock.pace.deal * 0.8; ms += FLICK) {
      const from = 2200 + Math.random() * 700;
      brush(out, at + ms / 1000, { from, to: 1500, rise: 0.005, length: 0.09, level: 0.55 });
    }
  },
  card(out, at) {
    brush(out, at, { from: 2000, to: 700, rise: 0.004, length: 0.14, level: 0.8 });
    chime(out, at, 50, 0.09, 0.1);
  },
  pass(out, at) {
    brush(out, at, { from: 900, to: 2600, rise: 0.07, length: 0.42, level: 0.55 });
  },
  trick(out, at) {
    brush(out, at, { from: 1700, to: 450, rise: 0.08, length: 0.5, level: 0.6 });
  },
  hearts: tune([88, 83, 80], 0.07, 0.9, 0.16),
  queen: tune([68, 65, 61], 0.15, 1.3, 0.25),
  moon: tune([69, 73, 76, 80, 83, 85, 88], 0.11, 1.8, 0.17),
  win: tune([67, 72, 76, 79, 76, 79, 84], 0.12, 1.6, 0.2),
  end: tune([67, 64, 60], 0.2, 1.3, 0.17),
} satisfies Record<string, Sound>;
