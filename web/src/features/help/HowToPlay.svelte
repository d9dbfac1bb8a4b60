<!-- @component How to play, worded for the rules of the game on the table. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import { showError } from "../../api/refusal";
  import Card from "../../board/cards/Card.svelte";
  import { setCardValues } from "../../board/cards/values";
  import CardValues from "../../game/setup/CardValues.svelte";
  import { unusualRules } from "../../game/setup/ruleWords";
  import { penaltyCards } from "../../game/setup/valueGroups";
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import { playable } from "../../settings/tables";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { ruleExamples } from "./examples";
  import Cards from "./parts/Cards.svelte";
  import { guide } from "./guide/guide.svelte";
  import { ruleArguments } from "./ruleArguments";
  import Topic from "./Topic.svelte";

  const DANGEROUS = ["KH", "AH", "QH", "AS", "KS"];

  const rules = $derived(table.state?.rules ?? settings.rules);
  const unusual = $derived(unusualRules(rules));
  const valued = $derived(Object.keys(rules.values).length > 0);
  const penalties = $derived(penaltyCards(rules));
  const passed = $derived(DANGEROUS.slice(-rules.pass_size).reverse().join(" "));
  const heldBack = $derived(
    [...new Set(["QS", "6H", "KH", ...penalties])]
      .filter((card) => penalties.includes(card))
      .slice(0, 3)
      .join(" "),
  );
  const args = $derived(ruleArguments(rules));
  const shown = $derived(ruleExamples(rules));

  setCardValues(() => rules);
</script>

<div class="opening">
  <p class="soft" data-rules-in-force>
    {unusual.length ? t("help-house-rules", { rules: unusual.join(" · ") }) : t("help-by-playing")}
  </p>
  <Button
    kind="primary"
    icon={GraduationCap}
    data-action="guide"
    onclick={() => guide.start().catch(showError)}
  >
    {t("help-by-playing.action")}
  </Button>
</div>
<Topic id="help-goal" {args}>
  {#if valued}<div class="worths"><CardValues {rules} /></div>{:else}
    <Cards cards="2H 9H AH" caption={t("help-goal.each")} />
    <Cards cards="QS" caption={t("help-goal.queen")} />
    {#if rules.jack_of_diamonds}<Cards cards="JD" caption={t("help-goal.jack")} />{/if}{/if}
</Topic>
{#if rules.partners}<Topic id="help-partners" />
{:else if rules.no_trick_bonus}<Topic id="help-no-trick" {args} />{/if}
{#if rules.passing && playable(rules.pass_cycle, rules).some((to) => to !== "none")}
  <Topic id="help-pass" {args}>
    <Cards cards="{shown.kept} {passed}" marked={passed} caption={t("help-pass.caption")} />
  </Topic>
{/if}
<Topic id="help-trick" {args}>
  <Cards cards="7C" caption={t("help-trick.leads")} />
  <Cards cards="KC" marked="KC" caption={t("help-trick.takes")} />
  {#if shown.lowerClubs}<Cards cards={shown.lowerClubs} />{:else}<span class="gap"></span>{/if}
  <Cards cards="AD" caption={t("help-trick.discard")} />
</Topic>
<Topic id="help-follow">
  <Cards cards="9D" caption={t("help-trick.leads")} />
  <span class="gap"></span>
  <Cards cards={shown.following} dimmed="5C 8S JH" caption={t("help-follow.caption")} />
</Topic>
<Topic id="help-first" {args}>
  {#if rules.first_lead === "two_of_clubs" && !penalties.includes(shown.opening)}
    <Cards cards={shown.opening} marked={shown.opening} caption={t("help-trick.leads")} />
    <span class="gap"></span>
  {/if}
  {#if rules.points_on_first_trick}
    <Cards cards={heldBack} caption={t("help-first.allowed")} />
  {:else}
    <Cards cards={heldBack} dimmed={heldBack} caption={t("help-first.not-yet")} />
  {/if}
</Topic>
{#if rules.hearts_any_time}<Topic id="help-any-time" />{:else}
  <Topic id="help-break" {args}>
    <Cards cards="5S" caption={t("help-trick.leads")} />
    <Cards cards="JS" />
    <Cards cards="TH" marked="TH" caption={t("help-break.caption")} />
    {#if shown.laterSpades}<Cards cards={shown.laterSpades} />{/if}
  </Topic>{/if}
<Topic id="help-moon" {args}>
  <div class="moon">
    {#each penalties as card (card)}<Card {card} />{/each}
  </div>
</Topic>
<Topic id="help-end" {args} />
<Topic id="help-tables" />

<style>
  .opening {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 20px;
  }
  .opening p {
    flex: 100 1 14rem;
  }
  .opening > :global(button) {
    flex: 1 1 auto;
  }
  .worths {
    --worths-align: center;
    font-size: 1.15rem;
  }
  .moon {
    display: grid;
    grid-template-columns: repeat(7, auto);
    gap: 4px;
  }
  .moon > :global(*) {
    --card-width: clamp(30px, 4vw, 40px);
  }
  .gap {
    width: 14px;
  }
</style>
