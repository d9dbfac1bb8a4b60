/** True on the static site that `corazones site` writes, which hides all that needs a server. */
export const isStaticSite = document.querySelector("meta[name='corazones-site']") !== null;

/** Where the page is served from, which may be under a sub-path. */
export const BASE_URL = new URL(".", location.href);
