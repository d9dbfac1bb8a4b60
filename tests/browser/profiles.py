"""Browser profiles, each with one tab, which are wiped and used again.

In a new profile the page is downloaded and compiled anew, which doubles the cost of opening it.
"""

from collections import defaultdict

from playwright.sync_api import Page

# `Profile.wipe` undoes whatever a test can do with these. A profile on which a test has used
# anything else is closed: the context, the page's clock, or a route, whose replies are cached.
_UNDONE_BY_WIPING = {
    *("goto", "reload", "go_back", "url", "title"),
    *("locator", "get_by_role", "get_by_text", "keyboard", "touchscreen"),
    *("evaluate", "eval_on_selector", "eval_on_selector_all"),
    *("viewport_size", "set_viewport_size"),
    *("wait_for_function", "wait_for_load_state", "wait_for_timeout"),
    *("expect_download", "expect_navigation", "expect_request", "expect_response"),
}


class _WatchedPage(Page):
    altered = False

    def __getattribute__(self, name):
        if not name.startswith("_") and name not in _UNDONE_BY_WIPING and hasattr(Page, name):
            self.altered = True
        return super().__getattribute__(name)


class Profile:
    def __init__(self, browser, options):
        self.url, self.errors, self.altered = options["base_url"], [], False
        self.context = browser.new_context(**options)
        self.context.on("console", lambda said: said.type == "error" and self._hear(said))
        self.context.on("weberror", lambda thrown: self.errors.append(str(thrown.error)))
        self.page = self.context.new_page()
        self._mouse, self._script = self.page.mouse, None
        self.page.__class__ = _WatchedPage

    def _hear(self, said):
        self.errors.append(f"{said.text} {said.location['url']}")

    def prepare(self, viewport, script):
        self.errors = []
        if self.page.viewport_size != viewport:
            self.page.set_viewport_size(viewport)
        self._script = self.context.add_init_script(script)

    @property
    def can_be_wiped(self):
        context = self.context
        only_the_tab = context.pages == [self.page] and not context.service_workers
        return only_the_tab and not self.altered and not self.page.altered

    def wipe(self):
        """Leaves the profile as a new one, but for its caches."""
        self._script.close()
        # The page has to be gone first, or it might store something again.
        self.page.goto(f"{self.url}/healthz")
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.goto("about:blank")
        self._mouse.move(-1, -1)
        session = self.context.new_cdp_session(self.page)
        session.send("Page.resetNavigationHistory")
        session.send("Storage.clearDataForOrigin", {"origin": self.url, "storageTypes": "all"})
        session.detach()
        self.context.clear_cookies()


class Profiles:
    """Only profiles that visit `url` are kept, since every other server ends with its test."""

    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._spare, self._homes = defaultdict(list), {}

    def take(self, options, script, *, new=False):
        """A profile made with Playwright's `options`, in which `script` runs before each page."""
        spare = self._spare[repr(options | {"viewport": None})]
        profile = spare.pop() if spare and not new else Profile(self._browser, options)
        profile.prepare(options["viewport"], script)
        self._homes[profile] = spare
        return profile

    def give_back(self, profile):
        spare = self._homes.pop(profile)
        if profile.url == self._url and profile.can_be_wiped:
            profile.wipe()
            spare.append(profile)
        else:
            profile.context.close()
