<!-- @component A QR code, from its rows of 0 and 1. -->
<script lang="ts">
  const QUIET_ZONE = 4;

  let { rows, label }: { rows: string[]; label: string } = $props();

  const side = $derived(rows.length + 2 * QUIET_ZONE);
  const runs = $derived(
    rows.flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
    ),
  );
</script>

<svg viewBox="{-QUIET_ZONE} {-QUIET_ZONE} {side} {side}" role="img" aria-label={label}>
  <path d={runs.join("")} stroke="#000" shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    justify-self: center;
    width: min(100%, 13rem);
    border-radius: var(--radius);
    background: #fff;
    forced-color-adjust: none;
  }
</style>
