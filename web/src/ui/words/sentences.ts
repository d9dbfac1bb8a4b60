/** A text's sentences. The full stop of an initial, as in a player's name, ends none. */
export const splitSentences = (text: string): string[] =>
  text.replace(/(\P{Lu}[.!?…]) (?=[\p{Lu}¡¿«“])/gu, "$1\n").split("\n");
