"""Hands a tab on to the next test, since a new browser costs as much as the page in it."""

# What these leave behind, `wipe` removes. A tab on which a test used anything else is closed.
WIPED = (
    *("goto", "reload", "url", "content", "wait_for_", "expect_", "route", "unroute"),
    *("locator", "get_by_", "evaluate", "inner_text", "set_viewport_size", "emulate_media"),
    *("mouse", "keyboard", "touchscreen", "fill", "press", "dispatch_event"),
)


class WatchedPage:
    """Playwright's page, noting whether it can still be made as good as new."""

    def __init__(self, page):
        self.page, self.is_reusable = page, True

    def __getattr__(self, name):
        self.is_reusable &= name.startswith(WIPED)
        return getattr(self.page, name)


def wipe(page):
    page.goto("/healthz")  # A table saves as it is left.
    page.unroute_all(behavior="ignoreErrors")
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    page.mouse.move(0, 0)
    page.context.clear_cookies()
