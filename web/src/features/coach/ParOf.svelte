<!-- @component Luck and skill over some hands of a game. They need the server. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { explain } from "../../api/refusal";
  import { serverless } from "../../api/site";
  import { t } from "../../ui/words/words.svelte";
  import LuckAndSkill from "./LuckAndSkill.svelte";
  import { coach } from "./routes";

  interface Props {
    id: string;
    hands: number[];
    /** Drawn above, once the par is known. */
    children?: Snippet<[par: number]>;
  }
  let { id, hands, children }: Props = $props();

  async function added(id: string, hands: number[]) {
    const sum = { par: 0, luck: 0, skill: 0 };
    for (const hand of hands) {
      const par = await coach.par(id, hand);
      for (const name of ["par", "luck", "skill"] as const) sum[name] += par[name];
    }
    return sum;
  }
</script>

{#if !serverless}
  {#await added(id, hands)}
    <LuckAndSkill />
  {:then sum}
    {@render children?.(sum.par)}
    <LuckAndSkill par={sum} />
  {:catch error}
    <p class="soft">{t("par-par")}: {explain(error)}</p>
  {/await}
{/if}
