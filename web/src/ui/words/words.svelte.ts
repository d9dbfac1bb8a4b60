import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";

export type Language = "es" | "en";
export type Arguments = Record<string, FluentVariable>;

const FILES = { es: () => import("./es"), en: () => import("./en") };

let bundle = $state.raw(new FluentBundle("en"));
let wanted: Language | undefined;

/** The language on the screen, for `Intl` formats. Reactive. */
export const language = () => bundle.locales[0] as Language;

/** The first of the browser's languages that we speak, or English. */
export function browserLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code): code is Language => code in FILES) ?? "en";
}

/** Fetches one language's words, and switches the page to them. */
export async function setLanguage(next: Language): Promise<void> {
  wanted = next;
  const files = (await FILES[next]()).default;
  if (wanted !== next) return;
  const loaded = new FluentBundle(next, { useIsolating: false });
  for (const text of Object.values(files)) {
    for (const error of loaded.addResource(new FluentResource(text))) console.error(error);
  }
  bundle = loaded;
  document.documentElement.lang = next;
}

export const hasMessage = (id: string) => bundle.hasMessage(id);

/** Intl writes a number below zero with a hyphen. */
export const withTrueMinus = (number: number | string) => String(number).replace("-", "−");

/** It is still a number to a message that chooses its words by it. */
class NegativeNumber extends FluentNumber {
  override toString(...scope: Parameters<FluentNumber["toString"]>): string {
    return withTrueMinus(super.toString(...scope));
  }
}

const written = (value: FluentVariable) =>
  typeof value === "number" && value < 0 ? new NegativeNumber(value) : value;

/** The message `id`, or its attribute `id.name`, in the player's language. Reactive. */
export function t(id: string, args?: Arguments): string {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  const errors: Error[] = pattern ? [] : [new Error("no such message")];
  const values = Object.entries(args ?? {}).map(([key, value]) => [key, written(value)]);
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(values), errors) : id;
  for (const error of errors) console.error(`${id}: ${error.message}`);
  return text;
}

/** "a, b and c". */
export const list = (items: string[]) => new Intl.ListFormat(language()).format(items);
