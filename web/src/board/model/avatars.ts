/** Each seat's avatar, which a component hands down to every board and score sheet inside it. */
import { getContext, setContext } from "svelte";

/** The number of a drawn portrait, or the name of a person, who is shown by their initial. */
export type Avatar = number | string;
type AvatarOfSeat = (seat: number) => Avatar;

/** By seat, the colour behind its portrait. */
export const BACKDROPS = ["#fbf3dc", "#ffe0a3", "#bfe3e6", "#f6c9cf", "#cfe8b8", "#d9ccf5"];

const KEY = Symbol();

export const setAvatars = (of: AvatarOfSeat) => setContext(KEY, of);
export const getAvatars = (): AvatarOfSeat => getContext(KEY) ?? ((seat) => seat);
