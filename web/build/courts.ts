/** Turns the twelve court figures of `@letele/playing-cards` into SVG files at build time. */
import { readFile } from "node:fs/promises";

interface Shape {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  children: Shape[];
}
type Deck = Record<string, (props: object) => Shape>;

const SOURCE = "../node_modules/@letele/playing-cards/dist/index.esm.js";
const COURTS = [..."CDHS"].flatMap((suit) => [..."JQK"].map((rank) => ({ rank, suit })));
const FRAME = { x: -82.4, y: -130.4, width: 164.8, height: 260.8 };
const INK = "#1d2547";
const FILLS: Record<string, string> = { "#FC4": "#f2c14e", red: "#cf2e3c", "#44F": "#2f55a4" };

/** The package holds React components: this much of React makes them return plain trees. */
const REACT = `const _extends = Object.assign, React = {
  createElement: (tag, attributes, ...children) =>
    ({ tag, attributes: attributes ?? {}, children: children.filter(Boolean) }) };`;

async function loadDeck(): Promise<Deck> {
  const source = await readFile(new URL(SOURCE, import.meta.url), "utf8");
  const code = Buffer.from(REACT + source.replace(/^import .*$/gm, "")).toString("base64");
  return import(`data:text/javascript;base64,${code}`);
}

function attribute(name: string, value: string): string {
  if (name === "xlinkHref") return `href="${value}"`;
  if (name === "fill") return `fill="${FILLS[value] ?? value}"`;
  if (name === "stroke") return `stroke="${INK}"`;
  // The figure is 1300 units wide, so fractions of a unit cannot be seen.
  const short = name === "d" ? value.replace(/(\.\d)\d+/g, "$1") : value;
  return `${name.replace(/^stroke([A-Z])/, (_, c) => `stroke-${c.toLowerCase()}`)}="${short}"`;
}

function markup({ tag, attributes, children }: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => attribute(name, String(value)));
  return `<${[tag, ...pairs].join(" ")}>${children.map(markup).join("")}</${tag}>`;
}

/** The figure alone: the page draws the paper, the frame and its own larger indices. */
function figure(card: Shape): string {
  const kept = card.children.filter(
    (shape) => shape.tag === "defs" || shape.attributes.width === FRAME.width,
  );
  const box = Object.values(FRAME).join(" ");
  const root = `xmlns="http://www.w3.org/2000/svg" viewBox="${box}" fill="${INK}"`;
  return `<svg ${root} preserveAspectRatio="none">${kept.map(markup).join("")}</svg>`;
}

export async function courts(): Promise<Record<string, string>> {
  const deck = await loadDeck();
  const entries = COURTS.map(({ rank, suit }) => {
    const draw = deck[suit + rank.toLowerCase()];
    if (!draw) throw new Error(`The card art has no ${rank}${suit}.`);
    return [rank + suit, figure(draw({}))];
  });
  return Object.fromEntries(entries);
}
