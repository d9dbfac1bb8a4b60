/** A request of the page's, in a form that can go to either host, or to both. */
import { network } from "../../api/transport.svelte";
import { askDevice } from "./device";
import { PATIENCE, reach, SILENCE, within } from "./server";

export interface Call {
  method: string;
  target: string;
  data: ArrayBuffer;
  copy: () => Request;
}

/** One way to answer a call. It is also given the groups of its route's pattern. */
export type Way = (call: Call, ...groups: string[]) => Promise<Response>;

export const device: Way = ({ method, target, data }) => askDevice(method, target, data);
export const server: Way = ({ copy }) => network(copy());
export const serverSoon = ({ copy }: Call) => within(PATIENCE, reach(copy()));
/** For a new game, which the server may have to think about, and the device would deal weaker. */
export const serverInTheEnd = ({ copy }: Call) => within(SILENCE, reach(copy()));
export const parsed = ({ data }: Call) => JSON.parse(new TextDecoder().decode(data) || "{}");
