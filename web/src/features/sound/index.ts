/** What other features may use of this one. */
export { SOUNDS } from "./sounds";
export { play, resumeAudio } from "./speaker";
