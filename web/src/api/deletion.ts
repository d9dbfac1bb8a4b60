/** Any reply may say that this browser's player has been deleted. This passes that news on. */

let resolveNext: () => void;
const waitForNext = () => new Promise<void>((resolve) => (resolveNext = resolve));
let next = waitForNext();

/** Resolves when a deletion is reported, or at once if one was reported since the last call. */
export async function playerDeleted(): Promise<void> {
  await next;
  next = waitForNext();
}

export const reportDeletion = () => resolveNext();
