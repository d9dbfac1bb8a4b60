/** Notices to the player: toasts on the screen, and announcements for a screen reader. */

/** Give a function if the text should follow a change of language. */
type Text = string | (() => string);

export const textOf = (words: Text) => (typeof words === "string" ? words : words());

export interface Toast {
  id: number;
  text: Text;
  action?: { label: Text; run: () => unknown };
}

const TOAST_TIME = 5000;
const ACTION_TIME = 12000;
const MAX_TOASTS = 2;
const MAX_ANNOUNCEMENTS = 12;

let count = 0;

class Notices {
  toasts = $state.raw<Toast[]>([]);
  /** The pixels that notices take at the top of the screen. The table and the panels make way. */
  height = $state(0);
  announcements = $state.raw<{ id: number; text: string }[]>([]);
}
export const notices = new Notices();

export function dismiss(id: number): void {
  notices.toasts = notices.toasts.filter((toast) => toast.id !== id);
}

/** Shows a sentence for a few seconds, at the top of the screen, with perhaps one thing to do about it. */
export function toast(text: Text, action?: Toast["action"]): void {
  const id = ++count;
  const others = notices.toasts.filter((toast) => textOf(toast.text) !== textOf(text));
  notices.toasts = [...others, { id, text, action }].slice(-MAX_TOASTS);
  setTimeout(() => dismiss(id), action ? ACTION_TIME : TOAST_TIME);
}

/** Says a sentence to a screen reader only. */
export function announce(text: string): void {
  const all = [...notices.announcements, { id: ++count, text }];
  notices.announcements = all.slice(-MAX_ANNOUNCEMENTS);
}
