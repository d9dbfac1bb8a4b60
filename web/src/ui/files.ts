const TIME_TO_SAVE = 60_000;

/** Hands a file to the browser as a download. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_SAVE);
}

/** Downloads a reply under the name that it gives. */
export async function saveReply(reply: Response): Promise<void> {
  const name = /filename="(.+)"/.exec(reply.headers.get("Content-Disposition") ?? "");
  saveFile(await reply.blob(), name?.[1] ?? "corazones.json");
}
