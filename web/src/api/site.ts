/** True on the static site that `corazones site` writes, which hides all that needs a server. */
export const serverless = document.querySelector("meta[name='corazones-site']") !== null;

/** Where the page is served from, which may be under a sub-path. */
export const FOLDER = new URL(".", location.href);
