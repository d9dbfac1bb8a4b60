import { panels } from "./panels.svelte";

/**
 * Runs `action` on a key pressed at the table, with no panel open. Returns a function that undoes
 * this.
 */
export function shortcut(key: string, action: () => unknown): () => void {
  const listen = (event: KeyboardEvent) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || event.repeat || panels.stack.length || event.key.toLowerCase() !== key) return;
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", listen);
  return () => removeEventListener("keydown", listen);
}
