/** The suits' outlines, in a box from -500 to 500, and where they stand on a number card. */

export const OUTLINES: Record<string, string> = {
  C: "M35 150c5 200 55 260 125 340h-320c70-80 120-140 125-340a232 232 0 1 1-110-228 232 232 0 1 1 290 0A232 232 0 1 1 35 150Z",
  D: "M0-500Q170-220 400 0 170 220 0 500-170 220-400 0-170-220 0-500Z",
  H: "M0-240C30-380 120-460 240-460 380-460 470-350 470-210 470 40 150 220 0 480-150 220-470 40-470-210-470-350-380-460-240-460-120-460-30-380 0-240Z",
  S: "M0-500C130-270 440-130 440 110 440 240 350 320 240 320 150 320 80 280 40 210 50 340 90 410 160 490H-160C-90 410-50 340-40 210-80 280-150 320-240 320-350 320-440 240-440 110-440-130-130-270 0-500Z",
};

type Spot = [column: number, row: number];
const sides = (...rows: number[]) =>
  rows.flatMap((row): Spot[] => [
    [-1, row],
    [1, row],
  ]);
const middle = (...rows: number[]) => rows.map((row): Spot => [0, row]);

/** By rank. Columns and rows run from -1 to 1. */
export const SPOTS: Record<string, Spot[]> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
