<!-- @component For rules that are no preset: keeping them under a name, renaming and deleting. -->
<script lang="ts">
  import Bookmark from "@lucide/svelte/icons/bookmark-plus";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { PRESETS } from "../../api/rules";
  import { copyRules, sameRules } from "../../settings/rules";
  import { setWith } from "../../settings/ruleSets";
  import { settings } from "../../settings/settings.svelte";
  import { atTable } from "../../settings/tables";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import { announce } from "../../ui/notices.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";
  import NameRulesPanel from "./NameRulesPanel.svelte";
  import { rulesLine } from "./ruleWords";

  interface Props {
    draft: RulesDraft;
    check: () => Promise<boolean>;
    ondelete: () => void;
  }
  let { draft, check, ondelete }: Props = $props();

  const preset = $derived(
    Object.values(PRESETS).some((each) => sameRules(atTable(each, draft.rules), draft.rules)),
  );
  const own = $derived(setWith(settings.ruleSets, draft.rules));
  /** A set that was kept may be a preset written another way, and must still be deletable. */
  const nameable = $derived(!preset || own !== undefined);

  /** The set that these rules were changed from, whose name is offered for them. */
  let origin = "";
  $effect(() => {
    if (own || preset) origin = own?.name ?? "";
  });

  async function name() {
    if (!(await check()) || !nameable || panels.stack.at(-1)?.component === NameRulesPanel) return;
    await panels.show(NameRulesPanel, { rules: copyRules(draft.rules), name: origin });
  }

  async function remove(name: string) {
    const question = { title: t("own-rules-delete"), text: t("own-rules-delete.text", { name }) };
    if (!(await confirm({ ...question, action: t("own-rules.delete"), danger: true }))) return;
    settings.ruleSets = settings.ruleSets.filter((set) => set.name !== name);
    origin = "";
    announce(t("own-rules.deleted", { name }));
    setTimeout(ondelete);
  }
</script>

{#if nameable}
  <div class={{ unnamed: !own }} data-own-rules>
    {#if !own}
      <p>
        <b>{t("rules-choice.own")}</b>
        {#if !draft.wrong}<span class="soft">{rulesLine(draft.rules)}</span>{/if}
      </p>
    {/if}
    <Button icon={own ? Pencil : Bookmark} data-action="name-rules" onclick={name}>
      {t(own ? "own-rules.rename" : "own-rules")}
    </Button>
    {#if own}
      <Button
        kind="danger"
        icon={Trash}
        data-action="delete-rules"
        onclick={() => remove(own.name)}
      >
        {t("own-rules.delete")}
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  div > :global(button) {
    flex: 1 1 auto;
  }
  .unnamed {
    padding: 8px 12px 12px;
    border-radius: var(--radius);
    background: var(--gold-soft);
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  p {
    display: grid;
    gap: 2px;
    width: 100%;
    line-height: 1.15;
  }
  b {
    font-weight: 900;
  }
</style>
