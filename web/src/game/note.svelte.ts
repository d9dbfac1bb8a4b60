/** A short message just above the hand, such as why a card cannot be played. */
import { announce } from "../ui/notices.svelte";

const READING_TIME = 3000;

export const note = $state({ text: "" });
let timer: number | undefined;

export function clearNote(): void {
  clearTimeout(timer);
  note.text = "";
}

export function showNote(text: string): void {
  clearNote();
  note.text = text;
  timer = window.setTimeout(clearNote, READING_TIME);
  announce(text);
}
