<!-- @component The first offer that a feature has after a game. -->
<script lang="ts">
  import { onDestroy, onMount } from "svelte";
  import { showError } from "../../api/refusal";
  import type { GameOver, State } from "../../api/types";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { inOrder, type Offer } from "../features";

  let { game, event }: { game: State; event: GameOver } = $props();

  let offer = $state.raw<Offer>();
  /** False once the result has closed, so that a one-time offer is not used up unseen. */
  let shown = true;

  onMount(async () => {
    const ended = [game, event] as const;
    for (const feature of inOrder()) {
      // With no network a feature's offer may fail to load, and the result does without it.
      const found = await feature.offer?.(...ended).catch(() => undefined);
      if (!found || !shown) continue;
      if (found.once) settings.seen.push(found.name);
      offer = found;
      return;
    }
  });
  onDestroy(() => (shown = false));

  async function accept() {
    if (await offer?.accept().catch(showError)) offer = undefined;
  }
</script>

{#if offer}
  <div data-offer={offer.name}>
    <p>{offer.text()}</p>
    <Button onclick={accept}>{offer.action()}</Button>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr fit-content(45%);
    align-items: center;
    gap: 8px;
    padding: 4px 4px 4px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.875em;
  }
  p {
    line-height: 1.2;
  }
  div > :global(button) {
    padding-inline: 10px;
  }
</style>
