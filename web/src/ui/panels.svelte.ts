/** The stack of open panels. Back and Escape close the top one, and focus returns to its opener. */
import { tick, type Component } from "svelte";
import { toast } from "./notices.svelte";
import { t } from "./words/words.svelte";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each panel has props of its own
export type AnyComponent = Component<any>;
export type Lazy<C> = () => Promise<{ default: C }>;

interface OpenPanel {
  component: AnyComponent;
  props: object;
  opener: Element | null;
  closed: () => void;
}

const OWN_ENTRY = "page";
const EXTRA_ENTRY = "panels";

class Panels {
  stack = $state.raw<OpenPanel[]>([]);
  /** The open panels are fading out, and are about to close. */
  fading = $state(false);
  /** A panel stands beside the cards, and the table makes way for it. */
  beside = $state(false);
  /** Where the table has room for such a panel, in pixels, at the right of the screen. */
  room = $state.raw({ top: 0, width: 0, height: 0 });
  /** The panels that can be opened by name. Filled at start-up. */
  readonly named: Record<string, Lazy<AnyComponent>> = {};
  /**
   * One extra entry in the browser's history catches Back. It stays when the panels close, since
   * going back from it would cancel any reload that is under way.
   */
  #onExtraEntry = history.state === EXTRA_ENTRY;

  constructor() {
    addEventListener("popstate", () => {
      const left = this.#onExtraEntry;
      this.#onExtraEntry = history.state === EXTRA_ENTRY;
      // With no panel to close, Back was meant for the page itself.
      if (left && !this.stack.length && history.state === OWN_ENTRY) return history.back();
      if (left) this.close();
      this.#catchBack();
    });
  }

  /** Opens a panel that some feature declares. Resolves when it closes. */
  async open(name: string, props: object = {}): Promise<void> {
    const load = this.named[name];
    if (!load) throw new Error(`No feature has a panel named ${name}.`);
    const component = (await load().catch(() => null))?.default;
    if (!component) return toast(t("refusal-unreachable"));
    // A second tap, made while the panel was loading, opens no second copy.
    if (this.stack.at(-1)?.component !== component) await this.show(component, props);
  }

  /** Opens a component that draws a `Panel`. Resolves when it closes. */
  show(component: AnyComponent, props: object = {}): Promise<void> {
    return new Promise((closed) => {
      this.stack = [...this.stack, { component, props, opener: document.activeElement, closed }];
      this.#catchBack();
    });
  }

  close(): void {
    this.#closeFrom(this.stack.length - 1);
  }

  /** Starts a fade, which the compositor keeps up while the page is busy with what comes next. */
  fade(): boolean {
    return (this.fading = this.stack.length > 0);
  }

  closeAll(): void {
    this.#closeFrom(0);
  }

  #closeFrom(depth: number): void {
    this.fading = false;
    const closing = this.stack.slice(depth);
    if (!closing.length) return;
    this.stack = this.stack.slice(0, depth);
    for (const panel of closing) panel.closed();
    void tick().then(() => {
      const opener = closing[0]?.opener;
      if (opener instanceof HTMLElement) opener.focus();
    });
  }

  #catchBack(): void {
    if (!this.stack.length || this.#onExtraEntry) return;
    this.#onExtraEntry = true;
    history.replaceState(OWN_ENTRY, "");
    history.pushState(EXTRA_ENTRY, "");
  }
}

export const panels = new Panels();
