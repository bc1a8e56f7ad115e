import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from email.utils import parseaddr
from getpass import getpass
from pathlib import Path
from typing import Any, TypeVar

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.emails import readable, visible
from freecell_site.deployment import answers
from freecell_site.deployment.answers import AnswerError, MailAccount
from freecell_site.deployment.env_file import EnvFile
from freecell_site.deployment.trial_email import TrialError, send_trial
from freecell_site.environment import site_origin
from freecell_site.lib.site import readable_host

T = TypeVar("T")


class Command(BaseCommand):
    help = "Ask for a domain and a mail account, write them to .env, and send a test email."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, default=Path(".env"))

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            env = EnvFile(file)
            self.stdout.write("Enter takes the answer in brackets.")
            self._ask_everything(env)
            for name in ("SECRET_KEY", "POSTGRES_PASSWORD"):
                env[name] = env[name] or secrets.token_hex(32)
            env.save()
        except (EOFError, KeyboardInterrupt):
            raise CommandError(f"Stopped. {file.name} was not written.") from None
        except UnicodeDecodeError:
            raise CommandError(f"{file.name} is not in UTF-8, which Compose needs.") from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}") from None
        self.stdout.write(f"Wrote {file.name}. It holds the site's keys: keep a copy elsewhere.")
        self._try_the_mail(env)
        self.stdout.write("Start the site with: docker compose up --build --detach")

    def _ask_everything(self, env: EnvFile) -> None:
        """An answer that is kept stays as it is written, which may be by hand."""
        domain = readable_host(env["SITE_URL"]) if env["SITE_URL"].startswith("https://") else ""
        env["SITE_URL"] = self._ask("Domain", answers.site_url, domain) or env["SITE_URL"]

        question = "Your email address, for error reports and the privacy page"
        known = ",".join(map(answers.as_typed, env["ADMINS"].split(",")))
        if admins := self._ask(question, answers.addresses, known):
            if env["CONTACT_EMAIL"] in ("", _first(env["ADMINS"])):
                env["CONTACT_EMAIL"] = _first(admins)
            env["ADMINS"] = admins

        old = MailAccount.from_url(env["EMAIL_URL"])
        question = "Mail server, such as smtp.example.com:587"
        server = self._ask(question, MailAccount.at_server, old.server) or old
        user = old.user or _first(env["ADMINS"])
        user = self._ask("Its user name", lambda one: answers.login(visible(one)), user) or user
        hint = "as before" if old.password else "none"
        password = self._ask("Its password", answers.login, hint, is_secret=True) or old.password
        account = server._replace(user=user if password else "", password=password)
        if account != old:
            env["EMAIL_URL"] = account.url

        sender = env["DEFAULT_FROM_EMAIL"] or _likely_sender(account.user, env["SITE_URL"])
        typed = self._ask("Send email from", answers.address, answers.as_typed(sender))
        env["DEFAULT_FROM_EMAIL"] = typed or sender

    def _ask(
        self, question: str, read: Callable[[str], T], default: str, is_secret: bool = False
    ) -> T | None:
        """None if the default is taken."""
        prompt = f"{question} [{default}]: " if default else f"{question}: "
        while True:
            try:
                typed = (getpass if is_secret and sys.stdin.isatty() else input)(prompt)
                typed = typed.removesuffix("\r")
                return None if default and not typed.strip() else read(typed)
            except AnswerError as error:
                self.stderr.write(str(error))
            except UnicodeError:  # A terminal may erase only half of a Cyrillic letter.
                self.stderr.write("That could not be read. Type it again.")

    def _try_the_mail(self, env: EnvFile) -> None:
        settings.SITE_URL = site_origin(env["SITE_URL"])  # The greeting to the server names it.
        recipient, site = _first(env["ADMINS"]), readable_host(settings.SITE_URL)
        self.stdout.write(f"Sending a test email to {readable(recipient)}...")
        try:
            send_trial(env["EMAIL_URL"], env["DEFAULT_FROM_EMAIL"], [recipient], site)
        except TrialError as error:
            raise CommandError(
                f"The email was not sent, so nobody could sign in. {error}\n"
                "Run this again to change an answer. It keeps the others, and the keys."
            ) from None
        self.stdout.write("The mail server took it. Check that it arrives, and not in spam.")


def _first(addresses: str) -> str:
    return parseaddr(addresses.split(",")[0])[1]


def _likely_sender(user: str, site_url: str) -> str:
    """A mailbox sends only as itself. A mail service's user name is no address."""
    with suppress(AnswerError):
        return answers.address(user)
    return f"noreply@{site_origin(site_url).partition('://')[2].partition(':')[0]}"
