<!--
@component
As many whole sentences as fit in `--advice-lines` lines, and always the first. A screen reader
still gets the rest. With `onmore` it has its own button for them; without, it stands in a button.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { splitSentences } from "./words/sentences";
  import { t } from "./words/words.svelte";

  /** Any `children` come before the text. */
  let { text, onmore, children }: { text: string; onmore?: () => void; children?: Snippet } =
    $props();

  const sentences = $derived(splitSentences(text));

  function shorten(box: HTMLElement) {
    const style = getComputedStyle(box);
    // Half a line is allowed for, as a small card among the words makes its line taller.
    const lines = Number(style.getPropertyValue("--advice-lines")) + 0.5 + Number(!!children) * 0.4;
    const room = lines * parseFloat(style.lineHeight);
    const parts = [...box.querySelectorAll("[data-sentence]")];
    for (const part of parts) part.classList.remove("unseen");
    box.removeAttribute("data-shortened");
    for (const part of parts.slice(1).reverse()) {
      if (box.offsetHeight <= room) break;
      part.classList.add("unseen");
      box.setAttribute("data-shortened", "");
    }
  }

  function keepShort(box: HTMLElement) {
    shorten(box);
    // Shortening resizes the box, which an observer of its size may not do until the next frame.
    let frame = 0;
    const again = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => shorten(box));
    };
    const sizes = new ResizeObserver(again);
    sizes.observe(box);
    addEventListener("resize", again);
    return () => {
      sizes.disconnect();
      removeEventListener("resize", again);
      cancelAnimationFrame(frame);
    };
  }
</script>

{#key text}
  <span class="advice" {@attach keepShort}>
    {@render children?.()}
    {#each sentences as sentence, n (n)}
      <span data-sentence>{n ? ` ${sentence}` : sentence}</span>
    {/each}
    {#if onmore}
      <button type="button" class="more" data-action="more-advice" onclick={onmore}>
        {t("more-advice")}
      </button>
    {:else}
      <span class="more" aria-hidden="true" data-word={t("more-advice")}></span>
    {/if}
  </span>
{/key}

<style>
  .advice {
    position: relative;
    display: block;
    text-wrap: wrap;
  }
  .more {
    display: none;
    color: var(--gold);
    font-weight: 900;
    white-space: nowrap;
  }
  .advice:global([data-shortened]) .more {
    display: inline;
  }
  span.more::before {
    content: attr(data-word);
  }
  /* A target for a finger, which takes no more room than its word. */
  button {
    min-width: var(--target);
    height: var(--target);
    margin-block: calc((1lh - var(--target)) / 2);
  }
</style>
