/** What the page and the table's worker say to each other. */
import type { Lockfile } from "pyodide";

/** The address of each of the runtime's files, and what Pyodide needs to know of itself. */
export type Runtime = Record<
  "loader" | "glue" | "machine" | "library" | "package" | "weights",
  string
> & { info: Lockfile["info"] };

export interface Question {
  method: string;
  /** The path from the page's folder on, with any query. */
  target: string;
  data: Uint8Array;
  utcOffset: number;
  /** The server's reply to the same request, for a route that joins the two. */
  server?: string;
}

export interface Answer {
  status: number;
  text: string | null;
  fileName: string | null;
  /** False while some change is in memory alone, because storage is full or forbidden. */
  stored: boolean;
}

/** The runtime comes first, once. Each message is answered, in order, under its number. */
export type ToWorker = { number: number } & ({ runtime: Runtime } | { question: Question });
export type FromWorker = { number: number; answer?: Answer; failure?: string };
