import { expect, test } from "vitest";
import { defaults } from "../../src/settings/choices";
import { MAX_RULE_SETS } from "../../src/settings/ruleSets";
import { parseStored, withChoices } from "../../src/settings/stored";

const home = { name: "Casa", options: "{}" };
const club = { name: "Club", options: '{"target":50}' };

test("the names and rule sets edited since the host answered are remembered across a reload", () => {
  const held = parseStored({ version: 2, times: {}, values: { ruleSets: [home] } });
  expect(held.edited).toBeUndefined();
  const named = withChoices(held, { ...held.values, names: ["", "", "Lola", ""] }, 5);
  const swapped = withChoices(named, { ...named.values, ruleSets: [club] }, 6);
  expect(parseStored(JSON.parse(JSON.stringify(swapped))).edited).toEqual({
    names: [2],
    ruleSets: ["Casa", "Club"],
  });
});

test("all the rule sets that a sign-in brings are read, though a player could name fewer", () => {
  const ruleSets = Array.from({ length: 2 * MAX_RULE_SETS }, (_, n) => ({
    ...home,
    name: `${n}`,
  }));
  expect(parseStored({ values: { ruleSets } }).values.ruleSets).toEqual(ruleSets);
});

test("senseless settings fall back to the defaults one by one", () => {
  const senseless = { felt: "tartan", cardSize: 3, names: null, rules: { target: -1, moon: "x" } };
  const { values } = parseStored({ version: 9, values: { ...senseless, back: "blue" } });
  expect(values).toEqual({ ...defaults(), back: "blue" });
});
