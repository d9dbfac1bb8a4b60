/** Whatever answers the page's requests: the network, or a worker on the device. */
export type Transport = (request: Request) => Promise<Response>;

export const network: Transport = (request) => fetch(request);

let current = network;

/** Sends every later request through `transport`, which may hand some on to `network`. */
export function useTransport(transport: Transport): void {
  current = transport;
}

export const currentTransport: Transport = (request) => current(request);

export const connection = $state({
  /** The table is waiting for its host to answer again. */
  lost: false,
  /** How many requests were told to come back shortly, and are waiting to. */
  retrying: 0,
  /** How many requests are waiting for the server to compile its search. */
  compiling: 0,
});
