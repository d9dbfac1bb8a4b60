const PAUSE = 4000;

/**
 * Reads now, and then again while it is `wanted` and the page is in sight. Each pause begins when
 * a reply has come, however slow the connection is.
 */
export async function poll(read: () => Promise<void>, wanted: () => boolean): Promise<void> {
  await read();
  while (wanted()) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (wanted() && !document.hidden) await read();
  }
}
