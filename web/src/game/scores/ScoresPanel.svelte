<script lang="ts">
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Entries from "../Entries.svelte";
  import CardValues from "../setup/CardValues.svelte";
  import { goal, rulesTitle, unusualRules } from "../setup/ruleWords";
  import { table } from "../table";
  import ScoreSheet from "./ScoreSheet.svelte";

  const game = $derived(table.state);
  const { position, scores } = $derived(table.stage);
  const playing = $derived(position.held.some(Boolean));
  /** The cards' values are drawn, and not told again. */
  const options = $derived(
    game ? unusualRules({ ...game.rules, values: {}, jack_of_diamonds: false }) : [],
  );
</script>

<Panel title={t("score-sheet")}>
  {#if game}
    <ScoreSheet
      {game}
      shown={{ scores, totals: position.totals }}
      points={playing ? position.points : undefined}
    />
    <p>{game.challenge ? t("challenge-kind", { kind: game.challenge.kind }) : goal(game.rules)}</p>
    <ul>
      <li>{t(`level-${game.level}`)}</li>
      <li>{t(`standing-${game.standing}`)}</li>
      {#if game.helped}<li>{t("game-helped")}</li>{/if}
    </ul>
    <section data-rules-in-force>
      <h3><bdi>{rulesTitle(game.rules)}</bdi></h3>
      <CardValues rules={game.rules} />
      {#if options.length}
        <ul>
          {#each options as rule (rule)}<li>{rule}</li>{/each}
        </ul>
      {/if}
    </section>
    <Entries under="scores" />
  {/if}
</Panel>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 2px 10px;
    border-radius: 1em;
    background: var(--raised);
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
