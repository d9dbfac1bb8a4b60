/** What the page and the table's worker say to each other. */
import type { Lockfile } from "pyodide";

/** The address of each of the runtime's files, and what Pyodide needs to know of itself. */
export type Runtime = Record<
  | "loader"
  | "glue"
  | "machine"
  | "library"
  | "package"
  | "weights"
  | "rivals"
  | "anyTable"
  | "kernel",
  string
> & { info: Lockfile["info"] };

export interface DeviceRequest {
  method: string;
  /** The path from the page's folder on, with any query. */
  target: string;
  data: Uint8Array;
  utcOffset: number;
  /** The server's reply to the same request, for a route that joins the two. */
  server?: string;
}

export interface DeviceReply {
  status: number;
  text: string | null;
  fileName: string | null;
  /** False while some change is in memory alone, because storage is full or forbidden. */
  stored: boolean;
}

/** What the worker offers. `start` comes first, once. */
export interface DeviceWorker {
  start(runtime: Runtime): Promise<void>;
  answer(request: DeviceRequest): Promise<DeviceReply>;
}
