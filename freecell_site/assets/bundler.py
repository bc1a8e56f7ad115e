"""Joins a script or a style sheet with its imports, which saves a fifth of the first load.

It takes only the plain forms that this project writes, and refuses the rest. Exports are
constants, one to a statement, and no two have one name. A module that `import()` loads later shares
nothing with the bundle. The modules share one scope, so biome.json denies them the browser's
globals that one of them hides, such as `top`.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

_IMPORT = re.compile(r'^import (?:(?:\* as (\w+)|\{([\w\s,]+)\}) from )?"(\.[^"]+)";$', re.M)
_EXPORT = re.compile(r"^export (?=(const|class|(?:async )?function\*?) (\w+))", re.M)
_DECLARED = re.compile(
    r"^(?:const|let|var|class|(?:async )?function\*?) (\w+|[\[{].*?(?= =))", re.M
)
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


class _Module(NamedTuple):
    body: str
    """With no import or export left in it."""
    exports: list[str]

    @property
    def names(self) -> set[str]:
        return set(re.findall(r"\w+", " ".join(_DECLARED.findall(self.body))))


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
    modules = _modules(entry, read)
    exported = Counter(name for module in modules for name in module.exports)
    if twice := [name for name, count in exported.items() if count > 1]:
        raise ValueError(f"{entry} cannot be joined: two modules export {twice[0]}")
    declared = Counter(name for module in modules for name in module.names)
    parts = []
    for module in modules:
        if all(declared[name] == 1 for name in module.names - set(module.exports)):
            parts.append(module.body)
        else:  # A scope of its own keeps its private names from another's, for a few more bytes.
            listed = f"{{ {', '.join(module.exports)} }}"
            parts.append(f"const {listed} = (() => {{\n{module.body}\nreturn {listed};\n}})();")
    return "\n".join(parts)


def _modules(entry: str, read: Callable[[str], str]) -> list[_Module]:
    """Each after its imports."""
    modules: dict[str, _Module] = {}
    later: set[str] = set()

    def add(name: str, importers: tuple[str, ...]) -> _Module:
        _refuse_cycle(name, importers)

        def imported(match: re.Match[str]) -> str:
            whole, listed, path = match[1], match[2] or "", _beside(name, match[3])
            exports = add(path, (*importers, name)).exports
            pairs = re.findall(r"(\w+)(?:\s+as\s+(\w+))?", listed)
            used = re.findall(rf"(?<![\w./]){whole}\.(\w+)", source) if whole else dict(pairs)
            if missing := sorted(set(used) - set(exports)):
                raise ValueError(f"{name} cannot be joined: {path} exports no {missing[0]}")
            if whole:
                return f"const {whole} = {{ {', '.join(exports)} }};"
            return "\n".join(f"const {alias} = {one};" for one, alias in pairs if alias)

        def loaded_later(match: re.Match[str]) -> str:
            later.add(path := _beside(name, match[1]))
            return f'import("./{_seen_from(entry, path)}")'

        if name not in modules:
            source = _COMMENT.sub("", read(name))
            body = _IMPORT.sub(imported, _LATER.sub(loaded_later, _EXPORT.sub("", source)))
            if other := _OTHER.search(body):
                raise ValueError(f"{name} cannot be joined: {other[0]}")
            modules[name] = _Module(body, _exported(name, source))
        return modules[name]

    add(entry, ())
    for name in sorted(later):
        if shared := _with_imports(name, read) & modules.keys():
            raise ValueError(f"{entry} cannot be joined: {name} would load {min(shared)} again")
    return list(modules.values())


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
