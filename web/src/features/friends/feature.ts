import Scale from "@lucide/svelte/icons/scale";
import Users from "@lucide/svelte/icons/users";
import UsersRound from "@lucide/svelte/icons/users-round";
import { isStaticSite } from "../../api/site";
import type { Feature } from "../../game/features";
import { table } from "../../game/table";
import { hasJoinedTable } from "../../game/joinedTable";
import { isWatching } from "../../game/watching";
import { panels } from "../../ui/panels.svelte";
import { otherTables } from "./otherTables.svelte";
import { seated } from "./seated.svelte";

const HASH_PREFIX = "#table=";

function prepare(): void {
  otherTables.onLobbyFound = async (waiting) => {
    const loaded = await import("./lobby.svelte").catch(() => null);
    if (!seated.lobby) loaded?.lobby.follow(waiting.id, waiting);
  };
  // The player may have sat down, or been away for long, while this tab was out of sight.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && table.state && hasJoinedTable()) void otherTables.refresh();
  });
}

/** An invitation's code is in the hash, so it reaches no log. */
async function start(): Promise<void> {
  const { hash, pathname, search } = location;
  const code = hash.startsWith(HASH_PREFIX)
    ? (hash.slice(HASH_PREFIX.length).match(/\w*/)?.[0] ?? "")
    : null;
  const loading = !table.state;
  if (code === null && loading && seated.watched)
    await (await import("./watching")).watchAgain(seated.watched);
  if (code === null && !(loading && seated.lobby)) return;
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
    nameAndFace: () => import("./NameAndFacePanel.svelte"),
    openTables: () => import("./OpenTablesPanel.svelte"),
    avoided: () => import("./AvoidedPanel.svelte"),
    person: () => import("./PersonPanel.svelte"),
    lasting: () => import("./LastingPanel.svelte"),
    lobby: () => import("./LobbyPanel.svelte"),
    arrange: () => import("./ArrangePanel.svelte"),
    people: () => import("./PeoplePanel.svelte"),
    pointsLost: () => import("./PointsLostPanel.svelte"),
    phrases: () => import("./PhrasesPanel.svelte"),
  },
  menu: [
    { label: "friends", icon: Users, under: ["menu"], order: 11, panel: "friends" },
    {
      label: "friends-table",
      icon: UsersRound,
      under: ["scores"],
      order: 5,
      panel: "people",
      when: () => Boolean(table.state?.shared) && table.state?.phase !== "over",
    },
    {
      label: "friends-lost",
      icon: Scale,
      under: ["scores"],
      order: 22,
      panel: "pointsLost",
      props: () => ({ game: table.state }),
      when: () =>
        Boolean(table.state?.shared && !table.state.given_up && !isWatching(table.state)) &&
        table.state?.phase === "over",
    },
  ],
  drawn: () => Boolean(table.state?.shared || seated.lobby) || otherTables.any,
  forWatchers: true,
  slots: {
    tools: () => import("./PhrasesTool.svelte"),
    strip: () => import("./Strips.svelte"),
    result: () => import("./AfterGame.svelte"),
    watching: () => import("./WatchingBar.svelte"),
    rematch: () => import("./NextGame.svelte"),
    overlay: () => import("./FollowSharedGame.svelte"),
  },
  listen: (event) => event.type === "open" && otherTables.opened(event.state),
  prepare,
  start,
};

export default isStaticSite ? {} : feature;
