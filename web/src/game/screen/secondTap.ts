/** A second tap where a card has just been played was meant for that card. */

/** Milliseconds. Someone who plays with two taps takes longer over them than a double click. */
const WITHIN = { twoTaps: 1000, doubleClick: 400 };
/** Pixels. The second tap aims at where the lifted card would be. */
const NEAR = 32;

export interface Tap {
  x: number;
  y: number;
  /** On the table's clock. */
  time: number;
}

export class SecondTaps {
  #first: (Tap & { within: number }) | undefined;

  /** With `expectsAnother`, the card went at the first of what would usually be two taps. */
  played(tap: Tap, expectsAnother: boolean): void {
    this.#first = { ...tap, within: expectsAnother ? WITHIN.twoTaps : WITHIN.doubleClick };
  }

  includes({ x, y, time }: Tap): boolean {
    const first = this.#first;
    return (
      !!first && time - first.time < first.within && Math.hypot(x - first.x, y - first.y) < NEAR
    );
  }
}
