<!-- @component Every card that scores under these rules, with its points. -->
<script lang="ts">
  import { rankLabel, suitOf } from "../../board/cards/cards";
  import Pip from "../../board/cards/Pip.svelte";
  import { pointsOf, type ValueRules } from "../../board/cards/values";
  import { formatNumber } from "../../ui/words/numbers";
  import { cardValueText, heartValuesText } from "./ruleWords";
  import { groupValues } from "./valueGroups";

  let { rules }: { rules: ValueRules } = $props();

  const { odd, others } = $derived(groupValues(rules));
</script>

<ul data-worths>
  {#each [...others, ...odd] as card (card)}
    <li>
      <span class="unseen">{cardValueText(card, rules)}</span>
      <span
        class="face"
        style:color="var(--suit-{suitOf(card)})"
        data-index={rankLabel(card)}
        aria-hidden="true"
      >
        <Pip suit={suitOf(card)} />
      </span>
      <span aria-hidden="true">{formatNumber(pointsOf(card, rules))}</span>
    </li>
  {/each}
  <li>
    <span class="face" style:color="var(--suit-H)" aria-hidden="true"><Pip suit="H" /></span>
    {heartValuesText(rules)}
  </li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--worths-align, start);
    gap: 0.3em;
    margin: 0;
    padding: 0;
    font-size: 0.875em;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.15em 0.6em 0.15em 0.15em;
    border-radius: 0.5em;
    background: var(--raised);
    font-weight: 700;
    line-height: 1.2;
    text-align: start;
  }
  .face {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.05em;
    height: 1.4em;
    padding-inline: 0.25em;
    border-radius: 0.35em;
    background: #fff;
    font-weight: 900;
    forced-color-adjust: none;
  }
  .face::before {
    content: attr(data-index);
  }
</style>
