<!-- @component The way in: Play now, the open tables, a new table, a code, or a table of one's own. -->
<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import List from "@lucide/svelte/icons/list";
  import Play from "@lucide/svelte/icons/play";
  import Plus from "@lucide/svelte/icons/plus";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { avatarOf } from "../../board/model/avatars";
  import { PLAYER } from "../../board/model/seats";
  import Portrait from "../../board/parts/Portrait.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { SeatForm } from "./form.svelte";
  import { me } from "./me.svelte";
  import OwnTables from "./OwnTables.svelte";
  import { playNow } from "./playNow";
  import Problem from "./Problem.svelte";

  const form = new SeatForm();
  const WAYS = [
    { icon: Plus, action: "new-table", panel: "newTable", label: "friends.create" },
    { icon: KeyRound, action: "enter-code", panel: "join", label: "friends.enter" },
    { icon: List, action: "open-tables", panel: "openTables", label: "friends-open" },
    { icon: Smartphone, action: "phones", panel: "phone", label: "phone" },
  ];
</script>

<Panel title={t("friends")} size="small">
  <div class="now">
    <Button kind="primary" large icon={Play} data-action="play-now" onclick={() => playNow(form)}>
      {t("friends-quick")}
    </Button>
    <p class="soft">{t("friends-quick.about")}</p>
    <Problem text={form.problem} />
  </div>
  <div class="ways">
    {#each WAYS as { icon, action, panel, label } (action)}
      <Button {icon} data-action={action} onclick={() => panels.open(panel)}>{t(label)}</Button>
    {/each}
  </div>
  <OwnTables />
  {#if me.name}
    <button type="button" data-action="name-and-face" onclick={() => panels.open("nameAndFace")}>
      <span aria-hidden="true">
        <Portrait seat={PLAYER} size={32} of={avatarOf(me.name, me.face)} />
      </span>
      <b><bdi>{me.name}</bdi></b>
      <span class="soft">{t("friends-me.change")}</span>
    </button>
  {/if}
</Panel>

<style>
  .now,
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  p {
    text-align: center;
  }
  .ways {
    grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 40%), 1fr));
  }
  .ways > :global(button) {
    justify-content: start;
    min-height: 52px;
    padding-inline: 10px 6px;
    text-align: start;
  }
  .ways :global(svg) {
    flex: none;
  }
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--target);
    border-radius: var(--radius);
    text-align: start;
  }
  b {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .soft:is(span) {
    text-decoration: underline;
  }
</style>
