/** Which of the page's folders may import which. ESLint checks it. */
import boundaries from "eslint-plugin-boundaries";

/** Each imports only from those before it, so no two folders import each other. */
const BASE = [
  "ui/words",
  "ui",
  "api",
  "settings",
  "board/cards",
  "board/model",
  "board/parts",
  "board",
  "game",
  "game/setup",
  "game/scores",
  "game/screen",
];

/** Each imports the base, and of the features before it only their `index.ts`. */
const FEATURES = [
  "sound",
  "phones",
  "coach",
  "puzzles",
  "today",
  "editor",
  "progress",
  "saves",
  "settings",
  "help",
  "offline",
  "friends",
].map((name) => `features/${name}`);

/** The folders inside a feature, in the same kind of order. The feature's own files come last. */
const INNER = {
  "features/progress": ["parts", "achievements", "data", "ranking", "records"],
  "features/help": ["parts", "guide"],
};

const inside = (feature) => (INNER[feature] ?? []).map((name) => `${feature}/${name}`);
const before = (folders, folder) => folders.slice(0, folders.indexOf(folder));

const only = (type, fileInternalPath) => ({ element: { type, fileInternalPath } });
const whole = (type) => ({ element: { type } });

/** A board reads no store: it is given its data, and knows only the host's shapes and constants. */
const OUTSIDE_THE_BOARD = [
  whole("ui/words"),
  only("ui", "Button.svelte"),
  only("api", "types.ts"),
  only("api", "rules.ts"),
];

function allowed(folder) {
  const feature = FEATURES.find((each) => `${folder}/`.startsWith(`${each}/`));
  if (feature) {
    const own = before([...inside(feature), feature], folder);
    const others = before(FEATURES, feature).map((each) => only(each, "index.ts"));
    return [...BASE.map(whole), ...own.map(whole), ...others];
  }
  // The shell finds the features by their `feature.ts`, and names none.
  if (folder === "shell") return BASE.map(whole);
  const earlier = before(BASE, folder);
  if (!folder.startsWith("board")) return earlier.map(whole);
  return [...OUTSIDE_THE_BOARD, ...earlier.filter((each) => each.startsWith("board")).map(whole)];
}

const FOLDERS = [...BASE, ...FEATURES, ...FEATURES.flatMap(inside), "shell"];

export default {
  files: ["src/*/**/*.{ts,svelte}"],
  plugins: { boundaries },
  settings: {
    "import/resolver": { node: { extensions: [".ts", ".d.ts", ".js"] } },
    "boundaries/root-path": import.meta.dirname,
    // A file belongs to the first pattern that fits it, so inner folders come first.
    "boundaries/elements": [...FOLDERS]
      .sort((a, b) => b.length - a.length)
      .map((type) => ({ type, pattern: `src/${type}`, partialMatch: false })),
  },
  rules: {
    "boundaries/no-unknown-files": "error",
    "boundaries/no-unknown-dependencies": "error",
    "boundaries/dependencies": [
      "error",
      {
        default: "disallow",
        message:
          "{{ from.element.type }} may not import this from {{ to.element.type }}: see layers.js.",
        policies: FOLDERS.filter((folder) => allowed(folder).length).map((folder) => ({
          from: whole(folder),
          allow: { to: allowed(folder) },
        })),
      },
    ],
  },
};
