"""axe-core with every rule that it has for WCAG 2.2 AA, and its best practices."""

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
OPTIONS = {"runOnly": TAGS, "resultTypes": ["violations"]}
# A theme changes only colours, and these are the rules among those that look at colours.
COLOURS = OPTIONS | {"runOnly": ["color-contrast", "link-in-text-block"]}
SCRIPT = Axe().axe_script
SPRITE = "main > svg"
"""The cards' drawings: half of a table's elements, and the same on every page."""
UNREAD = (
    "dialog:not([open]), [hidden], svg[aria-hidden], .face, details:not([open]) > :not(summary)"
)
"""No rule finds a fault inside these."""
# axe's own `exclude` still walks what it excludes, and the walk is most of a scan.
RUN = """async ([options, colours, themes, seen, unread]) => {
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    const boxes = [...seen, unread].flatMap((selector) => all(selector));
    for (const box of boxes) // The page's heading stays, since every scan looks for it.
        Object.defineProperty(box, "childNodes", { value: all("h1", box), configurable: true });
    const found = [["", (await axe.run(options)).violations]];

    // axe reads no colour in a card's drawing, and each theme would style every one again.
    const faces = themes.length ? all("[data-card] path") : [];
    const looks = document.documentElement.dataset, own = looks.theme;
    for (const face of faces) face.style.display = "none";
    for (const theme of themes) {
        looks.theme = theme;
        found.push([theme, (await axe.run(colours)).violations]);
    }
    if (own === undefined) delete looks.theme;
    else looks.theme = own;
    for (const face of faces) face.style.display = "";
    for (const box of boxes) delete box.childNodes;
    return found;
}"""


def violations(page, themes=(), seen=(SPRITE,)):
    """Of every rule on the page as it is, and of the rules on colours in each further theme.

    What is inside the `seen` selectors is left out, since another scan has it.
    """
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(SCRIPT)
    return [
        (page.url, theme, violation["id"], node["html"][:150], node["failureSummary"])
        for theme, found in page.evaluate(RUN, [OPTIONS, COLOURS, list(themes), list(seen), UNREAD])
        for violation in found
        for node in violation["nodes"][:2]
    ]
