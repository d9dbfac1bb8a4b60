/** Numbers as the player's language writes them, with a true minus sign. */
import { language, withTrueMinus } from "./words.svelte";

function format(value: number, digits: number, signDisplay: "auto" | "exceptZero"): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay };
  const rounded = Number(value.toFixed(digits)) || 0;
  return withTrueMinus(rounded.toLocaleString(language(), options));
}

/** Null is written as a dash. */
export const formatNumber = (value: number | null, digits = 0) =>
  value === null ? "–" : format(value, digits, "auto");

/** "+13", "0" or "−26". */
export const signed = (value: number, digits = 0) => format(value, digits, "exceptZero");

export const percent = (share: number) => share.toLocaleString(language(), { style: "percent" });
