/** Whether the player has had a seat at a table of friends. Nobody else is asked about tables. */
import { keep, recall } from "../ui/storage";

let sat = false;

export const hasSat = () => sat || recall("sat") === true;
export const noteSeat = () => keep("sat", (sat = true));
