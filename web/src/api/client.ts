import createClient from "openapi-fetch";
import { showIfCompiling } from "./compiling";
import { reportDeletion } from "./deletion";
import { Refusal, Unreachable } from "./refusal";
import { sendUntilServed } from "./retry";
import type { paths } from "./schema";
import { currentTransport, type Transport } from "./transport.svelte";

/** The folder that the page is served from, so that it also works under a sub-path. */
const BASE = new URL(".", location.href).href.replace(/\/$/, "");

/** What a proxy answers while the server behind it is away. */
const GATEWAY_STATUSES = [502, 503, 504];

async function exchange(request: Request, transport: Transport): Promise<Response> {
  request.headers.set("X-UTC-Offset", String(-new Date().getTimezoneOffset()));
  let response: Response;
  try {
    const reply = sendUntilServed(request, transport);
    showIfCompiling(request.url, reply, isCompiling);
    response = await reply;
    // The connection can also drop in the middle of the body.
    await response.clone().arrayBuffer();
  } catch (cause) {
    throw new Unreachable(request.url, { cause });
  }
  if (response.ok) return response;
  const { reason, ...details } = (await response.json().catch(() => null)) ?? {};
  if (!reason && GATEWAY_STATUSES.includes(response.status)) throw new Unreachable(request.url);
  if (reason === "player_deleted") reportDeletion();
  throw new Refusal(response.status, reason ?? "unknown", details);
}

/** The routes, typed from the server's OpenAPI. A call throws `Refusal` or `Unreachable`. */
export const apiOver = (transport: Transport) =>
  createClient<paths>({ baseUrl: BASE, fetch: (request) => exchange(request, transport) });

export type Api = ReturnType<typeof apiOver>;

export const api = apiOver(currentTransport);

/** The body of a reply: `await answer(api.GET("/api/records"))`. */
export async function answer<T>(call: Promise<{ data?: T }>): Promise<T> {
  return (await call).data as T;
}

async function isCompiling(): Promise<boolean> {
  return (await answer(api.GET("/api/search"))).compiling;
}

/** For files: sends a `Blob` as it is, or anything else as JSON, and gives the bare response. */
export function send(method: string, path: string, body?: Blob | object): Promise<Response> {
  const json = body !== undefined && !(body instanceof Blob);
  const headers = { "Content-Type": json ? "application/json" : "application/octet-stream" };
  const content = json ? JSON.stringify(body) : (body as Blob | undefined);
  return exchange(new Request(BASE + path, { method, headers, body: content }), currentTransport);
}
