/** What other features may use of this one. */
export { default as CardRow } from "./CardRow.svelte";
export { default as CountTable } from "./CountTable.svelte";
export { default as SingleHandNote } from "./SingleHandNote.svelte";
export { openSingleHand } from "./links";
export { hints } from "./hints.svelte";
export { coach, type Hint, type Lesson } from "./routes";
export { explanation, moveName, sentences, theCard, formatArguments } from "./wording";
