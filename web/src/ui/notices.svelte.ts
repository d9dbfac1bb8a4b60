/** What the page says unasked: toasts for the eye, announcements for a screen reader. */

/** As a function, the words follow a change of language. */
type Words = string | (() => string);

export const read = (words: Words) => (typeof words === "string" ? words : words());

export interface Toast {
  id: number;
  text: Words;
  action?: { label: Words; run: () => unknown };
}

const TOAST_TIME = 5000;
const ACTION_TIME = 12000;
const MOST_TOASTS = 2;
const MOST_ANNOUNCEMENTS = 12;

let count = 0;

class Notices {
  toasts = $state.raw<Toast[]>([]);
  announcements = $state.raw<{ id: number; text: string }[]>([]);
}
export const notices = new Notices();

export function dismiss(id: number): void {
  notices.toasts = notices.toasts.filter((toast) => toast.id !== id);
}

/** Shows a sentence for a few seconds, above any panel, with perhaps one thing to do about it. */
export function toast(text: Words, action?: Toast["action"]): void {
  const id = ++count;
  const others = notices.toasts.filter((toast) => read(toast.text) !== read(text));
  notices.toasts = [...others, { id, text, action }].slice(-MOST_TOASTS);
  setTimeout(() => dismiss(id), action ? ACTION_TIME : TOAST_TIME);
}

/** Says a sentence to a screen reader only. */
export function announce(text: string): void {
  const all = [...notices.announcements, { id: ++count, text }];
  notices.announcements = all.slice(-MOST_ANNOUNCEMENTS);
}
