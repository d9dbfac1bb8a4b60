<!--
@component
As many whole sentences as fit in `--advice-lines` lines. A screen reader still gets the rest.
With `onmore` it has its own button for them; without, it stands in a button.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { inNextFrame } from "./nextFrame";
  import { splitSentences } from "./words/sentences";
  import { t } from "./words/words.svelte";

  interface Props {
    text: string;
    /** Is shown if not even the first sentence fits. Without it, that sentence always stays. */
    gist?: string;
    onmore?: () => void;
    /** Says what the button around it opens. It always follows the text, in the place of "More". */
    opens?: string;
    /** They come before the text. */
    children?: Snippet;
  }
  let { text, gist, onmore, opens, children }: Props = $props();

  /** At the usual size of text, the table can spare these lines more for the first sentence. */
  const SPARE_LINES = 1.7;

  const sentences = $derived(splitSentences(text));

  function shorten(box: HTMLElement) {
    const style = getComputedStyle(box);
    const lines = Number(style.getPropertyValue("--advice-lines"));
    const spare = Number(style.getPropertyValue("--text-scale")) > 1 ? 0 : SPARE_LINES;
    const fits = (lines: number) =>
      box.offsetHeight <= (lines + 0.5) * parseFloat(style.lineHeight);
    const parts = [...box.querySelectorAll("[data-sentence]")];
    for (const part of parts) part.classList.remove("unseen");
    delete box.dataset.shortened;
    for (const [n, part] of [...parts.entries()].reverse()) {
      if (n ? fits(lines) : gist === undefined || fits(lines + spare)) break;
      part.classList.add("unseen");
      box.dataset.shortened = n ? "partly" : "wholly";
    }
  }

  function keepShort(box: HTMLElement) {
    shorten(box);
    const again = inNextFrame(() => shorten(box));
    const sizes = new ResizeObserver(again.ask);
    sizes.observe(box);
    addEventListener("resize", again.ask);
    return () => {
      sizes.disconnect();
      removeEventListener("resize", again.ask);
      again.cancel();
    };
  }
</script>

{#key text}
  <span class="advice" {@attach keepShort}>
    {@render children?.()}
    <span class="gist" aria-hidden="true" data-word={gist}></span>
    {#each sentences as sentence, n (n)}
      <span data-sentence>{n ? ` ${sentence}` : sentence}</span>
    {/each}
    {#if onmore}
      <button type="button" class="more" data-action="more-advice" onclick={onmore}>
        {t("more-advice")}
      </button>
    {:else}
      <span class={["more", { opens }]} aria-hidden="true" data-word={opens ?? t("more-advice")}
      ></span>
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
  .opens,
  .advice:global([data-shortened]) .more {
    display: inline;
  }
  .advice:global([data-shortened="wholly"]) .gist::before,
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
