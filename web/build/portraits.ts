/** The rivals' portraits and people's faces, put together from Open Peeps at build time. */
import { createAvatar } from "@dicebear/core";
import * as peeps from "@dicebear/open-peeps";
import type { Face } from "../src/api/types.ts";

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
  6: { ...person("grayShort", "smile", "d08b5b", "fdea6b"), headContrastColor: ["e8e1e1"] },
};

/** The page offers them in this order. No rival has any of these heads. */
const FACES: Record<Face, peeps.Options> = {
  afro: person("afro", "smile", "ae5d29", "ffcf77"),
  bangs: person("bangs", "smile", "ffdbb4", "78e185"),
  braids: person("cornrows", "calm", "ae5d29", "9ddadb"),
  buns: person("buns", "cute", "d08b5b", "8fa7df"),
  cornrows: person("cornrows2", "smile", "ae5d29", "e78276"),
  flat_top: person("flatTop", "cheeky", "d08b5b", "9ddadb"),
  grey_bob: { ...person("grayMedium", "calm", "edb98a", "e279c7"), headContrastColor: ["e8e1e1"] },
  headscarf: person("hijab", "smile", "edb98a", "8fa7df"),
  long_hair: person("long", "cute", "ffdbb4", "e78276"),
  mohawk: person("mohawk", "smile", "edb98a", "fdea6b"),
  shaved: person("noHair1", "smile", "ffdbb4", "8fa7df"),
  turban: person("turban", "calm", "d08b5b", "78e185"),
};

function person(
  head: NonNullable<peeps.Options["head"]>[number],
  face: NonNullable<peeps.Options["face"]>[number],
  skin: string,
  clothing: string,
): peeps.Options {
  return { head: [head], face: [face], skinColor: [skin], clothingColor: [clothing] };
}

const PLAIN: peeps.Options = {
  accessoriesProbability: 0,
  facialHairProbability: 0,
  maskProbability: 0,
  headContrastColor: ["4a312c"],
};

export async function portraits(): Promise<Record<string, string>> {
  const draw = (look: peeps.Options) => createAvatar(peeps, { ...PLAIN, ...look }).toString();
  const looks = [...Object.entries(LOOKS), ...Object.entries(FACES)];
  return Object.fromEntries(looks.map(([key, look]) => [key, draw(look)]));
}
