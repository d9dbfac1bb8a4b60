<script lang="ts">
  import Card from "../cards/Card.svelte";
  import Button from "../controls/Button.svelte";
  import { panels } from "../shell/panels.svelte";
  import Slot from "../shell/Slot.svelte";
  import { t } from "../words/words.svelte";
  import { table } from "./table.svelte";
</script>

<h1 class="wordmark">Corazones</h1>
<Button data-action="menu" onclick={() => panels.open("menu")}>{t("menu")}</Button>
<Slot name="strip" props={{}} />
<Slot name="tools" props={{}} />
{#each table.stage.scene.hand as card (card)}<Card {card} />{/each}
