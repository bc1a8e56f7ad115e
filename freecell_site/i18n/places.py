"""Where the texts of each source file appear, in a translator's words, and the room there.

Rooms are for a screen of 360 by 640 px, at the usual size of text, in Cyrillic letters, which run
wider than Latin ones. tests/browser/test_rooms.py checks those of the labels under the cards.
"""

from typing import NamedTuple

from freecell_site.i18n.rooms import Room

CONTROL = Room(10)
SWITCH = Room(20, word=10)
FIGURE = Room(15, word=7)
MESSAGE = Room(95)
MESSAGE_BUTTON = Room(30)
DIALOG_TITLE = Room(42, word=21)
BIG_BUTTON = Room(21)
HALF_BUTTON = Room(24, word=11)
HEADER_WORD = Room(12)
GAME_IN_HEADER = Room(8)
MENU_ITEM = Room(34)
PAGE_TITLE = Room(70)
DESCRIPTION = Room(160)

WRAPS = "as much as you need"
UNSEEN = "no limit, as it is only heard"
_RESULTS = "a search engine’s results"
_TAB = "the browser’s tab, and search results"
_HEADER = "the top of the page, where a phone has about 24 letters for all the words together"
_CHOICE = "short. Three choices share a line if no word has more than 8 letters"


class Place(NamedTuple):
    path: str
    """A pattern for the file."""
    within: str
    """In a template, a CSS selector. In Python, a pattern for the function or the constant."""
    where: str
    room: Room | str = WRAPS


_PLAY, _DIALOGS = "templates/games/play/", "templates/games/dialogs/"
_ENDINGS, _TEXT = "templates/games/endings/", "games/text/"
_MESSAGE = "a message beside the cards"

# The first match counts.
PLACES = (
    Place("templates/base.html", "header details > div", "the menu at the top", MENU_ITEM),
    Place("templates/base.html", "header .wide", "the top of every page on a computer", "short"),
    Place("templates/base.html", ".to-game", _HEADER, Room(7)),
    Place("templates/base.html", "header", _HEADER, HEADER_WORD),
    Place("templates/base.html", "footer", "the foot of every page"),
    Place(_PLAY + "page.html", ".gear", _HEADER, HEADER_WORD),
    Place(_PLAY + "page.html", "[data-banner]", "the top of the game’s page", "two short words"),
    Place(_PLAY + "controls.html", "[data-verdict=off]", "the switch under the cards", CONTROL),
    Place(_PLAY + "controls.html", ".watch", "the switch under the cards", SWITCH),
    Place(_PLAY + "controls.html", ".controls", "a button under the cards", CONTROL),
    Place(_PLAY + "table.html", ".status", "the label of a figure under the cards", FIGURE),
    Place(_PLAY + "messages.html", "[data-banner=welcome] a", f"a button in {_MESSAGE}", Room(12)),
    Place(_PLAY + "*messages.html", ".button", f"a button in {_MESSAGE}", MESSAGE_BUTTON),
    Place(_PLAY + "*messages.html", "", _MESSAGE, MESSAGE),
    Place(_PLAY + "lesson.html", ".occasion p", "the strip above the cards in a lesson", Room(25)),
    Place(_PLAY + "lesson.html", ".occasion", "the strip above the cards in a lesson", "short"),
    Place(_PLAY + "race.html", ".occasion", "the strip above the cards in a race", "short"),
    Place(_PLAY + "daily.html", ".occasion", "the strip above the hand of the day", "short"),
    Place("templates/site/announcement.html", ".button", "beside an announcement", CONTROL),
    Place("templates/games/dialogs/*", "h2", "the title of a window over the game", DIALOG_TITLE),
    Place("templates/games/*", "dialog .big", "the main button of a window", BIG_BUTTON),
    Place(_DIALOGS + "menu.html", ".choices", "one of two buttons side by side", HALF_BUTTON),
    Place(_DIALOGS + "menu.html", ".button", "a button in the New game window", BIG_BUTTON),
    Place(_DIALOGS + "keys.html", "kbd", "the name of a key, as printed on it", "one word"),
    Place(_ENDINGS + "win.html", "h2", "the title of the window after a win", DIALOG_TITLE),
    Place(_ENDINGS + "*", ":not(dialog *).button", f"a button in {_MESSAGE}", MESSAGE_BUTTON),
    Place(_ENDINGS + "*", ".dead-end, .thinking, .won", _MESSAGE, MESSAGE),
    Place("templates/games/viewer/*", ".controls", "a button under a replay", CONTROL),
    Place(_TEXT + "names.py", "FAMILY_NAMES", "a game’s name, at the top", GAME_IN_HEADER),
    Place(_TEXT + "names.py", "VARIANT_NAMES", "a game’s name, in the menu at the top", MENU_ITEM),
    Place(_TEXT + "names.py", "*BLURBS", "after a game’s name, in the list of games"),
    Place(_TEXT + "names.py", "*DESCRIPTIONS", _RESULTS, DESCRIPTION),
    Place(_TEXT + "names.py", "page_title", _TAB, PAGE_TITLE),
    Place(_TEXT + "names.py", "FULL_*", "a game’s name, in titles and headings", Room(35)),
    Place(_TEXT + "names.py", "LEVEL_NAMES", "a choice in the New game window", _CHOICE),
    Place(_TEXT + "names.py", "CHOICE_NAMES", "a choice in the New game window", _CHOICE),
    Place(_TEXT + "names.py", "_CARD_NAMES", "a card’s name, in hints and read aloud", Room(20)),
    Place(_TEXT + "names.py", "", "the name of a pile or a card, for a screen reader"),
    Place(_TEXT + "browser.py", "_spoken_words", "read aloud by a screen reader", UNSEEN),
    Place(_TEXT + "browser.py", "WITH_BONUS", "the window after a win"),
    Place(_TEXT + "browser.py", "", "at the table: a message, or a label read aloud", MESSAGE),
    Place(_TEXT + "messages.py", "solved_in", "the window after a win"),
    Place(_TEXT + "messages.py", "against_par", "the window after a win"),
    Place(_TEXT + "messages.py", "difficulty", "a caption under the cards", "short"),
    Place(_TEXT + "messages.py", "hand_range", "the New game window"),
    Place(_TEXT + "messages.py", "*PLACE*", "a part of a hint", "short"),
    Place(_TEXT + "messages.py", "TAKE_FROM_STOCK", "a part of a hint", "short"),
    Place(_TEXT + "messages.py", "report_move", "a part of a message about a move", "short"),
    Place(_TEXT + "messages.py", "", _MESSAGE, MESSAGE),
    Place(_TEXT + "preferences.py", "", "Settings", "short. A setting’s choices share a line"),
    Place("games/guides/topics.py", "TOPICS", "one of three tabs over a guide", Room(10)),
    Place("games/guides/topics.py", "_TITLES", f"a guide’s heading, {_TAB}", PAGE_TITLE),
    Place("games/guides/topics.py", "DESCRIPTIONS", _RESULTS, DESCRIPTION),
    Place("games/lessons/*", "", "a lesson’s caption, beside the cards", Room(85)),
    Place("games/rendering/menu.py", "_QUESTIONS", "a question in the New game window", "short"),
    Place("games/rendering/menu.py", "", "a choice in the New game window", _CHOICE),
)

# In a view, by the key under which it hands the text to its template.
CONTEXT_KEYS = {"title": (_TAB, PAGE_TITLE), "description": (_RESULTS, DESCRIPTION)}

# By the attribute that keeps the text until a script shows it.
ATTRIBUTES = {"data-my-game": ("a button under the cards", CONTROL)}

# For any other text, the page. The first match counts.
PAGES = {
    "*lesson*": "a first lesson, played at the table",
    "*article*": "the pages of articles",
    "*/publishing/*": "the pages of articles",
    "*announcement*": "the owner’s announcement",
    "templates/guides/short/*": "the short guide under the cards",
    "templates/guides/freecell*": "the guide to FreeCell",
    "templates/guides/klondike*": "the guide to Klondike",
    "templates/guides/spider*": "the guide to Spider",
    _PLAY + "guide.html": "the short guide under the cards",
    "*/guide*": "the guides",
    "*/all_games.*": "the list of all games",
    "templates/plain.html": "the pages away from the table",
    "templates/[45]*": "a page that reports an error",
    "templates/base.html": "the frame of every page",
    "templates/site/privacy.html": "the Privacy page",
    "templates/site/about.html": "the About page",
    "templates/site/offline.html": "the page shown with no connection",
    "templates/accounts/mail/*": "the sign-in email",
    "freecell_site/lib/site.py": "the site’s name, in titles, emails and at the top of every page",
    "*accounts/*": "the pages for signing in and for the account",
    _DIALOGS + "menu.html": "the New game window",
    _DIALOGS + "settings.html": "Settings",
    _DIALOGS + "keys.html": "the list of keys",
    _DIALOGS + "*": "a window over the game",
    _ENDINGS + "*": "the window after a win",
    "templates/stats/w[io]n_*": "the window after a win",
    "templates/stats/faster_than.html": "the window after a win",
    "templates/stats/race_result.html": "the result of a race",
    "stats/summary.py": "the window after a win",
    "stats/badges.py": "a badge in the profile",
    "*/daily.*": "the page of the hand of the day",
    "templates/stats/calendar.html": "the calendar of the hand of the day",
    "templates/games/todays_hand.html": "a list of today’s hands",
    "templates/stats/day_*": "the results of the hand of the day",
    "*stats/*": "the player’s profile and results",
    "templates/games/missing/*": "the page for a hand or link that does not exist",
    "templates/games/picker/*": "the list of hands by number",
    "templates/games/sharing/*": "the sharing of a game",
    "*solver*": "the solver page",
    "games/reading/*": "the solver page, when it cannot use what was typed",
    "*viewer*": "a replay or a review of a game",
    "games/views/review.py": "the game’s page, after a review",
    _PLAY + "*": "the game’s page",
    "games/views/race.py": "the title of a race’s page",
    "*": "a page of the site",
}

# What the text is on that page, by the element around it. The first match counts.
ELEMENTS = {
    "title": ("the title, in the browser’s tab, of", "short"),
    "button, .button": ("a button in", "short. A phone shows about 25 letters on one line"),
    "h1, h2, h3, h4": ("a heading in", WRAPS),
    "th": ("a heading of a table in", "short words, as the columns share a phone’s width"),
    "td": ("a cell of a table in", "short words, as the columns share a phone’s width"),
    "label, legend, dt": ("a label in", "short"),
    "figcaption": ("the caption of a picture in", WRAPS),
    "a, summary": ("a link in", WRAPS),
}
