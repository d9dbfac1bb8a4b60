/** How cards' faces are drawn. It is inherited, as a style is, by every card inside a component. */
import { getContext, setContext } from "svelte";

type Faces = () => "illustrated" | "plain";

const KEY = Symbol("faces");

export const setFaces = (faces: Faces) => setContext(KEY, faces);
export const getFaces = (): Faces => getContext(KEY) ?? (() => "illustrated");
