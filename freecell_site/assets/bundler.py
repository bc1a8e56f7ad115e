"""Joins a script or a style sheet with its imports, which saves a fifth of the first load.

It takes only the plain forms that this project writes, and refuses the rest. Exports are
constants, one to a statement. A module that `import()` loads later shares nothing with the bundle.
"""

import posixpath
import re
from collections.abc import Callable

_IMPORT = re.compile(r'^import (?:(?:\* as (\w+)|\{([\w\s,]+)\}) from )?"(\.[^"]+)";$', re.M)
_EXPORT = re.compile(r"^export (?=(const|class|(?:async )?function\*?) (\w+))", re.M)
_LATER = re.compile(r'\bimport\("(\.[^"]+)"\)')
_OTHER = re.compile(
    r'^(?:import|export|(?:const [^=]+= )?await)\b.*|import\.meta.*|\bimport\([^"].*', re.M
)
_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?s:.*?)\*/)", re.M)
_TOKEN = re.compile(
    r"""//.* | /\*(?s:.*?)\*/                 # a comment
    | (["'`])(?s:\\.|.)*?\1                   # a string
    | (?:(?<=\()|(?<=[=>:]\ ))/(?:\\.|.)+?/   # a regular expression
    | [][(){},;]""",
    re.VERBOSE,
)
_SHEET = re.compile(r'^@import "([\w./-]+)";$', re.M)
_URL = re.compile(r"""url\((["']?)(?![#/"']|\w+:)(.+?)\1\)""")


def joined_styles(entry: str, read: Callable[[str], str]) -> str:
    def add(name: str, importers: tuple[str, ...]) -> str:
        _refuse_cycle(name, importers)
        text = _URL.sub(
            lambda url: f'url("{_seen_from(entry, _beside(name, url[2]))}")', read(name)
        )
        if other := re.search(r"@import.*", _SHEET.sub("", text)):
            raise ValueError(f"{name} cannot be joined: {other[0]}")
        return _SHEET.sub(lambda match: add(_beside(name, match[1]), (*importers, name)), text)

    return add(entry, ())


def joined(entry: str, read: Callable[[str], str]) -> str:
    parts: list[str] = []
    exports: dict[str, list[str]] = {}
    later: set[str] = set()

    def add(name: str, importers: tuple[str, ...]) -> str:
        """Adds the module after its imports. Returns the variable that holds its exports."""
        _refuse_cycle(name, importers)

        def imported(match: re.Match[str]) -> str:
            whole, listed, path = match[1], match[2] or "", _beside(name, match[3])
            variable = add(path, (*importers, name))
            pairs = re.findall(r"(\w+)(?:\s+as\s+(\w+))?", listed)
            used = re.findall(rf"(?<![\w./]){whole}\.(\w+)", source) if whole else dict(pairs)
            if missing := sorted(set(used) - set(exports[path])):
                raise ValueError(f"{name} cannot be joined: {path} exports no {missing[0]}")
            names = ", ".join(f"{one}: {alias}" if alias else one for one, alias in pairs)
            return f"const {whole or f'{{ {names} }}'} = {variable};" if whole or pairs else ""

        def loaded_later(match: re.Match[str]) -> str:
            later.add(path := _beside(name, match[1]))
            return f'import("./{_seen_from(entry, path)}")'

        if name not in exports:
            source = _COMMENT.sub("", read(name))
            body = _IMPORT.sub(imported, _LATER.sub(loaded_later, _EXPORT.sub("", source)))
            if other := _OTHER.search(body):
                raise ValueError(f"{name} cannot be joined: {other[0]}")
            exports[name] = _exported(name, source)
            returned = f"return {{ {', '.join(exports[name])} }};"
            parts.append(f"const ${len(parts)} = (() => {{\n{body}\n{returned}\n}})();\n")
        return f"${list(exports).index(name)}"

    add(entry, ())
    for name in sorted(later):
        if shared := _with_imports(name, read) & exports.keys():
            raise ValueError(f"{entry} cannot be joined: {name} would load {min(shared)} again")
    return "".join(parts)


def _refuse_cycle(name: str, importers: tuple[str, ...]) -> None:
    if name in importers or name.startswith("../"):
        raise ValueError(f"{name} cannot be joined: it imports itself, or is not a static file")


def _exported(name: str, source: str) -> list[str]:
    found = list(_EXPORT.finditer(source))
    for export in found:
        if export[1] == "const" and _declares_more(source[export.end() :]):
            raise ValueError(f"{name} cannot be joined: {export[2]} shares its statement")
    return [export[2] for export in found]


def _declares_more(statement: str) -> bool:
    depth = 0
    for token in (match[0] for match in _TOKEN.finditer(statement)):
        depth += (token in "([{") - (token in ")]}")
        if depth == 0 and token in ",;":
            return token == ","
    return False


def _with_imports(name: str, read: Callable[[str], str]) -> set[str]:
    found = [name]
    for one in found:
        found += {_beside(one, path) for *_, path in _IMPORT.findall(read(one))} - set(found)
    return set(found)


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _seen_from(entry: str, name: str) -> str:
    return posixpath.relpath(f"/{name}", posixpath.dirname(f"/{entry}"))
