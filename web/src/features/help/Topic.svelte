<!-- @component One idea of the help: a heading, a few sentences, and cards that show it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t, type Arguments } from "../../ui/words/words.svelte";

  interface Props {
    /** A message whose value is the heading, and whose `text` is the sentences. */
    id: string;
    args?: Arguments;
    children?: Snippet;
  }
  let { id, args, children }: Props = $props();
</script>

<section data-topic={id}>
  <div class="words">
    <h3>{t(id, args)}</h3>
    <p>{t(`${id}.text`, args)}</p>
  </div>
  {#if children}<div class="picture felt">{@render children()}</div>{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 20px;
    margin-bottom: 6px;
  }
  .words {
    flex: 1.2 1 14rem;
    min-width: 0;
  }
  h3 {
    margin-bottom: 2px;
    font-size: 1.1rem;
  }
  .picture {
    --card-width: 52px;
    display: flex;
    flex: 1 1 250px;
    align-items: start;
    justify-content: center;
    gap: 10px;
    min-width: 0;
    padding: 14px 8px 12px;
    border-radius: 14px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  @media (width >= 800px) and (height >= 500px) {
    .picture {
      --card-width: 68px;
      gap: 14px;
    }
  }
</style>
