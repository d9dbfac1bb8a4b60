import CloudOff from "@lucide/svelte/icons/cloud-off";
import { isStaticSite } from "../../api/site";
import type { Feature } from "../../game/features";
import { readStored } from "../../ui/storage";
import { installed, registration, status, TURNED_OFF, type InstallOffer } from "./status.svelte";

const turnOn = async () => (await import("./play")).turnOn();

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  status.installOffer = offer as InstallOffer;
});
addEventListener("appinstalled", () => status.stage === "ready" || turnOn());

/** A page with a server fetches nothing of the runtime until it is installed, or asked to. */
async function prepare(): Promise<void> {
  const kept = await registration();
  if (isStaticSite || kept?.active) await (await import("./play")).resume(kept);
  else if (!readStored(TURNED_OFF) && (kept || installed())) turnOn().catch(() => undefined);
}

export default {
  panels: {
    offline: () => import("./OfflinePanel.svelte"),
  },
  menu: [{ label: "offline", icon: CloudOff, under: ["settings"], order: 50, panel: "offline" }],
  slots: {
    result: () => import("./AtRisk.svelte"),
    lost: () => import("./PlayOnDevice.svelte"),
    strip: () => import("./WaitsForMaster.svelte"),
    overlay: () => import("./Overlay.svelte"),
  },
  prepare,
  erase: async (all) => (await import("./play")).erase(all),
} satisfies Feature;
