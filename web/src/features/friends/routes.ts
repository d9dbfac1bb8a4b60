import { answer, api } from "../../api/client";
import type { Schemas } from "../../api/types";
import type { NameAndFace } from "./me.svelte";

export type Table = Schemas["Table"];
export type TableChanges = Partial<Schemas["TableChanges"]>;
export type Live = Schemas["Live"];
export type Notice = Schemas["Notice"];
export type Phrase = Schemas["Say"]["phrase"];

const pathOf = (id: string) => ({ params: { path: { id } } });

export const tables = {
  create: (body: Schemas["NewTable"]) => answer(api.POST("/api/tables", { body })),
  own: (last = "") => answer(api.GET("/api/tables", { params: { query: { last } } })),
  open: () => answer(api.GET("/api/tables/open")),
  playNow: (body: NameAndFace) => answer(api.POST("/api/tables/quick", { body })),
  look: (code: string, watch = false) =>
    answer(api.POST("/api/tables/look", { body: { code, watch } })),
  join: (code: string, who: NameAndFace) =>
    answer(api.POST("/api/tables/join", { body: { code, ...who } })),
  watch: (code: string) => answer(api.POST("/api/tables/watch", { body: { code } })),
  follow: (id: string) => answer(api.POST("/api/tables/{id}/follow", pathOf(id))),
  change: (id: string, changes: TableChanges) =>
    api.POST("/api/tables/{id}/settings", { ...pathOf(id), body: { lasting: false, ...changes } }),
  changeCode: (id: string) => answer(api.POST("/api/tables/{id}/code", pathOf(id))),
  close: (id: string) => api.POST("/api/tables/{id}/close", pathOf(id)),
  standings: (id: string) => answer(api.GET("/api/tables/{id}/standings", pathOf(id))),
  forget: (id: string, number: number) =>
    api.POST("/api/tables/{id}/forget", { ...pathOf(id), body: { number } }),
  live: (id: string, after?: number) =>
    answer(api.GET("/api/tables/{id}/live", { params: { path: { id }, query: { after } } })),
  invitation: (id: string) => answer(api.GET("/api/tables/{id}/invitation", pathOf(id))),
  sit: (id: string, seat: number) =>
    api.POST("/api/tables/{id}/sit", { ...pathOf(id), body: { seat } }),
  pair: (id: string, name: string) =>
    api.POST("/api/tables/{id}/pair", { ...pathOf(id), body: { name } }),
  swap: (id: string, seat: number, to: number) =>
    api.POST("/api/tables/{id}/swap", { ...pathOf(id), body: { seat, to } }),
  remove: (id: string, seat: number) =>
    api.POST("/api/tables/{id}/remove", { ...pathOf(id), body: { seat } }),
  leave: (id: string, only: Schemas["Leave"]["only"]) =>
    api.POST("/api/tables/{id}/leave", { ...pathOf(id), body: { only } }),
  start: (id: string) => api.POST("/api/tables/{id}/start", pathOf(id)),
  rematch: (id: string) => answer(api.POST("/api/tables/{id}/rematch", pathOf(id))),
  pointsLost: (id: string) => answer(api.GET("/api/tables/{id}/points-lost", pathOf(id))),
  ready: (id: string) => api.POST("/api/tables/{id}/ready", pathOf(id)),
  say: (id: string, phrase: Phrase) =>
    api.POST("/api/tables/{id}/say", { ...pathOf(id), body: { phrase } }),
  callStandIn: (id: string, seat: number) =>
    api.POST("/api/tables/{id}/stand-in", { ...pathOf(id), body: { seat } }),
  offer: (id: string, seat: number) =>
    api.POST("/api/tables/{id}/offer", { ...pathOf(id), body: { seat } }),
};

export const avoided = {
  list: () => answer(api.GET("/api/me/avoided")),
  add: (id: string, seat: number) =>
    answer(api.POST("/api/tables/{id}/avoid", { ...pathOf(id), body: { seat } })),
  remove: (key: string) => api.DELETE("/api/me/avoided/{key}", { params: { path: { key } } }),
};
