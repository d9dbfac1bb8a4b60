/** The offers after a game: to try another level, to join the ranking, or to make a recovery code. */
import { api } from "../../api/client";
import { thisDevice } from "../../api/device.svelte";
import { isStaticSite } from "../../api/site";
import type { GameOver, Level, State } from "../../api/types";
import { nextIsRanked } from "../../game/controller/dealing";
import type { Offer } from "../../game/features";
import { table } from "../../game/table";
import { CHOICES } from "../../settings/choices";
import { settings } from "../../settings/settings.svelte";
import { panels } from "../../ui/panels.svelte";
import { t } from "../../ui/words/words.svelte";
import { readMe } from "./parts/profile.svelte";

const GAMES_BEFORE_A_CODE = 3;
/** Each is offered once, and is named after the panel that it opens. */
const ONCE = ["nickname", "recoveryCode"] as const;

async function stillDue() {
  const me = isStaticSite ? null : await readMe().catch(() => null);
  return {
    nickname: me?.nickname === null,
    recoveryCode: me && !me.has_recovery_code && me.games >= GAMES_BEFORE_A_CODE,
  };
}

/** With offline play on, the device says who the player is even while the server is away. */
const serverAnswers = async () =>
  !isStaticSite && api.GET("/api/ranking").then(Boolean, () => false);

const openPanel = (name: (typeof ONCE)[number]): Offer => ({
  name,
  once: true,
  text: () => t(`offer-${name}`),
  action: () => t(`offer-${name}.action`),
  async accept() {
    await panels.open(name);
    return !(await stillDue())[name];
  },
});

function otherLevel(game: State, level: Level): Offer {
  const harder = CHOICES.level.indexOf(level) > CHOICES.level.indexOf(game.level);
  return {
    name: "level",
    once: false,
    text: () => t(harder ? "offer-level.harder" : "offer-level.easier"),
    action: () => t("offer-level", { level }),
    async accept() {
      settings.level = level;
      // The dialog says what a ranked game means before it deals one.
      await (nextIsRanked(settings) ? panels.open("new-game") : table.newGame());
      return false;
    },
  };
}

export async function offerAfter(game: State, { earned }: GameOver): Promise<Offer | undefined> {
  if (!earned) return;
  const level = earned.suggested_level;
  const needsServer = level === "master" && thisDevice.lacksMaster;
  if (level && (!needsServer || (await serverAnswers()))) return otherLevel(game, level);
  const unseen = ONCE.filter((name) => !settings.seen.includes(name));
  if (!unseen.length) return;
  const due = await stillDue();
  const name = unseen.find((name) => due[name]);
  if (name && (await serverAnswers())) return openPanel(name);
}
