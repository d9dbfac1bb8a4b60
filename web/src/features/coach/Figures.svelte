<!-- @component What the cards were worth, and what the player's choices cost. -->
<script lang="ts">
  import { formatNumber, signed } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import type { Par } from "./routes";

  /** A prop is undefined while it loads, when its room is kept free, and null if there is none. */
  interface Props {
    par?: Pick<Par, "par" | "luck"> | null;
    lost?: number | null;
  }
  let { par, lost }: Props = $props();
</script>

<dl data-par={par?.par} data-points-lost={lost} aria-busy={lost === undefined}>
  {#if par !== null}
    <div title={t("par-par.about")}>
      <dt>{t("par-par")}</dt>
      <dd>{par ? formatNumber(par.par, 1) : "…"}</dd>
    </div>
    <div title={t("par-luck.about")}>
      <dt>{t("par-luck")}</dt>
      <dd class={{ good: par && par.luck >= 1, bad: par && par.luck <= -1 }}>
        {par ? signed(par.luck, 1) : "…"}
      </dd>
    </div>
  {/if}
  <div title={t("points-lost.about")}>
    <dt>{t("points-lost")}</dt>
    <dd>{lost === undefined ? "…" : formatNumber(lost, 1)}</dd>
  </div>
</dl>

<style>
  dl {
    display: grid;
    grid-auto-flow: column;
    margin: 0;
    padding: 0.35em 0;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.15;
    text-align: center;
  }
  div + div {
    border-left: 1px solid var(--line);
  }
  dt {
    color: var(--text-soft);
    font-size: max(12px, 0.75em);
    font-weight: 700;
  }
  dd {
    margin: 0;
    font-size: 1.15em;
    font-weight: 900;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
