import Smartphone from "@lucide/svelte/icons/smartphone";
import { isStaticSite } from "../../api/site";
import type { Feature } from "../../game/features";
// Loaded with the page, since nothing more can be fetched by the time that it is needed.
import CutOff from "./CutOff.svelte";

const feature: Feature = {
  panels: {
    phone: () => import("./PhonePanel.svelte"),
    continueAsMe: () => import("./ContinuePanel.svelte"),
  },
  menu: [{ label: "phone", icon: Smartphone, under: ["settings"], order: 51, panel: "phone" }],
  slots: { lost: async () => ({ default: CutOff }) },
};

export default isStaticSite ? {} : feature;
