<!-- @component A named save or a parked game. A tap loads it, and its other actions unfold. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Ellipsis from "@lucide/svelte/icons/ellipsis-vertical";
  import Flag from "@lucide/svelte/icons/flag";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { tick } from "svelte";
  import { showError } from "../../api/refusal";
  import { firstOfEachSide, PLAYER, sideOf } from "../../board/model/seats";
  import Faces from "../../board/parts/Faces.svelte";
  import { dailyName } from "../../game/daily";
  import { exportGame } from "../../game/exporting";
  import { avatarIn, nameIn, friendsIn } from "../../game/names";
  import { houseName } from "../../game/setup/ruleWords";
  import Button from "../../ui/Button.svelte";
  import { announce } from "../../ui/notices.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { list as inWords, t, withTrueMinus } from "../../ui/words/words.svelte";
  import { load, opensCopy, type Entry, type SaveList } from "./list.svelte";
  import { suggestedName, when } from "./names";
  import RenamePanel from "./RenamePanel.svelte";

  let { entry, list }: { entry: Entry; list: SaveList } = $props();

  const { game, present } = $derived(entry);
  const parked = $derived(entry.name === null);
  const kind = $derived(game.challenge && t("challenge-kind", { kind: game.challenge.kind }));
  const name = $derived(entry.name ?? (game.shared ? friendsIn(game) : (kind ?? t("parked"))));
  const ownName = $derived(entry.name ?? suggestedName(game));
  const hand = $derived(
    dailyName(game.challenge) ?? t("save-row.hand", { hand: game.hand_number }),
  );
  const ended = $derived(game.over || game.given_up);
  /** A file holds a game as it stands, so only a save of that very point can be exported. */
  const current = $derived(ended ? game : present?.version === game.version ? present : undefined);
  const badge = $derived.by(() => {
    if (opensCopy(entry)) return t("save-row.copy");
    if (game.shared?.waiting_for.includes(PLAYER)) return t("friends-turn");
    const kind = (present ?? game).standing;
    return kind === "casual" ? "" : t(`standing-${kind}`);
  });

  let unfolded = $state(false);
  let waiting = false;
  let row: HTMLElement;

  /**
   * Runs one action at a time, and keeps the focus in the list if the pressed button disappears.
   */
  async function act(work: () => Promise<unknown>) {
    if (waiting) return;
    const [own, panel] = [row, row.closest<HTMLElement>("[role=dialog]")];
    waiting = true;
    await work().catch(showError);
    waiting = false;
    await tick();
    if (document.activeElement !== document.body || !panel?.isConnected) return;
    (own.isConnected ? own.querySelector("button") : panel)?.focus();
  }

  const rename = () =>
    panels.show(RenamePanel, {
      title: t(parked ? "save-row.name" : "save-row.rename"),
      name: ownName,
      rename: (typed: string) => list.rename(entry, typed),
    });

  async function remove() {
    await list.delete(entry);
    unfolded = false;
    announce(t("save-row.deleted", { name }));
  }

  async function download() {
    if (current) await exportGame({ ...current, over: ended }, ownName);
    await list.update();
  }
</script>

<li bind:this={row} class={{ deleted: entry.deleted }} data-save={parked ? "parked" : "named"}>
  {#if entry.deleted}
    <p class="soft">{t("save-row.deleted", { name })}</p>
    <Button icon={Undo} data-action="restore" onclick={() => act(() => list.restore(entry))}>
      {t("undo")}
    </Button>
  {:else}
    <button type="button" class="load" data-action="load" onclick={() => act(() => load(entry))}>
      <span class="unseen">{t("load")}:</span>
      <b class={{ parked }}><bdi>{name}</bdi></b>
      <span class="soft">
        <time datetime={entry.time.toISOString()}>{when(entry.time)}</time> ·
        {t(`level-${game.level}`)} ·
        {#if houseName(game.rules)}<bdi>{houseName(game.rules)}</bdi> ·{/if}
        {ended ? t("save-row.ended") : hand}
        {#if badge}<em>{badge}</em>{/if}
      </span>
      <span class="totals">
        {#each firstOfEachSide({ ...game.rules, totals: game.totals }) as seat (seat)}
          <span class={{ mine: seat === PLAYER }}>
            <Faces table={game.rules} {seat} avatarOf={(each) => avatarIn(game, each)} /><span
              class="unseen"
            >
              {inWords(sideOf(game.rules, seat).map((each) => nameIn(game, each)))}:
            </span>
            <span data-total>{withTrueMinus(game.totals[seat] ?? 0)}</span>
          </span>
        {/each}
      </span>
    </button>
    <Button
      kind="quiet"
      icon={Ellipsis}
      aria-label={t("save-row.more", { name })}
      aria-expanded={unfolded}
      data-action="more"
      onclick={() => (unfolded = !unfolded)}
    />
    {#if unfolded}
      <div class="actions" {@attach (node) => node.scrollIntoView({ block: "nearest" })}>
        {#if !game.shared}
          <Button icon={Pencil} data-action="rename" onclick={() => act(rename)}>
            {t(parked ? "save-row.name" : "save-row.rename")}
          </Button>
        {/if}
        {#if current && !game.shared}
          <Button icon={Download} data-action="export" onclick={() => act(download)}>
            {t("save-row.export")}
          </Button>
        {/if}
        <Button
          kind="danger"
          icon={parked ? Flag : Trash}
          data-action={parked ? "give-up" : "delete"}
          onclick={() => act(parked ? () => list.giveUp(entry) : remove)}
        >
          {t(parked ? "give-up" : "save-row.delete")}
        </Button>
        {#if !current}<p class="soft" data-no-export>{t("save-row.no-export")}</p>{/if}
      </div>
    {/if}
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    border-radius: 14px;
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  .deleted {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 8px 8px 8px 12px;
    background: none;
    outline: 1px dashed rgb(255 255 255 / 0.3);
    outline-offset: -1px;
  }
  .deleted p {
    flex: 1 1 7rem;
  }
  .load {
    display: grid;
    gap: 2px;
    padding: 10px 0 10px 12px;
    border-radius: inherit;
    line-height: 1.3;
    text-align: start;
  }
  @media (hover: hover) {
    li:has(.load:hover) {
      background: rgb(255 255 255 / 0.14);
    }
  }
  b {
    font-weight: 800;
  }
  .parked {
    color: var(--text-soft);
  }
  em {
    display: inline-block;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--gold-soft);
    color: var(--gold);
    font-style: normal;
    font-weight: 800;
  }
  .totals {
    --portrait: 22px;
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    margin-top: 4px;
    font-weight: 800;
  }
  .totals > span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .mine {
    color: var(--gold);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 6px;
    padding: 0 8px 8px;
    font-size: 0.875rem;
  }
  .actions p {
    flex-basis: 100%;
    padding-inline: 4px;
  }
  .actions > :global(button) {
    flex: 1 1 auto;
    padding-inline: 10px;
  }
</style>
