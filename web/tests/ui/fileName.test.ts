import { expect, test } from "vitest";
import { fileName } from "../../src/ui/fileName";

test.each([
  ["Mano de Inés", "Mano de Inés"],
  ["../a/b: c?", "a b c"],
  ["NUL", "NUL_"],
  ["con.txt", "con_.txt"],
  ["gnp\u202e.exe", "gnp .exe"],
  [" ... ", "partida"],
])("%j is saved as %j", (name, stem) => {
  expect(fileName(name)).toBe(`${stem}.corazones.json`);
});

test("the longest name fits in 255 bytes", () => {
  expect(Buffer.byteLength(fileName("😀".repeat(200)))).toBeLessThanOrEqual(255);
});
