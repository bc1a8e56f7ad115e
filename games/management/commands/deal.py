from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from games.engine.notation import write_deal
from games.engine.variants import VARIANTS
from games.management.arguments import check_variant, dealt_hands


class Command(BaseCommand):
    help = "Print hands, a line for each row, or each column with its buried card first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("variant", help=", ".join(VARIANTS))
        parser.add_argument("hands", nargs="*", metavar="hand", help="A number, or a range: 1-500.")

    def handle(self, *args: Any, variant: str, hands: list[str], **options: Any) -> None:
        check_variant(variant)
        for index, (_, deal) in enumerate(dealt_hands(variant, hands)):
            self.stdout.write("\n" * bool(index) + write_deal(VARIANTS[variant], deal))
