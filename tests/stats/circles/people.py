"""People who start, join and play in circles, through the site's own forms."""

from accounts.players import current_player
from games.models import Day
from tests.accounts.forms import Browser, filled
from tests.days import DAY
from tests.markup import Page
from tests.stats.people import stored_win


class Person(Browser):
    def start(self, title="Family", name="Ann", **typed):
        return Page(self.send(filled(self.open("/en/circles/"), title=title, name=name, **typed)))

    def join(self, page, name):
        return Page(self.send(filled(self.open(invitation(page)), name=name)))

    def form(self, page, action, subject="", **typed):
        named = f":has([name=subject][value='{subject}'])" if subject else ""
        settings = self.open(f"{url(page)}settings/")
        return filled(settings, f"form[action$='/{action}/']{named}", **typed)

    @property
    def player(self):
        return current_player(self.get("/healthz").wsgi_request)

    def wins(self, seconds, day=DAY, **fields):
        hand = Day.objects.get_or_create(variant="freecell", date=day, defaults={"hand": day.day})
        return stored_win(self.player, seconds, hand[0].hand, **{"begun_on": day} | fields)


def url(page):
    return page.response.wsgi_request.path


def invitation(page):
    return page.one("[data-invite]")["data-invite"]


def rows(page):
    return [(row["data-member"], row.get("data-seconds")) for row in page.all("[data-member]")]


def names(page):
    return [name for name, _ in rows(page)]


def family(*others):
    """The circle's page, its founder Ann, and the others."""
    page = (founder := Person()).start()
    people = [Person() for _ in others]
    for person, name in zip(people, others, strict=True):
        person.join(page, name)
    return page, founder, *people
