/** A remark just above the hand, such as why a card cannot be played. */
import { announce } from "../ui/notices.svelte";

const READING_TIME = 3000;

export const note = $state({ text: "" });
let timer: number | undefined;

export function hush(): void {
  clearTimeout(timer);
  note.text = "";
}

export function remark(text: string): void {
  hush();
  note.text = text;
  timer = window.setTimeout(hush, READING_TIME);
  announce(text);
}
