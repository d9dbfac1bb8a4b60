/** Each seat's avatar, which a component hands down to every board and score sheet inside it. */
import { getContext, setContext } from "svelte";
import type { Face } from "../../api/types";

/** The number of a rival's portrait, a person's face, or a name that is shown by its initial. */
export type Avatar = number | { face: Face } | string;
type AvatarOfSeat = (seat: number) => Avatar;

export const avatarOf = (name: string, face?: Face | null): Avatar => (face ? { face } : name);

/** By seat, the colour behind its portrait. */
export const BACKDROPS = ["#fbf3dc", "#ffe0a3", "#bfe3e6", "#f6c9cf", "#cfe8b8", "#d9ccf5"];

const KEY = Symbol();

export const setAvatars = (of: AvatarOfSeat) => setContext(KEY, of);
export const getAvatars = (): AvatarOfSeat => getContext(KEY) ?? ((seat) => seat);
