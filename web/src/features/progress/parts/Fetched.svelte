<!-- @component Draws what `load` gives, and loads again when anything that it reads changes. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";
  import { explain } from "../../../api/refusal";
  import Button from "../../../ui/Button.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { profile } from "./profile.svelte";

  let { load, children }: { load: () => Promise<T>; children: Snippet<[T]> } = $props();

  let loaded = $state.raw<{ value: T } | { error: unknown } | null>(null);
  let attempt = $state(0);

  $effect(() => {
    void [attempt, profile.changes];
    let wanted = true;
    load().then(
      (value) => wanted && (loaded = { value }),
      (error: unknown) => wanted && (loaded = { error }),
    );
    return () => (wanted = false);
  });
</script>

{#if !loaded}
  <p class="soft" role="status">{t("loading")}</p>
{:else if "error" in loaded}
  <p role="alert">{explain(loaded.error)}</p>
  <div><Button onclick={() => attempt++}>{t("progress-retry")}</Button></div>
{:else}
  {@render children(loaded.value)}
{/if}
