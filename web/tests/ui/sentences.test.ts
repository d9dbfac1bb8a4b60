import { expect, test } from "vitest";
import { splitSentences } from "../../src/ui/words/sentences";

test("a text parts between its sentences, and not after an initial or within a number", () => {
  const sentences = [
    "Sal con el 2.",
    "¡J. Ramón pierde 3.5 puntos!",
    "Él no tiene picas.",
    "«Sin»: no tiene.",
  ];
  expect(splitSentences(sentences.join(" "))).toEqual(sentences);
});
