/** A request of the page's, in a form that can go to either host, or to both. */
import { askDevice } from "./device";

export interface Call {
  method: string;
  target: string;
  /** The game or the save that its path names. */
  id?: string;
  data: ArrayBuffer;
  copy: () => Request;
}

export type Handler = (call: Call) => Promise<Response>;

/** Asks the device. `server` is the server's reply to merge in, or empty if the server is away. */
export const device = ({ method, target, data }: Call, server?: string) =>
  askDevice(method, target, data, server);

/** The body, if it is a JSON object. */
export function jsonBody({ data }: Call) {
  try {
    return { ...JSON.parse(new TextDecoder().decode(data)) };
  } catch {
    return {};
  }
}
