<!-- @component An achievement's medal. Each tier has its own metal and its own outline. -->
<script lang="ts" module>
  import type { Tier } from "../parts/types";

  /** A polygon whose corners take turns at each of the radii. */
  function outline(corners: number, radii: number[]): string {
    return Array.from({ length: corners }, (_, n) => {
      const [angle, radius] = [(2 * Math.PI * n) / corners, radii[n % radii.length] ?? 0];
      return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
    }).join(" ");
  }

  const OUTLINES: Record<Tier, string> = {
    bronze: outline(48, [27]),
    silver: outline(6, [30]),
    gold: outline(64, [30, 29, 26.5, 29]),
    legend: outline(32, [31, 24.5, 27.5, 24.5]),
  };
</script>

<script lang="ts">
  import Award from "@lucide/svelte/icons/award";
  import { EMBLEMS } from "./emblems";

  interface Props {
    id: string;
    tier: Tier;
    locked?: boolean;
    size?: number;
  }
  let { id, tier, locked = false, size = 60 }: Props = $props();
  const metal = $props.id();
  const Emblem = $derived(EMBLEMS[id] ?? Award);
</script>

<svg
  class={[tier, { locked }]}
  viewBox="-32 -32 64 64"
  width={size}
  height={size}
  aria-hidden="true"
>
  <linearGradient id={metal} x2="0.7" y2="1">
    <stop stop-color="var(--light)" />
    <stop offset="0.45" stop-color="var(--metal)" />
    <stop offset="1" stop-color="var(--dark)" />
  </linearGradient>
  <g fill="url(#{metal})" stroke="url(#{metal})" stroke-linejoin="round">
    <polygon points={OUTLINES[tier]} stroke-width="2" />
    <circle r="21.5" fill="var(--enamel)" stroke-width="2.5" transform="rotate(180)" />
  </g>
  <path d="M-20 2A20 20 0 0 1 18-9Q-4-10-20 2" fill="#fff" opacity="0.1" />
  <Emblem x="-12.5" y="-12.5" size={25} color="var(--light)" />
</svg>

<style>
  svg {
    filter: drop-shadow(0 2px 3px rgb(0 0 0 / 0.5));
  }
  .bronze {
    --light: #ffdcb8;
    --metal: #cf8a4e;
    --dark: #7a4320;
    --enamel: #4a2412;
  }
  .silver {
    --light: #ffffff;
    --metal: #bfc9d6;
    --dark: #66748a;
    --enamel: #1f3a5f;
  }
  .gold {
    --light: #fff4c2;
    --metal: #f0bf45;
    --dark: #9c6a10;
    --enamel: #8a1428;
  }
  .legend {
    --light: #e6fdff;
    --metal: #b9a0ff;
    --dark: #c247b5;
    --enamel: #271463;
    filter: drop-shadow(0 0 5px rgb(185 160 255 / 0.7));
  }
  .locked {
    --light: #8f9894;
    --metal: #565f5c;
    --dark: #363d3b;
    --enamel: #171c1b;
    filter: none;
    opacity: 0.8;
  }
</style>
