<!-- @component Above the table, one at a time: a hint, a challenge's aim, or the count. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { cardNames } from "../../board/cards/cards";
  import { unusualRules } from "../../game/setup/ruleWords";
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import { shortcut } from "../../ui/keys";
  import { panels } from "../../ui/panels.svelte";
  import Shortened from "../../ui/Shortened.svelte";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { countingAid } from "./countingAid.svelte";
  import CountStrip from "./CountStrip.svelte";
  import { hints } from "./hints.svelte";
  import { explanation, sentences } from "./wording";

  let read = $state("");
  const game = $derived(table.state);
  const aim = $derived(game?.version === 0 && read !== game.id ? game.challenge : null);
  const rules = $derived(game ? unusualRules(game.rules) : []);
  /** With a hint in view, lifting another card asks "why not this one?". */
  const liftedOption = $derived(
    hints.shown?.options.slice(1).find(({ cards }) => String(cards) === String(table.selected)),
  );

  $effect(() => (settings.counting ? shortcut("k", () => panels.open("counting")) : undefined));
</script>

{#if hints.shown || hints.waiting}
  <Strip
    data-hint={hints.shown?.reason}
    ondismiss={hints.shown ? () => hints.dismiss() : undefined}
  >
    {#if hints.shown}
      {const hint = $derived(hints.shown)}
      <button
        type="button"
        title={t("options")}
        aria-haspopup="dialog"
        data-action="options"
        onclick={() => panels.open("options", { hint, played: liftedOption?.cards })}
      >
        <Lightbulb class="bulb" size="1.3em" />
        <Shortened
          text={liftedOption
            ? sentences(liftedOption.why)
            : explanation(hint) || cardNames(hint.cards)}
          gist={t("guide-suggests", { cards: cardNames(hint.cards) })}
        />
        <ChevronRight size="1.3em" />
      </button>
    {:else}
      <p><Lightbulb class="bulb" size="1.3em" />{t("hint.thinking")}</p>
    {/if}
  </Strip>
{:else if aim}
  <Strip data-challenge={aim.kind} ondismiss={() => (read = game?.id ?? "")}>
    <p>{t("challenge-aim", { kind: aim.kind, score: aim.score_to_beat ?? "none" })}</p>
    {#if rules.length}
      <small data-house-rules>{t("house-rules", { rules: rules.join(" · ") })}</small>
    {/if}
  </Strip>
{:else if settings.counting && countingAid.count && !countingAid.beside}
  <CountStrip count={countingAid.count} />
{/if}

<style>
  p,
  button {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 36px;
  }
  button {
    justify-content: space-between;
    width: 100%;
    min-height: 44px;
    text-align: start;
    text-wrap: wrap;
  }
  p:has(+ small) {
    min-height: 0;
  }
  small {
    display: block;
    color: var(--gold);
    line-height: 1.1;
    text-wrap: wrap;
  }
  :is(p, button) > :global(svg) {
    flex: none;
    color: var(--gold);
  }
  @media (width < 400px) {
    p,
    button {
      gap: 0;
      line-height: 1.1;
    }
    :is(p, button) > :global(.bulb) {
      display: none;
    }
  }
</style>
