import courts from "virtual:courts";

const kept: HTMLImageElement[] = [];

/** Fetches every court figure ahead of time, so that none lands on the table blank. */
export function preloadCourts(): void {
  for (const address of Object.values(courts)) {
    kept.push(Object.assign(new Image(), { fetchPriority: "low", src: address }));
  }
}
