<!-- @component The rules of the game on the table, with its options worded in. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import { complain } from "../../api/refusal";
  import Card from "../../board/cards/Card.svelte";
  import { unusualRules } from "../../game/setup/ruleWords";
  import { table } from "../../game/table.svelte";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Cards from "./parts/Cards.svelte";
  import { guide } from "./guide/guide.svelte";
  import Topic from "./Topic.svelte";

  const rules = $derived(table.state?.rules ?? settings.rules);
  const unusual = $derived(unusualRules(rules));
  const args = $derived(
    Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, String(value)])),
  );
</script>

<div class="opening">
  <p class="soft" data-rules-in-force>
    {unusual.length ? t("help-house-rules", { rules: unusual.join(" · ") }) : t("help-by-playing")}
  </p>
  <Button
    kind="primary"
    icon={GraduationCap}
    data-action="guide"
    onclick={() => guide.start().catch(complain)}
  >
    {t("help-by-playing.action")}
  </Button>
</div>
<Topic id="help-goal" {args}>
  <Cards cards="2H 9H AH" caption={t("help-goal.each")} />
  <Cards cards="QS" caption={t("help-goal.queen")} />
  {#if rules.jack_of_diamonds}<Cards cards="JD" caption={t("help-goal.jack")} />{/if}
</Topic>
{#if rules.passing}
  <Topic id="help-pass">
    <Cards cards="3C 8D KS AS QH" marked="KS AS QH" caption={t("help-pass.caption")} />
  </Topic>
{/if}
<Topic id="help-trick">
  <Cards cards="7C" caption={t("help-trick.leads")} />
  <Cards cards="KC" marked="KC" caption={t("help-trick.takes")} />
  <Cards cards="4C" />
  <Cards cards="AD" caption={t("help-trick.discard")} />
</Topic>
<Topic id="help-follow">
  <Cards cards="9D" caption={t("help-trick.leads")} />
  <span class="gap"></span>
  <Cards cards="5C 3D QD 8S JH" dimmed="5C 8S JH" caption={t("help-follow.caption")} />
</Topic>
<Topic id="help-first" {args}>
  {#if rules.first_lead === "two_of_clubs"}
    <Cards cards="2C" marked="2C" caption={t("help-trick.leads")} />
    <span class="gap"></span>
  {/if}
  {#if rules.points_on_first_trick}
    <Cards cards="QS 6H KH" caption={t("help-first.allowed")} />
  {:else}
    <Cards cards="QS 6H KH" dimmed="QS 6H KH" caption={t("help-first.not-yet")} />
  {/if}
</Topic>
<Topic id="help-break" {args}>
  <Cards cards="5S" caption={t("help-trick.leads")} />
  <Cards cards="JS" />
  <Cards cards="TH" marked="TH" caption={t("help-break.caption")} />
  <Cards cards="3S" />
</Topic>
<Topic id="help-moon" {args}>
  <div class="moon">
    {#each [..."23456789TJQKA"] as rank (rank)}<Card card="{rank}H" />{/each}
    <Card card="QS" />
  </div>
</Topic>
<Topic id="help-end" {args} />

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
