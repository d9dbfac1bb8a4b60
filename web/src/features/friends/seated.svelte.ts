/** The lobby at which this tab is waiting, kept so that a reload finds it. */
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
};
