/** The routes that the table itself uses. */
import { send } from "./client";
import type { NewGame, State } from "./types";

const json = async <T>(method: string, path: string, body?: object): Promise<T> =>
  (await send(method, path, body)).json();

export const games = {
  create: (wish: NewGame) => json<State>("POST", "/api/games", wish),
  read: (id: string) => json<State>("GET", `/api/games/${id}`),
  open: async () => (await json<{ games: { id: string }[] }>("GET", "/api/games")).games,
  move: ({ id, version }: State, cards: string[]) =>
    json<State>("POST", `/api/games/${id}/moves`, { version, cards }),
  undo: ({ id, version }: State) => json<State>("POST", `/api/games/${id}/undo`, { version }),
  finish: ({ id, version }: State) => json<State>("POST", `/api/games/${id}/finish`, { version }),
  giveUp: ({ id }: State) => send("POST", `/api/games/${id}/give-up`),
};
