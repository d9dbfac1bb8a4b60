import FolderOpen from "@lucide/svelte/icons/folder-open";
import Save from "@lucide/svelte/icons/save";
import type { Feature } from "../../game/features";
import { table } from "../../game/table";

export default {
  panels: {
    save: () => import("./SavePanel.svelte"),
    load: () => import("./LoadPanel.svelte"),
  },
  menu: [
    {
      label: "save",
      icon: Save,
      order: 20,
      panel: "save",
      when: () => table.state?.shared === null,
    },
    { label: "load", icon: FolderOpen, order: 21, panel: "load" },
  ],
  slots: {
    strip: () => import("./StudyStrip.svelte"),
    overlay: () => import("./DropZone.svelte"),
  },
} satisfies Feature;
