<!-- @component A score split into what the cards were worth and what was made of them. -->
<script lang="ts">
  import { figure, signed } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import type { Par } from "./routes";

  /** With no `par` yet it keeps its place, so that nothing jumps. */
  let { par }: { par?: Pick<Par, "par" | "luck" | "skill"> } = $props();
</script>

<dl data-par={par?.par} aria-busy={!par}>
  {#each ["par", "luck", "skill"] as const as name (name)}
    {const gain = $derived(name === "par" ? 0 : (par?.[name] ?? 0))}
    <div title={t(`par-${name}.about`)}>
      <dt>{t(`par-${name}`)}</dt>
      <dd class={{ good: gain >= 1, bad: gain <= -1 }}>
        {par ? (name === "par" ? figure : signed)(par[name], 1) : "…"}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1.4fr 1fr 1fr;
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
