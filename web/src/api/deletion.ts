/** The server's word that this browser's player has been deleted, which any reply may bring. */

let hear: () => void;

/** Resolves the first time that it is heard. */
export const playerDeleted = new Promise<void>((resolve) => (hear = resolve));

export const noteDeletion = () => hear();
