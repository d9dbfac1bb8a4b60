import type { Component } from "svelte";

/** An icon from Lucide: `import Trophy from "@lucide/svelte/icons/trophy"`. */
export type Icon = Component<{ size?: number | string }>;
