<!-- @component What each person's choices cost them, by the coach's measure. -->
<script lang="ts">
  import { explain } from "../../api/refusal";
  import type { Schemas, State } from "../../api/types";
  import { nameIn } from "../../game/names";
  import { formatNumber } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import { tables } from "./routes";

  const PAUSE = 2000;
  const MOST_IN_A_ROW = 4;

  let { game, titled = false }: { game: State; titled?: boolean } = $props();

  const id = $derived(game.shared && !game.given_up ? game.id : null);
  let people = $state.raw<Schemas["Loss"][]>();
  let problem = $state("");

  $effect(() => {
    const table = id;
    let wanted = true;
    async function fill() {
      while (table && wanted) {
        people = (await tables.pointsLost(table)).people;
        if (people.every(({ points_lost }) => points_lost !== null)) return;
        await new Promise((resolve) => setTimeout(resolve, PAUSE));
      }
    }
    fill().catch((error) => {
      people = people?.filter(({ points_lost }) => points_lost !== null);
      problem = explain(error);
    });
    return () => (wanted = false);
  });
</script>

{#if people?.length}
  <section data-points-lost>
    {#if titled}<h3>{t("friends-lost")}</h3>{/if}
    <dl style:--columns={people.length > MOST_IN_A_ROW ? 3 : people.length}>
      {#each people as { seat, hands, points_lost } (seat)}
        <div>
          <dt class="soft"><bdi>{nameIn(game, seat)}</bdi></dt>
          <dd>
            {#if points_lost === null}
              <span class="soft">{t("friends-lost.working")}</span>
            {:else}
              <b>{formatNumber(points_lost, 1)}</b>
              {#if hands < game.scores.length}
                <span class="soft">{t("friends-lost.hands", { hands })}</span>
              {/if}
            {/if}
          </dd>
        </div>
      {/each}
    </dl>
  </section>
{/if}
{#if problem}
  <p class="soft" role="alert">{problem}</p>
{:else if id && !people}
  <p class="soft">{t("friends-lost.working")}</p>
{/if}

<style>
  section {
    padding: 6px 8px;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }
  h3 {
    font-size: 0.875rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px;
    margin: 0;
  }
  dt {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dd {
    display: grid;
    margin: 0;
  }
</style>
