/** Where offline play stands, for whatever shows it. */
import { BASE_URL } from "../../api/site";
import type { Schemas } from "../../api/types";

export interface Unsent {
  /** The ended games that the server lacks. `open` and `saves` are also what it lacks. */
  due: string[];
  refused: { game: Schemas["GameSummary"]; reason: string }[];
  open: string[];
  saves: number;
}

/** Chromium's offer to install the app. */
export interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

class Status {
  /** `ready`: the page and the runtime are kept in the browser. */
  stage = $state<"off" | "downloading" | "ready" | "failed">("off");
  failure = $state<"download" | "storage" | "runtime">("download");
  /** From 0 to 1. */
  downloaded = $state(0);
  /** The table's worker is starting, and something waits for it. */
  starting = $state(false);
  /** False while a move is in memory alone. */
  stored = $state(true);
  /** The browser has promised not to clear the storage by itself. */
  persistent = $state(false);
  updateWaiting = $state(false);
  unsent = $state.raw<Unsent | null>(null);
  installOffer = $state.raw<InstallOffer | null>(null);
}
export const status = new Status();

/** The key under which the browser notes that the player does not want it, installed or not. */
export const TURNED_OFF = "offline-off";

/** Whether the page runs from an icon on the home screen. */
export const installed = () => matchMedia("(display-mode: standalone)").matches;

/** Whether the browser may clear the device's games by itself. */
export const atRisk = () => !status.persistent && !installed();

/** Why this page cannot be kept for offline play, if it cannot. */
export function whyUnavailable(): "insecure" | "unsupported" | null {
  if (!isSecureContext) return "insecure";
  return "serviceWorker" in navigator && "WebAssembly" in window ? null : "unsupported";
}

/** This page's service worker, if offline play has been turned on. */
export async function registration(): Promise<ServiceWorkerRegistration | null> {
  try {
    const found = await navigator.serviceWorker.getRegistration(BASE_URL);
    return found?.scope === BASE_URL.href ? found : null;
  } catch {
    return null;
  }
}
