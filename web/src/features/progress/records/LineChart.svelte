<!-- @component Values in order of time, joined by a line. The first tick is at the top. -->
<script lang="ts">
  import { calendarDay } from "../parts/days";

  interface Props {
    /** What the chart shows, for those who cannot see it. */
    label: string;
    points: { day: string; value: number; title: string }[];
    ticks: { value: number; label: string; strong?: boolean }[];
  }
  let { label, points, ticks }: Props = $props();

  const HEIGHT = 132;
  const [TOP, BOTTOM, LEFT, RIGHT] = [10, 106, 36, 10];

  let width = $state(260);

  const x = (n: number) =>
    LEFT + 8 + (width - LEFT - 8 - RIGHT) * (points.length > 1 ? n / (points.length - 1) : 0.5);
  function y(value: number): number {
    const [top, bottom] = [ticks[0]?.value ?? 0, ticks.at(-1)?.value ?? 1];
    return TOP + ((BOTTOM - TOP) * (value - top)) / (bottom - top);
  }
  const [first, last] = $derived([points[0]?.day, points.at(-1)?.day]);
</script>

<div bind:clientWidth={width}>
  <svg width="100%" height={HEIGHT} role="img" aria-label={label}>
    {#each ticks as { value, label, strong } (value)}
      <line class={{ strong }} x1={LEFT} x2={width} y1={y(value)} y2={y(value)} />
      <text x={LEFT - 6} y={y(value) + 4} text-anchor="end">{label}</text>
    {/each}
    <polyline points={points.map(({ value }, n) => `${x(n)},${y(value)}`).join(" ")} />
    {#each points as { value, title }, n (n)}
      <circle cx={x(n)} cy={y(value)} r="3.5"><title>{title}</title></circle>
    {/each}
    {#if first && first !== last}<text x={LEFT} y={HEIGHT - 4}>
        {calendarDay(first, false)}
      </text>{/if}
    {#if last}<text x={width} y={HEIGHT - 4} text-anchor="end">
        {calendarDay(last, false)}
      </text>{/if}
  </svg>
</div>

<style>
  svg {
    display: block;
  }
  line {
    stroke: var(--line);
  }
  .strong {
    stroke: var(--text-soft);
    stroke-dasharray: 4 4;
  }
  text {
    fill: var(--text-soft);
    font-size: 12px;
    font-weight: 700;
  }
  polyline {
    fill: none;
    stroke: var(--gold-deep);
    stroke-width: 2;
    stroke-linejoin: round;
    opacity: 0.7;
  }
  circle {
    fill: var(--gold);
    stroke: var(--gold);
    stroke-width: 2;
  }
</style>
