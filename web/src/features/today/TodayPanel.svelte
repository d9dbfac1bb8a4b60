<!-- @component The hand of the day, and every other way to practise. -->
<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import { answer, api } from "../../api/client";
  import { explain } from "../../api/refusal";
  import Entries from "../../game/Entries.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { language, t } from "../../ui/words/words.svelte";
  import { openSingleHand, SingleHandNote } from "../coach";

  const today = $derived(
    new Date().toLocaleDateString(language(), { day: "numeric", month: "long" }),
  );
  let problem = $state("");
  let opening = false;

  async function playDaily() {
    if (opening) return;
    opening = true;
    problem = await answer(api.POST("/api/challenges/daily"))
      .then(openSingleHand)
      .then(() => "", explain);
    opening = false;
  }
</script>

<Panel title={t("today")}>
  <div>
    <p>{t("today.daily", { today })}</p>
    <Button kind="primary" icon={CalendarDays} data-action="daily" onclick={playDaily}>
      {t("today.play")}
    </Button>
    {#if problem}<p role="alert">{problem}</p>{/if}
    <SingleHandNote />
  </div>
  <Entries under="today" />
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  [role="alert"] {
    color: var(--bad);
    font-weight: 700;
  }
</style>
