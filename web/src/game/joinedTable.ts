/** Whether the player has had a seat at a table of friends. Nobody else is asked about tables. */
import { writeStored, readStored } from "../ui/storage";

let joined = false;

export const hasJoinedTable = () => joined || readStored("sat") === true;
export const markJoinedTable = () => writeStored("sat", (joined = true));
