/** Whatever answers the page's requests: the network, or a worker on the device. */
export type Transport = (request: Request) => Promise<Response>;

export const network: Transport = (request) => fetch(request);

let current = network;

/** Sends every later request through `transport`, which may hand some on to `network`. */
export function useTransport(transport: Transport): void {
  current = transport;
}

export const carry: Transport = (request) => current(request);

/** `lost` is true while the table is waiting for its host to answer again. */
export const connection = $state({ lost: false });
