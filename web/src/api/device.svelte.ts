/** What the whole page may need to know of the worker that plays on this device. */
export const thisDevice = $state({
  /** It has started without the search, so the master plays only on a server. */
  lacksMaster: false,
});
