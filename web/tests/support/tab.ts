import { beforeEach } from "vitest";
import { Clock } from "../../src/game/controller/clock";
import type { Dependencies } from "../../src/game/controller/dependencies";
import { Table } from "../../src/game/controller/table.svelte";
import type { TableEvent } from "../../src/game/events";
import { defaults, type Settings } from "../../src/settings/choices";
import type { Question } from "../../src/ui/confirm";
import { setLanguage } from "../../src/ui/words/words.svelte";
import { firstLegal, Player } from "./player";
import { MemoryStorage } from "./storage";
import { settle } from "./time";

beforeEach(() => setLanguage("en"));

/** A table of its own, with a record of all that it shows, says and asks. */
export class Tab {
  readonly table: Table;
  readonly settings: Settings;
  readonly events: TableEvent[] = [];
  readonly toasts: string[] = [];
  readonly announcements: string[] = [];
  readonly questions: Question[] = [];
  readonly features: Dependencies["features"] = [{ listen: (event) => this.events.push(event) }];
  /** The player's answer to any question. */
  agrees = true;

  constructor(
    readonly player: Player,
    settings: Partial<Settings> = {},
    private readonly sessionStorage = new MemoryStorage(),
  ) {
    const areas = { localStorage: player.localStorage, sessionStorage };
    this.settings = { ...defaults(), ...settings };
    this.table = new Table({
      games: player.games,
      loadPlayer: player.games.me,
      clock: new Clock(this.settings),
      settings: this.settings,
      features: this.features,
      storage: {
        readStored: (key, area = "localStorage") => JSON.parse(areas[area].get(key) ?? "null"),
        writeStored: (key, value, area = "localStorage") =>
          !!areas[area].set(key, JSON.stringify(value)),
      },
      ui: {
        toast: (text) => this.toasts.push(text),
        announce: (text) => this.announcements.push(text),
        confirm: async (question) => (this.questions.push(question), this.agrees),
        fadePanels: () => false,
        closePanels: () => undefined,
      },
    });
  }

  /** A new player's tab, open on one of the host's positions. */
  static async on(position: string, settings?: Partial<Settings>): Promise<Tab> {
    const player = new Player();
    await player.importGame(position);
    return new Tab(player, settings).start();
  }

  get stage() {
    return this.table.stage;
  }

  get state() {
    if (!this.table.state) throw new Error("No game is on the table.");
    return this.table.state;
  }

  /** The cards that the table shows in the player's hand, in a fixed order. */
  get hand(): string[] {
    return this.stage.position.hand.toSorted();
  }

  get trick(): string[] {
    return this.stage.position.trick.map(({ card }) => card);
  }

  shown<Type extends TableEvent["type"]>(type: Type) {
    return this.events.filter((event): event is TableEvent & { type: Type } => event.type === type);
  }

  async start(): Promise<this> {
    void this.table.resume();
    await settle();
    return this;
  }

  /** Moves, with the first legal cards unless told, and lets all that follows happen. */
  async move(...cards: string[]): Promise<void> {
    void this.table.move(cards.length ? cards : firstLegal(this.state));
    await settle();
  }

  async proceed(): Promise<void> {
    this.stage.proceed();
    await settle();
  }

  reload(): Promise<Tab> {
    return this.#replace(this.sessionStorage);
  }

  /** Closes this tab, and opens the page in another. */
  reopen(): Promise<Tab> {
    return this.#replace(new MemoryStorage());
  }

  #replace(sessionStorage: MemoryStorage): Promise<Tab> {
    // A closed page's timers and requests come to nothing.
    this.stage.reset(this.stage.position, this.stage.scores);
    return new Tab(this.player, this.settings, sessionStorage).start();
  }
}
