<!-- @component Values in order of time, joined by a line. The ticks go from the lowest up. -->
<script lang="ts">
  import { calendarDay } from "../parts/days";

  interface Props {
    /** What the chart shows, for those who cannot see it. */
    label: string;
    points: { day: string; value: number; title: string }[];
    ticks: { value: number; label: string; strong?: boolean }[];
  }
  let { label, points, ticks }: Props = $props();

  let width = $state(260);
  let height = $state(132);

  // The margins hold text, so they grow with the height, which is set in the text's own unit.
  const unit = $derived(height / 11);
  const [top, bottom, left] = $derived([unit, height - 2.2 * unit, 3 * unit]);

  const x = (n: number) =>
    left + unit + (width - left - 2 * unit) * (points.length > 1 ? n / (points.length - 1) : 0.5);
  function y(value: number): number {
    const [lowest, highest] = [ticks[0]?.value ?? 0, ticks.at(-1)?.value ?? 1];
    return bottom - ((bottom - top) * (value - lowest)) / (highest - lowest);
  }
  const [first, last] = $derived([points[0]?.day, points.at(-1)?.day]);
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg width="100%" height="100%" role="img" aria-label={label}>
    {#each ticks as { value, label, strong } (value)}
      <line class={{ strong }} x1={left} x2={width} y1={y(value)} y2={y(value)} />
      <text x={left - unit / 2} y={y(value) + unit / 3} text-anchor="end">{label}</text>
    {/each}
    <polyline points={points.map(({ value }, n) => `${x(n)},${y(value)}`).join(" ")} />
    {#each points as { value, title }, n (n)}
      <circle cx={x(n)} cy={y(value)} r="3.5"><title>{title}</title></circle>
    {/each}
    {#if first && first !== last}<text x={left} y={height - unit / 3}>
        {calendarDay(first, false)}
      </text>{/if}
    {#if last}<text x={width} y={height - unit / 3} text-anchor="end">
        {calendarDay(last, false)}
      </text>{/if}
  </svg>
</div>

<style>
  div {
    height: 11em;
    font-size: 0.8125rem;
  }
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
