/** For an observer of sizes, which may not resize a box in the frame in which it is told. */
export function inNextFrame(work: () => void) {
  let frame = 0;
  const cancel = () => cancelAnimationFrame(frame);
  /** However often it is asked, the work is done once. */
  function ask() {
    cancel();
    frame = requestAnimationFrame(work);
  }
  return { ask, cancel };
}
