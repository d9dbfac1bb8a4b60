const TIME_TO_SAVE = 60_000;

/** Hands a reply to the browser as a download, under the name that the reply gives. */
export async function saveReply(reply: Response): Promise<void> {
  const link = document.createElement("a");
  const name = /filename="(.+)"/.exec(reply.headers.get("Content-Disposition") ?? "");
  link.download = name?.[1] ?? "corazones.json";
  link.href = URL.createObjectURL(await reply.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_SAVE);
}
