<!--
@component
An offer after a game: to join the ranking, to make a recovery code, or to try another level.
-->
<script lang="ts">
  import { onDestroy, onMount } from "svelte";
  import { api } from "../../api/client";
  import { thisDevice } from "../../api/device.svelte";
  import { showError } from "../../api/refusal";
  import { isStaticSite } from "../../api/site";
  import type { Level, State } from "../../api/types";
  import { table } from "../../game/table";
  import { CHOICES } from "../../settings/choices";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { readMe } from "./parts/profile.svelte";

  const GAMES_BEFORE_A_CODE = 3;
  /** Each is offered once, and is named after the panel that it opens. */
  const ONCE = ["nickname", "recoveryCode"] as const;

  let { game, level }: { game: State; level: Level | null } = $props();

  let offer = $state.raw<{ name: string; text: string; action: string; accept: () => unknown }>();
  /** False once the result has closed, so that a one-time offer is not used up unseen. */
  let shown = true;

  async function stillDue() {
    const me = isStaticSite ? null : await readMe().catch(() => null);
    return {
      nickname: me?.nickname === null,
      recoveryCode: me && !me.has_recovery_code && me.games >= GAMES_BEFORE_A_CODE,
    };
  }

  /** With offline play on, the device says who the player is even while the server is away. */
  const serverAnswers = async () =>
    !isStaticSite && api.GET("/api/ranking").then(Boolean, () => false);

  function once(name: (typeof ONCE)[number]) {
    settings.seen.push(name);
    const accept = async () => {
      await panels.open(name);
      if (!(await stillDue())[name]) offer = undefined;
    };
    return { name, text: `offer-${name}`, action: `offer-${name}.action`, accept };
  }

  function otherLevel(next: Level) {
    const harder = CHOICES.level.indexOf(next) > CHOICES.level.indexOf(game.level);
    const accept = () => {
      settings.level = next;
      // Ranked is a choice to be seen before each game, so that one goes through the dialog.
      return settings.ranked ? panels.open("new-game") : table.newGame().catch(showError);
    };
    const text = harder ? "offer-level.harder" : "offer-level.easier";
    return { name: "level", text, action: "offer-level", accept };
  }

  onMount(async () => {
    const due = await stillDue();
    const name = ONCE.find((name) => due[name] && !settings.seen.includes(name));
    const needsServer = level === "master" && thisDevice.lacksMaster;
    if (level && (!needsServer || (await serverAnswers()))) offer = otherLevel(level);
    else if (name && (await serverAnswers()) && shown) offer = once(name);
  });
  onDestroy(() => (shown = false));
</script>

{#if offer}
  <div data-offer={offer.name}>
    <p>{t(offer.text)}</p>
    <Button onclick={offer.accept}>{t(offer.action, { level: level ?? "" })}</Button>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr fit-content(45%);
    align-items: center;
    gap: 8px;
    padding: 4px 4px 4px 10px;
    font-size: 0.875em;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--surface);
  }
  p {
    line-height: 1.2;
    text-align: start;
  }
  /* On a phone the result scrolls, and an offer that is made once must not be missed. */
  @media (height > 480px) {
    div {
      position: sticky;
      bottom: -8px;
      z-index: 1;
      box-shadow: 0 0 12px rgb(0 0 0 / 0.6);
    }
  }
</style>
