/** The routes that the table itself uses. */
import { answer, api, type Api } from "./client";
import type { NewGame, Rules, State } from "./types";

const pathOf = (id: string) => ({ params: { path: { id } } });

export const gamesOf = (api: Api) => ({
  me: () => answer(api.GET("/api/me")),
  create: (body: NewGame) => answer(api.POST("/api/games", { body })),
  checkRules: (rules: Rules) => answer(api.POST("/api/rules", { body: { rules } })),
  read: (id: string) => answer(api.GET("/api/games/{id}", pathOf(id))),
  resume: (id: string) => answer(api.POST("/api/games/{id}/resume", pathOf(id))),
  move: ({ id, version, cursor: after }: State, cards: string[]) =>
    answer(api.POST("/api/games/{id}/moves", { ...pathOf(id), body: { version, cards, after } })),
  undo: ({ id, version }: State) =>
    answer(api.POST("/api/games/{id}/undo", { ...pathOf(id), body: { version } })),
  finish: ({ id, version, cursor: after }: State) =>
    answer(api.POST("/api/games/{id}/finish", { ...pathOf(id), body: { version, after } })),
  giveUp: ({ id }: State) => answer(api.POST("/api/games/{id}/give-up", pathOf(id))),
});

export type Games = ReturnType<typeof gamesOf>;

export const games = gamesOf(api);
