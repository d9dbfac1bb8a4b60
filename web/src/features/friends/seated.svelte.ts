/** The lobby at which this tab is waiting, kept so that a reload finds it. */
import { noteSeat } from "../../game/tableSeats";
import { keep, recall } from "../../ui/storage";

const kept = recall("lobby", "sessionStorage");
let lobby = $state(typeof kept === "string" ? kept : null);

export const seated = {
  get lobby() {
    return lobby;
  },
  set lobby(id: string | null) {
    lobby = id;
    keep("lobby", id, "sessionStorage");
    if (id) noteSeat();
  },
};
