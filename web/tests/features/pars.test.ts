import { expect, test, vi } from "vitest";
import { followPars } from "../../src/features/progress/records/pars";

const { GET } = vi.hoisted(() => ({ GET: vi.fn() }));
vi.mock("../../src/api/client", () => ({ api: { GET }, answer: (reply: unknown) => reply }));

/** A host with one game of 13 hands. Gives how many were missing each time the chart was shown. */
async function missingShown(onPar: (missing: Set<number>, hand: number) => unknown) {
  const [missing, shown] = [new Set(Array(13).keys()), [] as number[]];
  GET.mockImplementation(async (_, { params }) => {
    if (params.path) return onPar(missing, params.path.n);
    expect(params.query.new).toBe(0);
    return { missing_hands: [...missing].map((hand_number) => ({ id: "a", hand_number })) };
  });
  await followPars("all", new AbortController().signal, (pars) => shown.push(pars.missing));
  return shown;
}

test("each missing par is asked for by itself, and the chart fills in", async () => {
  expect(await missingShown((missing, hand) => missing.delete(hand))).toEqual([13, 1, 0]);
});

test("a par that stays missing is asked for only once", async () => {
  expect(await missingShown(() => undefined)).toEqual([13, 1, 0]);
});

test("after a refusal the chart no longer says that more is coming", async () => {
  expect(await missingShown(() => Promise.reject(new Error("refused")))).toEqual([13, 0]);
});
