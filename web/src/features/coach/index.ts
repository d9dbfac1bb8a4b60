/** What other features may use of this one. */
export { hints } from "./hints.svelte";
