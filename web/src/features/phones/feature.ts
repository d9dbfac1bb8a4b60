import Smartphone from "@lucide/svelte/icons/smartphone";
import { isStaticSite } from "../../api/site";
import type { Feature } from "../../game/features";
// Loaded with the page, since nothing more can be fetched by the time that it is needed.
import CutOff from "./CutOff.svelte";

/** A touch screen at a loopback address is the computer that runs the game. */
const isPhone = () =>
  matchMedia("(pointer: coarse)").matches &&
  !["127.0.0.1", "localhost"].includes(location.hostname);

const feature: Feature = {
  panels: {
    phone: () => import("./PhonePanel.svelte"),
    continueAsMe: () => import("./ContinuePanel.svelte"),
  },
  menu: [
    {
      label: "phone",
      icon: Smartphone,
      under: ["settings"],
      order: 51,
      panel: "phone",
      when: () => !isPhone(),
    },
  ],
  slots: { lost: async () => ({ default: CutOff }) },
};

export default isStaticSite ? {} : feature;
