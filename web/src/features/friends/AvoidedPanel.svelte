<!-- @component The people whom the player has chosen not to meet, and the way to undo that. -->
<script lang="ts">
  import { explain } from "../../api/refusal";
  import type { Schemas } from "../../api/types";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import NameRow from "./NameRow.svelte";
  import Problem from "./Problem.svelte";
  import { avoided } from "./routes";

  let people = $state.raw<Schemas["AvoidedPerson"][]>();
  let problem = $state("");

  async function read(change?: Promise<unknown>) {
    try {
      await change;
      [people, problem] = [(await avoided.list()).people, ""];
    } catch (error) {
      problem = explain(error);
    }
  }
  void read();
</script>

<Panel title={t("friends-avoid.list")} size="small">
  <Problem text={problem} />
  {#if people}
    <p role="status">{t(people.length ? "friends-avoid.list-about" : "friends-avoid.nobody")}</p>
    {#each people as { key, name } (key)}
      <NameRow {name} action={t("friends-avoid.undo")} onclick={() => read(avoided.remove(key))} />
    {/each}
  {/if}
</Panel>
