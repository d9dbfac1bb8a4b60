<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import { explain } from "../../api/refusal";
  import { whileAway } from "../../game/standIns";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { language, t } from "../../ui/words/words.svelte";
  import { openChallenge, openSingleHand } from "./links";
  import { coach } from "./routes";

  /** Why the link that opened the page could not be played. */
  let { problem = "" }: { problem?: string } = $props();
  let pasted = $state("");
  let opening = $state(false);
  const id = $props.id();
  const today = $derived(new Date().toLocaleDateString(language(), { dateStyle: "long" }));

  async function attempt(open: () => Promise<void>) {
    if (opening) return;
    opening = true;
    problem = "";
    await open().catch((error) => (problem = explain(error)));
    opening = false;
  }

  const daily = () => attempt(async () => openSingleHand(await coach.daily()));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void attempt(() => openChallenge(pasted));
  }
</script>

<Panel title={t("challenges")} size="small">
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div>
    <h3>{t("challenge-kind", { kind: "daily" })}</h3>
    <p>{t("challenges.daily", { today })}</p>
    <Button kind="primary" icon={CalendarDays} data-action="daily" onclick={daily}>
      {t("challenges.play-daily")}
    </Button>
  </div>
  <form onsubmit={submit}>
    <h3><label for={id}>{t("challenges.paste")}</label></h3>
    <input {id} bind:value={pasted} autocomplete="off" autocapitalize="off" spellcheck="false" />
    <Button type="submit" disabled={!pasted.trim()}>{t("challenges.play-link")}</Button>
  </form>
  <p class="soft">
    {t("challenges.about")}
    {whileAway(table.state) === "waits" ? t("challenges.waits") : ""}
  </p>
</Panel>

<style>
  div,
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .problem {
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--bad);
    font-weight: 700;
  }
</style>
