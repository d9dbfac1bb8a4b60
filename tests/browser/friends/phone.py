"""Stand-ins for what a phone's browser does and Chromium here does not."""

# A hidden page loses its wake locks, and is refused one. `locks` has all that were ever given.
PHONE_BROWSER = """(() => {
  let hidden = false;
  window.locks = [];
  Object.defineProperty(document, "hidden", { get: () => hidden });
  Object.defineProperty(document, "visibilityState", { get: () => hidden ? "hidden" : "visible" });
  window.hide = (now) => {
    hidden = now;
    if (hidden) locks.forEach((lock) => lock.release());
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
  const request = async () => {
    if (hidden) throw new DOMException("The page is hidden.", "NotAllowedError");
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
})()"""

# The first sheet is closed with nothing chosen, and the later ones send.
SHARE_SHEET = """(() => {
  window.sheets = [];
  navigator.share = async (shared) => {
    if (sheets.push(shared) === 1) throw new DOMException("Share canceled", "AbortError");
  };
})()"""


def hide(page, hidden=True):
    page.evaluate("(hidden) => hide(hidden)", hidden)


def expect_locks(person, *, held, taken):
    counts = "[locks.filter((lock) => !lock.released).length, locks.length].join()"
    person.page.wait_for_function(f"() => {counts} === '{held},{taken}'")


def discard(person):
    """The tab is thrown away with no time to tidy up. Gives the way to load it again.

    It then has its address and its session's storage, and nothing else.
    """
    address, session = person.page.url, person.page.evaluate("JSON.stringify(sessionStorage)")
    person.page.close(run_before_unload=False)

    def load_again():
        person.page = person.context.new_page()
        person.page.add_init_script(f"Object.assign(sessionStorage, {session})")
        person.page.goto(address)

    return load_again
