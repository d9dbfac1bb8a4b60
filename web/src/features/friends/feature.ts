import Users from "@lucide/svelte/icons/users";
import UsersRound from "@lucide/svelte/icons/users-round";
import { serverless } from "../../api/site";
import type { Feature } from "../../game/features";
import { table } from "../../game/table";
import { hasSat } from "../../game/tableSeats";
import { panels } from "../../ui/panels.svelte";
import { elsewhere } from "./elsewhere.svelte";
import { seated } from "./seated.svelte";

const MARK = "#table=";

/** The player may have sat down, or been away for long, while this tab was out of sight. */
function prepare(): void {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && table.state && hasSat()) void elsewhere.refresh();
  });
}

/** An invitation's code is in the hash, so it reaches no log. */
async function start(): Promise<void> {
  const { hash, pathname, search } = location;
  const code = hash.startsWith(MARK) ? (hash.slice(MARK.length).match(/\w*/)?.[0] ?? "") : null;
  if (code === null && (table.state || !seated.lobby)) return;
  if (code !== null) history.replaceState(history.state, "", pathname + search);
  // A newcomer becomes a player first: two first requests at once would each make one.
  if (!table.state) await table.resume();
  if (code !== null) void panels.open("join", { code });
  else if (seated.lobby) (await import("./lobby.svelte")).lobby.enter(seated.lobby);
}

const feature: Feature = {
  order: -2,
  panels: {
    friends: () => import("./FriendsPanel.svelte"),
    newTable: () => import("./NewTablePanel.svelte"),
    join: () => import("./JoinPanel.svelte"),
    lobby: () => import("./LobbyPanel.svelte"),
    people: () => import("./PeoplePanel.svelte"),
    phrases: () => import("./PhrasesPanel.svelte"),
  },
  menu: [
    { label: "friends", icon: Users, order: 11, panel: "friends" },
    {
      label: "friends-table",
      icon: UsersRound,
      order: 20,
      panel: "people",
      when: () => Boolean(table.state?.shared) && table.state?.phase !== "over",
    },
  ],
  drawn: () => Boolean(table.state?.shared || seated.lobby) || elsewhere.any,
  slots: {
    tools: () => import("./PhrasesTool.svelte"),
    strip: () => import("./Strips.svelte"),
    result: () => import("./PointsLost.svelte"),
    rematch: () => import("./Rematch.svelte"),
    overlay: () => import("./Following.svelte"),
  },
  listen: (event) => event.type === "open" && elsewhere.opened(event.state),
  prepare,
  start,
};

export default serverless ? {} : feature;
