import { answer, api } from "../../../api/client";

/** Raise `changes` after altering the player, and every open `Fetched` loads again. */
export const profile = $state({ changes: 0 });

export const readMe = () => answer(api.GET("/api/me"));
