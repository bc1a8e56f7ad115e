"""axe-core with every rule that it has for WCAG 2.2 AA, and its best practices."""

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
OPTIONS = {"runOnly": TAGS, "resultTypes": ["violations"]}
# A theme changes only colours, and these are the rules among those that look at colours.
COLOURS = OPTIONS | {"runOnly": ["color-contrast", "link-in-text-block"]}
SCRIPT = Axe().axe_script
RUN = """async ([options, theme]) => {
    const looks = document.documentElement.dataset, own = looks.theme;
    if (theme) looks.theme = theme;
    const { violations } = await axe.run(options);
    if (own === undefined) delete looks.theme;
    else looks.theme = own;
    return violations;
}"""


def violations(page, themes=()):
    """Of every rule on the page as it is, and of the rules on colours in each further theme."""
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(SCRIPT)
    return [
        (page.url, theme, violation["id"], node["html"][:150], node["failureSummary"])
        for theme in ("", *themes)
        for violation in page.evaluate(RUN, [COLOURS if theme else OPTIONS, theme])
        for node in violation["nodes"][:2]
    ]
