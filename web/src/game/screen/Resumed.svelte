<!-- @component A reminder of where a resumed game was left. It gives way to any other strip. -->
<script lang="ts">
  import type { Trick } from "../../api/types";
  import Card from "../../board/cards/Card.svelte";
  import { isCrowded } from "../../board/model/places";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { about } from "../names";
  import { table } from "../table";

  let { trick }: { trick: Trick } = $props();
</script>

<Strip data-resumed ondismiss={() => (table.resumed = false)}>
  <div>
    <p>{t("resumed-trick", about(trick.winner))}</p>
    {#each trick.plays as { card } (card)}<Card
        {card}
        width={isCrowded(trick.plays.length) ? 20 : 26}
      />{/each}
  </div>
</Strip>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  p {
    margin-right: 0.6em;
    overflow-wrap: anywhere;
  }
</style>
