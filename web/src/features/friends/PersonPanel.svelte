<!-- @component What the player can do about another person: mute them, or not meet them again. -->
<script lang="ts">
  import { Refusal, showError } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import { toast } from "../../ui/notices.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { muting } from "./muting.svelte";
  import { avoided, type Table } from "./routes";
  import { personAt } from "./seating";

  /** `table` gives it as it is now, since seats may change hands while this is open. */
  let { table, name }: { table: () => Table; name: string } = $props();

  async function avoid() {
    const seat = table().seats.findIndex((own) => personAt(own) === name);
    if (seat < 0) throw new Refusal(409, "nobody_to_avoid");
    const { key } = await avoided.add(table().id, seat);
    panels.close();
    const run = () => avoided.remove(key).catch(showError);
    toast(t("friends-avoid.done", { name }), { label: t("undo"), run });
  }
</script>

<Panel title={name} size="small">
  <Switch
    label={t("friends-phrases.mute-one")}
    hint={t("friends-phrases.mute-one-about")}
    bind:checked={() => muting.has(table(), name), (muted) => muting.mute(table(), name, muted)}
  />
  <p class="soft">{t("friends-avoid.about")}</p>
  <Button kind="danger" data-action="avoid" onclick={() => avoid().catch(showError)}>
    {t("friends-avoid")}
  </Button>
</Panel>
