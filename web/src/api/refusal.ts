import { toast } from "../ui/notices.svelte";
import { hasMessage, t, type Arguments } from "../ui/words/words.svelte";

export const NOT_FOUND = 404;

/** The host said no. `details` holds the reason's arguments. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(reason);
  }

  /** The game is gone, or others have filled the watchers' places while the player was away. */
  get shutsOut(): boolean {
    return this.status === NOT_FOUND || this.reason === "too_many_watchers";
  }
}

/** The host gave no answer. */
export class Unreachable extends Error {}

/** A reason code in words: the message `refusal-CODE`, or a general one for an unknown code. */
export function explainReason(reason: string, details: Record<string, unknown> = {}): string {
  const id = `refusal-${reason}`;
  if (!hasMessage(id)) return t("refusal-unknown");
  // The message needs these two, but the host sends them only when the bad rule is `values`.
  const args: Arguments = reason.endsWith("bad_rule") ? { problem: "none", card: "none" } : {};
  for (const [name, value] of Object.entries(details)) {
    args[name] = typeof value === "number" ? value : String(value ?? "none");
  }
  // Where the two is left out, the lowest club takes its place.
  if (reason === "must_lead_two_of_clubs") args.rank = String(details.club ?? "2C").charAt(0);
  return t(id, args);
}

/** Anything that a request threw, as a sentence for the player. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return explainReason(error.reason, error.details);
  if (error instanceof Unreachable) return t("refusal-unreachable");
  console.error(error);
  return t("refusal-unknown");
}

/** Tells the player, in a toast, why a request failed. */
export const showError = (error: unknown) => toast(explain(error));
