/**
 * Keeps the screen on until the returned function is called. Plain HTTP has no wake lock, and
 * a phone that is saving its battery refuses one: the table does without.
 */
export function stayAwake(): () => void {
  const ended = new AbortController();
  let held: WakeLockSentinel | undefined;

  async function take() {
    if (document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    const spare = ended.signal.aborted ? lock : held;
    held = lock;
    await spare?.release();
  }

  // The browser lets go of it whenever the page is hidden.
  document.addEventListener("visibilitychange", take, { signal: ended.signal });
  void take();
  return () => {
    ended.abort();
    void held?.release();
  };
}
