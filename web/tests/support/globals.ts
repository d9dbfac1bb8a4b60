/** The few browser globals that the page's modules touch when nothing is drawn. */
import { afterEach, beforeEach, expect, inject, vi } from "vitest";
import { MemoryStorage } from "./storage";

const FRAME = 16;
const ignore = () => undefined;

Object.assign(globalThis, {
  window: globalThis,
  location: new URL(inject("host").url),
  document: { documentElement: {}, querySelector: () => null },
  history: { pushState: ignore, replaceState: ignore },
  localStorage: new MemoryStorage(),
  sessionStorage: new MemoryStorage(),
  HTMLElement: Function,
  addEventListener: ignore,
  removeEventListener: ignore,
  requestAnimationFrame: (draw: () => void) => setTimeout(draw, FRAME),
  reportError: (error: unknown) => console.error(error),
});

// As in the browser tests, an error on the console, such as a missing message, fails the test.
const logged = vi.fn();
beforeEach(() => {
  logged.mockClear();
  console.error = logged;
});
afterEach(() => expect(logged.mock.calls).toEqual([]));
