/** The name and the face with which the player sits down, remembered in this browser. */
import portraits from "virtual:portraits";
import type { Face } from "../../api/types";
import { writeStored, readStored } from "../../ui/storage";

/** The other portraits are the rivals', which have numbers. */
export const FACES = Object.keys(portraits).filter((key) => isNaN(Number(key))) as Face[];

export interface NameAndFace {
  name: string;
  face: Face | null;
}

class Me {
  /** Empty until the player has typed one for a table. */
  name = $state(String(readStored("name") ?? ""));
  face = $state(FACES.find((face) => face === readStored("face")) ?? null);

  remember({ name, face }: NameAndFace): void {
    writeStored("name", (this.name = name));
    writeStored("face", (this.face = face));
  }
}

export const me = new Me();
