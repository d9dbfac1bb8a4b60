/** The rivals' portraits, put together from Open Peeps at build time. */
import { createAvatar } from "@dicebear/core";
import * as peeps from "@dicebear/open-peeps";

const LOOKS: Record<number, peeps.Options> = {
  1: { head: ["longCurly"], face: ["cheeky"], skinColor: ["d08b5b"], clothingColor: ["e78276"] },
  2: {
    head: ["short4"],
    face: ["smile"],
    facialHair: ["moustache4"],
    facialHairProbability: 100,
    skinColor: ["edb98a"],
    clothingColor: ["ffcf77"],
  },
  3: {
    head: ["grayBun"],
    face: ["calm"],
    accessories: ["glasses"],
    accessoriesProbability: 100,
    skinColor: ["ffdbb4"],
    clothingColor: ["8fa7df"],
  },
  4: { head: ["hatBeanie"], face: ["smileBig"], skinColor: ["ae5d29"], clothingColor: ["78e185"] },
  5: { head: ["mediumBangs2"], face: ["cute"], skinColor: ["edb98a"], clothingColor: ["e279c7"] },
};

const PLAIN: peeps.Options = {
  accessoriesProbability: 0,
  facialHairProbability: 0,
  maskProbability: 0,
  headContrastColor: ["4a312c"],
};

export async function portraits(): Promise<Record<string, string>> {
  const draw = (look: peeps.Options) => createAvatar(peeps, { ...PLAIN, ...look }).toString();
  return Object.fromEntries(Object.entries(LOOKS).map(([seat, look]) => [seat, draw(look)]));
}
