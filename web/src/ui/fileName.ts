const EXTENSION = ".corazones.json";
/**
 * In characters. At four bytes each, the name still fits every file system's limit of 255 bytes.
 */
const LONGEST = 58;
/** What some system forbids in a name, and what is invisible or reverses the text around it. */
const UNSAFE = /[\\/:*?"<>|\p{C}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\s*(\.|$))/i;

/** A player's name for a game, as a file name that is the same on every system. */
export function fileName(name: string): string {
  const plain = [...name.replace(UNSAFE, " ").replace(/\s+/g, " ")].slice(0, LONGEST).join("");
  const stem = plain.replace(/^[\s.~]+|[\s.]+$/g, "").replace(WINDOWS_DEVICE, "$1_");
  return (stem || "partida") + EXTENSION;
}
