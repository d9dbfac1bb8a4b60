/** `changes` goes up when offline play has exchanged something new with the server. */
export const synced = $state({ changes: 0 });
