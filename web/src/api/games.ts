/** The routes that the table itself uses. */
import { answer, api, type Api } from "./client";
import type { NewGame, Rules, State } from "./types";

/**
 * A server's masters may go on to another card for so many milliseconds before it answers. A quick
 * server then answers a move with all of its replies, and a slow one with each as it is chosen.
 */
const THINK_MS = 100;

const pathOf = (id: string) => ({ params: { path: { id } } });
/** Asks for a game as it stands, even in the middle of the masters' turns. */
const atOnce = (id: string) => ({ params: { path: { id }, query: { think_ms: 0 } } });

export const gamesOf = (api: Api, think_ms = THINK_MS) => ({
  me: () => answer(api.GET("/api/me")),
  create: (body: NewGame) => answer(api.POST("/api/games", { body })),
  checkRules: (rules: Rules) => answer(api.POST("/api/rules", { body: { rules } })),
  read: (id: string) => answer(api.GET("/api/games/{id}", atOnce(id))),
  resume: (id: string) => answer(api.POST("/api/games/{id}/resume", atOnce(id))),
  move: ({ id, version, cursor: after }: State, cards: string[]) =>
    answer(
      api.POST("/api/games/{id}/moves", {
        ...pathOf(id),
        body: { version, cards, after, think_ms },
      }),
    ),
  step: ({ id, version, cursor: after }: State) =>
    answer(api.POST("/api/games/{id}/step", { ...pathOf(id), body: { version, after, think_ms } })),
  undo: ({ id, version }: State) =>
    answer(api.POST("/api/games/{id}/undo", { ...pathOf(id), body: { version } })),
  finish: ({ id, version, cursor: after }: State) =>
    answer(
      api.POST("/api/games/{id}/finish", { ...pathOf(id), body: { version, after, think_ms } }),
    ),
  giveUp: ({ id }: State) => answer(api.POST("/api/games/{id}/give-up", pathOf(id))),
});

export type Games = ReturnType<typeof gamesOf>;

export const games = gamesOf(api);
