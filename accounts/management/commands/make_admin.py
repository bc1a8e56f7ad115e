from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation

from accounts.forms import EmailForm
from accounts.models import SIGN_IN_MINUTES, User
from accounts.sign_in.second_factor import set_up_link
from accounts.sign_in.sign_in_codes import new_seed, origin_outside_a_request
from freecell_site.lib.commands import require_database


class Command(BaseCommand):
    help = "Make this address an admin, and print a link that signs it in, even with a lost phone."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        try:
            email = EmailForm.base_fields["email"].clean(email)
        except ValidationError as error:
            with translation.override("en"):
                cause = "" if error.error_list[0].code == "invalid" else f". {error.messages[0]}"
            raise CommandError(f"{email!r} is not an email address{cause}") from None
        require_database()
        call_command("migrate", interactive=False, verbosity=0)  # It may be the first command run.
        user = User.objects.filter(email=email).first() or User.objects.create_user(email)
        user.is_active = user.is_staff = user.is_superuser = True
        user.save()
        link = set_up_link(user, origin_outside_a_request(), new_seed())
        self.stdout.write(
            f"{user} is an admin. This link works once, for {SIGN_IN_MINUTES} minutes:"
        )
        self.stdout.write(link)
