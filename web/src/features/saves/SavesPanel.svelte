<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import { explain } from "../../api/refusal";
  import CardBack from "../../board/cards/CardBack.svelte";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { importFile } from "./importing";
  import { SaveList } from "./list.svelte";
  import SaveRow from "./SaveRow.svelte";
  import ThisGame from "./ThisGame.svelte";

  const list = new SaveList();
  let reading = $state(list.read());
  let picker: HTMLInputElement;

  async function picked() {
    const file = picker.files?.[0];
    if (file) await importFile(file);
    // The picker is cleared, or choosing the same file again would not count as a change.
    if (picker) picker.value = "";
  }
</script>

<Panel title={t("saves")} size="wide">
  <div class="halves">
    {#if table.state && !table.watching}<ThisGame />{/if}
    <section>
      <h3>{t("load")}</h3>
      {#await reading}
        <p class="empty soft">{t("loading")}</p>
      {:then}
        {#if list.partial}<p class="soft" data-partial>{t("offline-partial")}</p>{/if}
        {#if list.entries?.length}
          <ul>
            {#each list.entries as entry (entry)}<SaveRow {entry} {list} />{/each}
          </ul>
        {:else if !list.partial}
          <div class="empty" data-no-saves>
            <span class="fan">
              {#each [-14, 0, 14] as angle (angle)}
                <span style:rotate="{angle}deg"><CardBack width={40} /></span>
              {/each}
            </span>
            <b>{t("load.none")}</b>
            <p class="soft">{t("load.none-why")}</p>
          </div>
        {/if}
      {:catch error}
        <div class="empty">
          <p role="alert">{explain(error)}</p>
          <Button onclick={() => (reading = list.read())}>{t("load.again")}</Button>
        </div>
      {/await}
      <Button icon={Upload} data-action="import" onclick={() => picker.click()}>
        {t("import")}
      </Button>
      <!-- No filter by type: phones grey out a file whose name an app has changed. -->
      <input type="file" hidden bind:this={picker} onchange={picked} />
      <p class="drop soft">{t("import.or-drop")}</p>
    </section>
  </div>
</Panel>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    align-items: start;
    gap: 16px 20px;
  }
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 6px;
    min-height: 130px;
    text-align: center;
  }
  .fan {
    display: grid;
    margin-bottom: 4px;
  }
  .fan span {
    grid-area: 1 / 1;
    transform-origin: 50% 150%;
  }
  .drop {
    text-align: center;
  }
  @media (hover: none), (width < 480px) {
    .drop {
      display: none;
    }
  }
</style>
