"""Keeps the import paths of earlier releases working. Each app's `__init__` installs it."""

import sys
from collections.abc import Sequence
from functools import reduce
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "accounts.addresses": "accounts.emails",
    "accounts.cookies": "accounts.lib.cookies",
    "accounts.doubt": "accounts.lib.circuit_breaker",
    "accounts.identity": "accounts.lib.site",
    "accounts.keys": "accounts.lib.hashing",
    "accounts.large_admin": "accounts.lib.large_admin",
    "accounts.leaving": "accounts.views.account",
    "accounts.limits": "accounts.lib.rate_limits",
    "accounts.links": "accounts.sign_in_codes",
    "accounts.publishing": "accounts.lib.task_queue",
    "freecell_site.catalogues": "freecell_site.i18n.compile",
    "freecell_site.context": "freecell_site.views.context",
    "freecell_site.crawling": "freecell_site.views.seo",
    "freecell_site.embedded": "freecell_site.runtime.embedded_celery",
    "freecell_site.errors": "freecell_site.views.errors",
    "freecell_site.extraction": "freecell_site.i18n.extract",
    "freecell_site.health": "freecell_site.views.health",
    "freecell_site.installing": "freecell_site.views.pwa",
    "freecell_site.modules": "freecell_site.assets.bundler",
    "freecell_site.po_files": "freecell_site.i18n.po_files",
    "freecell_site.ports": "freecell_site.runtime.ports",
    "freecell_site.production": "freecell_site.runtime.checks",
    "freecell_site.terminal_mail": "freecell_site.runtime.terminal_mail",
    "freecell_site.translation_checks": "freecell_site.i18n.checks",
    "games.board": "games.rendering.board",
    "games.compression": "games.rendering.compression",
    "games.courtesy": "games.advice.yielding_budget",
    "games.daily": "games.records.daily",
    "games.daily_admin": "games.admin.days",
    "games.dealing": "games.records.dealing",
    "games.dialogs": "games.views.dialogs",
    "games.film": "games.rendering.viewer",
    "games.finishing": "games.views.results",
    "games.guide": "games.guides.prose",
    "games.guide_facts": "games.guides.facts",
    "games.hints": "games.advice.hints",
    "games.intentions": "games.state.intentions",
    "games.links": "games.records.share_keys",
    "games.names": "games.text.names",
    "games.occasions": "games.views.daily games.views.race",
    "games.outcome": "games.state.outcome",
    "games.page": "games.rendering.page",
    "games.picker": "games.views.picker",
    "games.preferences": "games.text.preferences",
    "games.replays": "games.views.replay",
    "games.results": "games.records.results",
    "games.reviews": "games.views.review",
    "games.searches": "games.advice.searches",
    "games.solver_page": "games.views.solver",
    "games.splits": "games.state.splits",
    "games.structured_data": "games.guides.structured_data",
    "games.studied": "games.records.seen_solutions",
    "games.study": "games.advice.solver_form",
    "games.table": "games.rendering.table",
    "games.tokens": "games.state.tokens",
    "games.turns": "games.move_requests",
    "games.verdicts": "games.views.solver_api",
    "games.wording": "games.text.messages",
}
"""A module that was split names each of its parts."""

RENAMED = {
    "accounts.doubt": {
        "Doubt": "CircuitBreaker",
        "Doubt.renew": "trip",
        "Doubt.dispel": "reset",
        "Doubt.take_turn": "begin_trial",
        "Doubt.end_turn": "end_trial",
    },
    "freecell_site.catalogues": {
        "catalogue_files": "po_paths",
        "compiled_catalogues": "compile_translations",
    },
    "freecell_site.po_files": {"CatalogueError": "PoFileError", "read_catalogue": "read_po"},
    "games.courtesy": {"PoliteBudget": "YieldingBudget"},
}
"""Old names within a moved module. They exist once it has been imported by its old path."""


class MovedModules(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        parts = [import_module(part) for part in MOVED[name].split()]
        if len(parts) == 1:  # The very same object, so that patching either patches both.
            sys.modules[name] = module = parts[0]
        for part in parts:
            vars(module).update(vars(part) | vars(module))
        for old, new in RENAMED.get(name, {}).items():
            *owners, last = old.split(".")
            owner = reduce(getattr, owners, module)
            setattr(owner, last, getattr(owner, new))


def install() -> None:
    if not any(isinstance(finder, MovedModules) for finder in sys.meta_path):
        sys.meta_path.append(MovedModules())
