/** The server's word that this browser's player has been deleted, which any reply may bring. */

let hear: () => void;
const listen = () => new Promise<void>((resolve) => (hear = resolve));
let heard = listen();

/** Resolves once it has been heard since this last resolved. */
export async function playerDeleted(): Promise<void> {
  await heard;
  heard = listen();
}

export const noteDeletion = () => hear();
