<!-- @component A computer's move, and all that it knew when it chose. -->
<script lang="ts">
  import { seatName } from "../../game/names";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";
  import CountTable from "./CountTable.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import type { Step, Steps } from "./routes";

  let { steps, step, open = $bindable() }: { steps: Steps; step: Step; open: boolean } = $props();

  const name = $derived(seatName(step.seat));
  const trick = $derived(step.trick_number);
</script>

<h3>
  {t("review-when", { trick })} · {t("review-rival", { trick, name })}
  <CardRow cards={step.cards} />
</h3>
<Disclosure label={t("knew", { name })} bind:open>
  <p>{t("knew.about")}</p>
  {#if trick && steps.pass_offset}
    <p class="pass">
      <span>{t("knew.passed")} <CardRow cards={steps.passes[step.seat] ?? []} /></span>
      <span>{t("knew.received")} <CardRow cards={steps.received[step.seat] ?? []} /></span>
    </p>
  {/if}
  <b>{t("knew.unseen")}</b>
  <CountTable count={step.knew} seat={step.seat} />
</Disclosure>

<style>
  h3 {
    overflow-wrap: anywhere;
  }
  .pass {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
  }
  b {
    font-weight: 800;
  }
</style>
