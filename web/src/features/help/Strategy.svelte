<script lang="ts">
  import { suitOf } from "../../board/cards/cards";
  import { pointsOf, setCardValues } from "../../board/cards/values";
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import { t, type Arguments } from "../../ui/words/words.svelte";
  import { formatArguments } from "../coach";
  import { examples, type Example } from "./examples";
  import Cards from "./parts/Cards.svelte";
  import Topic from "./Topic.svelte";

  const rules = $derived(table.state?.rules ?? settings.rules);
  const shown = $derived(examples(rules));
  const seating = $derived({ seats: rules.seats, partners: String(rules.partners) });
  const prize = $derived(shown.bonus?.trick.at(-1));

  setCardValues(() => rules);
</script>

{#snippet tip(id: string, example?: Example, caption = "help-tip.play", args: Arguments = seating)}
  {#if example}
    <Topic {id} {args}>
      {#if example.trick.length}
        <Cards cards={example.trick.join(" ")} caption={t("help-tip.trick")} />
        <span></span>
      {/if}
      <Cards cards={example.hand.join(" ")} marked={example.best.join(" ")} caption={t(caption)} />
    </Topic>
  {:else}
    <Topic {id} {args} />
  {/if}
{/snippet}

{#if Object.keys(rules.values).length}<p class="soft" data-classic-tips>
    {t("help-tip.classic")}
  </p>{/if}
{#if rules.partners}<Topic id="help-tip-partners" />{/if}
{@render tip("help-tip-duck", shown.duck)}
{#if rules.passing}{@render tip("help-tip-pass", shown.pass, "help-pass.caption")}{/if}
{@render tip("help-tip-void", shown.void)}
{@render tip("help-tip-queen", shown.queen, "help-tip.lead")}
{@render tip("help-tip-high", shown.high)}
{@render tip("help-tip-moon", shown.moon)}
{#if prize}
  {const args = $derived(
    formatArguments({ card: prize, suit: suitOf(prize), points: -pointsOf(prize, rules) }),
  )}
  {@render tip("help-tip-bonus", shown.bonus, "help-tip.play", args)}
{/if}
<Topic id="help-tip-count" args={seating} />
<!-- Of two sides, the rivals are always the ones to give points to. -->
{#if !rules.partners}<Topic id="help-tip-score" />{/if}

<style>
  span {
    width: 6px;
  }
</style>
