/** The lobby at which this tab is waiting and the game that it watches, kept for a reload. */
import { markJoinedTable } from "../../game/joinedTable";
import { writeStored, readStored } from "../../ui/storage";

const kept = readStored("lobby", "sessionStorage");
let lobby = $state(typeof kept === "string" ? kept : null);

export const seated = {
  get lobby() {
    return lobby;
  },
  set lobby(id: string | null) {
    lobby = id;
    writeStored("lobby", id, "sessionStorage");
    if (id) markJoinedTable();
  },
  get watched() {
    const id = readStored("watched", "sessionStorage");
    return typeof id === "string" ? id : null;
  },
  set watched(id: string | null) {
    if (id !== this.watched) writeStored("watched", id, "sessionStorage");
  },
};
