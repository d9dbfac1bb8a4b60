<!-- @component Whatever the features draw in one place. -->
<script lang="ts" generics="Name extends keyof Slots">
  import type { AnyComponent, Lazy } from "../ui/panels.svelte";
  import { inOrder, type Slots } from "./features";
  import { table } from "./table";

  let { name, props }: { name: Name; props: Slots[Name] } = $props();

  const ON_THE_TABLE: (keyof Slots)[] = ["tools", "strip", "side", "summary", "result"];
  const watched = $derived(ON_THE_TABLE.includes(name) && table.watching);

  const loaders = $derived(
    inOrder().flatMap((feature): Lazy<AnyComponent>[] => {
      const load = watched && !feature.forWatchers ? undefined : feature.slots?.[name];
      return load && (feature.drawn?.() ?? true) ? [load] : [];
    }),
  );
</script>

{#each loaders as load (load)}
  <!-- With no network a part may fail to load, and the table goes on without it. -->
  {#await load().catch(() => null) then loaded}
    {#if loaded}<loaded.default {...props} />{/if}
  {/await}
{/each}
