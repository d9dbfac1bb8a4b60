<!-- @component One titled card of the records, with rows of figures or a chart. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    rows?: [name: string, value: string][];
    note?: string;
    children?: Snippet;
  }
  let { title, rows, note, children }: Props = $props();
</script>

<section>
  <h3>{title}</h3>
  {#if rows}
    <dl>
      {#each rows as [name, value] (name)}
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {@render children?.()}
  {#if note}<p class="soft">{note}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    padding: 12px 14px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  dl,
  dd {
    margin: 0;
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 5px 0;
  }
  div + div {
    border-top: 1px solid var(--line);
  }
  dd {
    flex: none;
    font-weight: 800;
  }
</style>
