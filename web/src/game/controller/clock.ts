/** Every pause and every animation of the table is timed here. */
import { prefersReducedMotion } from "svelte/motion";
import type { Settings } from "../../settings/choices";

declare global {
  /** Browser tests set this to make the table's time run that many times faster. */
  var corazonesClockRate: number | undefined;
}

/** Milliseconds: a card travels, a rival thinks, a finished trick stays, the deal runs. */
const PACES = {
  slow: { travel: 300, think: 750, hold: 2500, deal: 1300 },
  normal: { travel: 200, think: 350, hold: 800, deal: 950 },
  fast: { travel: 150, think: 120, hold: 500, deal: 650 },
  fastest: { travel: 90, think: 0, hold: 300, deal: 350 },
};

const LONGEST_FRAME = 250;

export class Clock {
  constructor(private readonly settings: Pick<Settings, "speed" | "animations">) {}

  get pace() {
    return PACES[this.settings.speed];
  }

  /** False with animations off or reduced motion: things jump, and the pauses remain. */
  get moving(): boolean {
    return this.settings.animations && !prefersReducedMotion.current;
  }

  /** How long a pause of `ms` really lasts. */
  real(ms: number): number {
    return ms / (globalThis.corazonesClockRate ?? 1);
  }

  /** How long an animation of `ms` really lasts. */
  motion(ms: number): number {
    return this.moving ? this.real(ms) : 0;
  }

  /** Waits until the next frame has been drawn. A page out of sight draws none. */
  frame(): Promise<void> {
    return new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, LONGEST_FRAME);
    });
  }

  wait(ms: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, this.real(ms)));
  }
}
