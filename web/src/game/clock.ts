/** Every pause and every animation of the table is timed here. */
import { prefersReducedMotion } from "svelte/motion";
import { settings } from "../settings/settings.svelte";

declare global {
  interface Window {
    /** Tests set this to make the table's time run that many times faster. */
    corazonesClockRate?: number;
  }
}

/** Milliseconds: a card travels, a rival thinks, a finished trick stays, the deal runs. */
const PACES = {
  slow: { travel: 300, think: 750, hold: 2500, deal: 1300 },
  normal: { travel: 200, think: 350, hold: 800, deal: 950 },
  fast: { travel: 150, think: 120, hold: 500, deal: 650 },
  fastest: { travel: 90, think: 0, hold: 300, deal: 350 },
};

const LONGEST_FRAME = 250;

export const clock = {
  get pace() {
    return PACES[settings.speed];
  },

  /** False with animations off or reduced motion: things jump, and the pauses remain. */
  get moving() {
    return settings.animations && !prefersReducedMotion.current;
  },

  /** How long a pause of `ms` really lasts. */
  real: (ms: number) => ms / (window.corazonesClockRate ?? 1),

  /** How long an animation of `ms` really lasts. */
  motion: (ms: number): number => (clock.moving ? clock.real(ms) : 0),

  /** Until the next frame has been handed over. A page out of sight draws none. */
  frame: () =>
    new Promise<void>((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, LONGEST_FRAME);
    }),

  wait: (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, clock.real(ms))),
};
