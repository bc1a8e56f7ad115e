"""Prints a release's Python names, tasks, routes and dotted settings, as JSON.

Run it in a checkout of that release: `python PATH/TO/freeze.py > PATH/TO/COMMIT.json`.
"""

import ast
import inspect
import json
import os
import re
import sys
from importlib import import_module
from pathlib import Path

PACKAGES = ("accounts", "freecell_site", "games", "stats")
STARTS_A_SERVER = ("__main__", "wsgi")


def arguments(function):
    """As in a call: `name=` may be left out, and those after `*` must be named."""
    signature = inspect.signature(function)
    bare = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "")


def defined_names(body, owner):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [one.id for t in targets for one in ast.walk(t) if isinstance(one, ast.Name)]
        else:
            continue
        for name in names:
            if name.startswith("_") or name == "logger" or not hasattr(owner, name):
                continue
            value = getattr(owner, name)
            is_callable = isinstance(node, ast.FunctionDef | ast.ClassDef) and callable(value)
            try:
                yield name, arguments(value) if is_callable else ""
            except ValueError:  # A class that keeps a built-in constructor.
                yield name, ""
            if isinstance(node, ast.ClassDef):
                yield from ((f"{name}.{m}", a) for m, a in defined_names(node.body, value))


def python_names():
    paths = sorted(path for package in PACKAGES for path in Path(package).rglob("*.py"))
    for path in paths:
        if "migrations" not in path.parts and path.stem not in STARTS_A_SERVER:
            module = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
            names = defined_names(ast.parse(path.read_text()).body, import_module(module))
            yield module, " | ".join(name + called for name, called in names)


def routes(patterns, prefix=""):
    for one in patterns:
        if not hasattr(one, "url_patterns"):
            yield f"{prefix}{one.pattern}", one.name
        elif one.namespace != "admin":
            yield from routes(one.url_patterns, f"{prefix}{one.pattern}")


def surface():
    import django

    django.setup()
    settings = vars(import_module("freecell_site.settings"))
    tasks = import_module("freecell_site.celery").app
    tasks.loader.import_default_modules()
    text = repr({name: value for name, value in settings.items() if name.isupper()})
    dotted = set(re.findall(rf"'((?:{'|'.join(PACKAGES)})\.[\w.]+)'", text))
    return {
        "modules": dict(python_names()),
        "tasks": sorted(name for name in tasks.tasks if name.startswith(PACKAGES)),
        "routes": dict(routes(import_module("freecell_site.urls").urlpatterns)),
        "settings": sorted(dotted - {settings["AUTH_USER_MODEL"]}),
    }


if __name__ == "__main__":
    sys.path.insert(0, str(Path.cwd()))
    os.environ["DJANGO_SETTINGS_MODULE"] = "freecell_site.settings"
    print(json.dumps(surface(), indent=1))
