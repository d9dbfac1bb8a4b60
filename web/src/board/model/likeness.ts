/** Whose portrait each seat has, for every board and sheet below the component that says so. */
import { getContext, setContext } from "svelte";

/** The number of a drawn portrait, or the name of a person, who is shown by their initial. */
export type Likeness = number | string;
type OfSeat = (seat: number) => Likeness;

const KEY = Symbol();

export const setLikenesses = (of: OfSeat) => setContext(KEY, of);
export const getLikenesses = (): OfSeat => getContext(KEY) ?? ((seat) => seat);
