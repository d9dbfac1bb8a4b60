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

class Panels {
  stack = $state.raw<OpenPanel[]>([]);
  /** The panels that can be opened by name. Filled at start-up. */
  readonly named: Record<string, Lazy<AnyComponent>> = {};
  /** While any panel is open, one extra entry in the browser's history catches Back. */
  #entry: "absent" | "present" | "leaving" | "reloading" = "absent";

  constructor() {
    addEventListener("popstate", () => {
      if (this.#entry === "reloading") return location.reload();
      const pressedBack = this.#entry === "present";
      this.#entry = "absent";
      if (pressedBack) this.close();
      this.#matchHistory();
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
      this.#matchHistory();
    });
  }

  close(): void {
    this.#closeFrom(this.stack.length - 1);
  }

  closeAll(): void {
    this.#closeFrom(0);
  }

  /** Loads the page again. A panel that closed meanwhile would go Back, and so cancel that. */
  reloadPage(): void {
    this.#entry = "reloading";
    location.reload();
  }

  #closeFrom(depth: number): void {
    const closing = this.stack.slice(depth);
    if (!closing.length) return;
    this.stack = this.stack.slice(0, depth);
    for (const panel of closing) panel.closed();
    void tick().then(() => {
      const opener = closing[0]?.opener;
      if (opener instanceof HTMLElement) opener.focus();
      this.#matchHistory();
    });
  }

  #matchHistory(): void {
    if (this.stack.length && this.#entry === "absent") {
      this.#entry = "present";
      history.pushState(null, "");
    } else if (!this.stack.length && this.#entry === "present") {
      this.#entry = "leaving";
      history.back();
    }
  }
}

export const panels = new Panels();
