<!-- @component What each card is worth: choose a card, and give it its points. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { CARD_VALUES } from "../../api/rules";
  import Card from "../../board/cards/Card.svelte";
  import {
    cardName,
    cardNames,
    rankLabel,
    suitCards,
    suitName,
    suitOf,
    SUITS,
  } from "../../board/cards/cards";
  import Pip from "../../board/cards/Pip.svelte";
  import { pointsOf, setCardValues } from "../../board/cards/values";
  import { isLeftOut } from "../../settings/tables";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { formatNumber } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import CardValues from "./CardValues.svelte";
  import type { RulesDraft } from "./draft.svelte";
  import { cardValueText, ruleRefusal } from "./ruleWords";

  let { draft }: { draft: RulesDraft } = $props();
  const id = $props.id();

  setCardValues(() => undefined);

  let picked = $state("QS");
  /** The text in the box, while it has the focus: "-" may be on its way to "-10". */
  let typed = $state<string | null>(null);

  const rules = $derived(draft.rules);
  const dealt = (each: string) => !isLeftOut(each, rules);
  const card = $derived(dealt(picked) ? picked : (suitCards(suitOf(picked)).find(dealt) ?? picked));
  const points = $derived(pointsOf(card, rules));
  const wrong = $derived(draft.wrong === "values");
  const suits = $derived(SUITS.map((value) => ({ value, label: suitName(value) })));
  const shown = (value: number) => (Number.isFinite(value) ? formatNumber(value) : "?");

  const refusal = $derived(wrong ? ruleRefusal(draft.failure) : "");
  /** Cards that were given a value at another table, and are not dealt at this one. */
  const stranded = $derived(Object.keys(rules.values).filter((each) => isLeftOut(each, rules)));

  const give = (value: number) => draft.propose({ values: { ...rules.values, [card]: value } });

  function type(text: string) {
    typed = text;
    const written = text.trim().replace("−", "-");
    give(/^[-+]?\d+$/.test(written) ? Number(written) : NaN);
  }

  function step(by: number) {
    typed = null;
    give(Math.min(CARD_VALUES.max, Math.max(CARD_VALUES.min, (points || 0) + by)));
  }

  function dropStranded() {
    const values = Object.entries(rules.values).filter(([each]) => dealt(each));
    draft.propose({ values: Object.fromEntries(values) });
  }

  function restore() {
    draft.withdraw("values");
    draft.set({ values: {} });
  }
</script>

<fieldset data-values data-wrong={wrong || undefined}>
  <legend>{t("rule-values")}</legend>
  <div>
    <Choice
      label={t("rule-values.suit")}
      hideLabel
      options={suits}
      bind:value={() => suitOf(card), (suit) => (picked = card.charAt(0) + suit)}
    >
      {#snippet option({ value })}<span class="suit"><Pip suit={value} /></span>{/snippet}
    </Choice>
    <div class="ranks" role="radiogroup" aria-label={t("rule-values.card")}>
      {#each suitCards(suitOf(card)).filter(dealt) as each (each.charAt(0))}
        {const worth = $derived(pointsOf(each, rules))}
        <label class={["tile", { chosen: each === card }]}>
          <input
            type="radio"
            name={id}
            value={each}
            aria-label={Number.isFinite(worth) ? cardValueText(each, rules) : cardName(each)}
            checked={each === card}
            onchange={() => (picked = each)}
          />
          <b>{rankLabel(each)}</b>
          <span class={{ scores: worth !== 0 }}>{shown(worth)}</span>
        </label>
      {/each}
    </div>
    <div class="points">
      <Card {card} width={36} decorative />
      <Button icon={Minus} aria-label={t("rule-values.less")} onclick={() => step(-1)} />
      <input
        type="text"
        name="points"
        maxlength="4"
        autocomplete="off"
        aria-label={t("rule-values.points", { card: cardName(card) })}
        aria-describedby="{id}-hint"
        aria-invalid={wrong}
        data-remedy={stranded.length ? undefined : true}
        bind:value={() => typed ?? shown(points), type}
        onfocus={(event) => event.currentTarget.select()}
        onblur={() => (typed = null)}
      />
      <Button icon={Plus} aria-label={t("rule-values.more")} onclick={() => step(1)} />
    </div>
    <p id="{id}-hint" class={wrong ? "wrong" : "soft"} aria-live="polite">
      {refusal ||
        t("rule-values.hint", { min: formatNumber(CARD_VALUES.min), max: CARD_VALUES.max })}
    </p>
    {#if stranded.length}
      <Button data-action="drop-values" data-remedy onclick={dropStranded}>
        {t("rule-values.drop", { cards: cardNames(stranded) })}
      </Button>
    {/if}
    {#if Object.keys(rules.values).length}
      {#if Object.values(rules.values).every(Number.isFinite)}<CardValues {rules} />{/if}
      <Button data-action="usual-values" onclick={restore}>{t("rule-values.usual")}</Button>
    {/if}
  </div>
</fieldset>

<style>
  fieldset > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .suit {
    display: flex;
    font-size: 1.25rem;
  }
  .ranks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(2.75rem, 13%), 1fr));
    gap: 2px;
  }
  label {
    display: grid;
    place-content: center;
    min-height: 48px;
    border-radius: 8px;
    line-height: 1.1;
    text-align: center;
  }
  b {
    font-size: 1.125rem;
    font-weight: 900;
  }
  label span {
    color: var(--text-soft);
    font-size: 0.8125rem;
  }
  label .scores {
    color: var(--gold);
    font-weight: 900;
  }
  .points {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .points > :global(.card) {
    margin-right: 6px;
  }
  .points input {
    width: 4em;
    padding-inline: 0;
    font-weight: 800;
    text-align: center;
  }
</style>
