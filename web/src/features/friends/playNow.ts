import { panels } from "../../ui/panels.svelte";
import type { SeatForm } from "./form.svelte";
import { me } from "./me.svelte";
import { tables } from "./routes";

/** One tap, unless the player has yet to say what they are called. */
export const playNow = (form: SeatForm) =>
  me.name ? form.sit(tables.playNow, me) : panels.open("nameAndFace", { play: true });
