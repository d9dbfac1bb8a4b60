<!-- @component What the cards were worth, and what the player's choices cost. -->
<script lang="ts">
  import { serverless } from "../../api/site";
  import { figure, signed } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import type { Par } from "./routes";

  /** Each is undefined while it is on its way, so that nothing jumps, and null if it cannot come. */
  interface Props {
    par?: Pick<Par, "par" | "luck"> | null;
    lost?: { points: number; estimate: boolean } | null;
  }
  let { par, lost }: Props = $props();
</script>

<dl data-par={par?.par} data-points-lost={lost?.points} aria-busy={lost === undefined}>
  {#if par !== null && !serverless}
    <div title={t("par-par.about")}>
      <dt>{t("par-par")}</dt>
      <dd>{par ? figure(par.par, 1) : "…"}</dd>
    </div>
    <div title={t("par-luck.about")}>
      <dt>{t("par-luck")}</dt>
      <dd class={{ good: par && par.luck >= 1, bad: par && par.luck <= -1 }}>
        {par ? signed(par.luck, 1) : "…"}
      </dd>
    </div>
  {/if}
  <div title={t("points-lost.about")}>
    <dt>{t(lost?.estimate ? "points-lost.estimate" : "points-lost")}</dt>
    <dd>{lost === undefined ? "…" : figure(lost && lost.points, 1)}</dd>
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
    font-size: 0.75em;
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
