/** The part of `localStorage` and `sessionStorage` that the page uses. */
export class MemoryStorage extends Map<string, string> {
  getItem(key: string): string | null {
    return this.get(key) ?? null;
  }

  setItem(key: string, text: string): void {
    this.set(key, text);
  }
}
