/** What other features may use of this one. */
export { download } from "./data/actions";
