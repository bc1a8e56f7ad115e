"""A program written against a release finds all that freeze.py recorded of it."""

import inspect
import json
import pkgutil
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
from django.urls import get_resolver

from freecell_site import celery_app
from tests.released.freeze import arguments, routes

FROZEN = {path.stem: json.loads(path.read_text()) for path in Path(__file__).parent.glob("*.json")}
each_release = pytest.mark.parametrize("release", FROZEN.values(), ids=FROZEN)


def keeps(function, frozen):
    """Whether every call that the frozen arguments allowed still means the same."""
    if arguments(function) == frozen:
        return True
    old = [one.strip() for one in frozen.strip("()").split(",") if one]
    new = [one.strip() for one in arguments(function).strip("()").split(",") if one]
    is_same = all(now in (then, f"{then}=") for then, now in zip(old, new, strict=False))
    are_optional = all(one.endswith("=") or one.startswith("*") for one in new[len(old) :])
    return is_same and len(new) >= len(old) and are_optional


@pytest.mark.parametrize(
    ("function", "is_kept"),
    [
        (lambda a, b=1: 0, True),
        (lambda a=1, b=1, *, c=1: 0, True),
        (lambda a, b: 0, False),
        (lambda x, b=1: 0, False),
        (lambda a, *, b=1: 0, False),
        (lambda a, b=1, *, c: 0, False),
        (lambda a: 0, False),
    ],
)
def test_only_optional_arguments_may_be_added(function, is_kept):
    assert keeps(function, "(a, b=)") is is_kept


@each_release
def test_functions_classes_and_methods_take_the_same_arguments(release):
    broken = []
    for module, names in release["modules"].items():
        for entry in filter(None, names.split(" | ")):
            name, bracket, rest = entry.partition("(")
            try:
                found = reduce(getattr, name.split("."), import_module(module))
            except (ImportError, AttributeError):
                broken.append(f"{module}.{name} is gone")
                continue
            if inspect.ismodule(found) or (bracket and not keeps(found, bracket + rest)):
                broken.append(f"{module}.{entry} has changed")
    assert broken == []


@each_release
def test_queued_tasks_keep_their_names(release):
    celery_app.loader.import_default_modules()
    assert set(release["tasks"]) <= set(celery_app.tasks)


@each_release
def test_routes_keep_their_paths_and_names(release):
    assert release["routes"].items() <= dict(routes(get_resolver().url_patterns)).items()


@each_release
def test_dotted_settings_still_name_something(release):
    for dotted in release["settings"]:
        if dotted != "freecell_site.wsgi.application":  # Importing it starts the workers.
            assert pkgutil.resolve_name(dotted)


def test_an_old_path_is_the_new_module_so_patching_it_works(monkeypatch):
    from games import tokens

    monkeypatch.setattr("games.tokens.now_ms", lambda: 7)
    assert tokens is import_module("games.state.tokens")
    assert tokens.Game.deal("freecell", 1).dealt_at == 7


@pytest.mark.parametrize("module", ["games.splits", "accounts.doubt", "freecell_site.ports"])
def test_an_old_path_may_be_a_programs_first_import(module):
    assert subprocess.run([sys.executable, "-c", f"import {module}"]).returncode == 0
