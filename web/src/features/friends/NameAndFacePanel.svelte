<!-- @component Who the player is among people. With `play`, it is the first step of Play now. -->
<script lang="ts">
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { SeatForm } from "./form.svelte";
  import { me } from "./me.svelte";
  import NameAndFace from "./NameAndFace.svelte";
  import Problem from "./Problem.svelte";
  import { tables } from "./routes";

  let { play = false }: { play?: boolean } = $props();
  const id = $props.id();
  const form = new SeatForm();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (play) return form.sit(tables.playNow);
    me.remember({ name: form.name.trim(), face: form.face });
    panels.close();
  }
</script>

<Panel title={t("friends-me")} size="small">
  <form {id} {onsubmit}><NameAndFace {form} open autofocus={!me.name} /></form>
  <p class="soft">{t("friends-me.about")}</p>
  {#snippet footer()}
    <Problem text={form.problem} />
    <Button kind="primary" large type="submit" form={id} data-action="keep-name">
      {t(play ? "friends-quick" : "friends-me.keep")}
    </Button>
  {/snippet}
</Panel>
