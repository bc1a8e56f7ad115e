"""Reads and changes Docker Compose's `.env`, and leaves every other line as its owner wrote it."""

import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

_LINE = re.compile(r"\s*(?:export\s+)?(?P<name>\w+)\s*[=:]\s*(?P<value>.*)")
_SINGLE_QUOTED = re.compile(r"'([^']*)'")
_DOUBLE_QUOTED = re.compile(r'"((?:\\.|[^"\\])*)"')


class EnvFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []

    def __getitem__(self, name: str) -> str:
        """Empty if it is not set. Of two lines, the later counts."""
        places = self._places(name)
        return _unquoted(places[max(places)]) if places else ""

    def __setitem__(self, name: str, value: str) -> None:
        if value == self[name]:
            return
        line = f"{name}={_quoted(value)}"
        if places := self._places(name):
            self.lines[max(places)] = line
        else:
            self.lines.append(line)

    def save(self) -> None:
        """Whole or not at all, and for its owner's eyes alone."""
        former = (self.path if self.path.exists() else self.path.parent).stat()
        descriptor, name = tempfile.mkstemp(prefix=self.path.name, dir=self.path.parent)
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8", newline="\n") as draft:
                draft.writelines(f"{line}\n" for line in self.lines)
                draft.flush()
                os.fsync(descriptor)
            with suppress(PermissionError):  # In a container, or under sudo, it would be root's.
                os.chown(name, former.st_uid, former.st_gid)
            Path(name).replace(self.path)
        finally:
            Path(name).unlink(missing_ok=True)

    def _places(self, name: str) -> dict[int, str]:
        found = enumerate(map(_LINE.fullmatch, self.lines))
        return {place: line["value"] for place, line in found if line and line["name"] == name}


def _quoted(value: str) -> str:
    """Compose, systemd and a shell all read this alike."""
    if re.fullmatch(r"[\w%+,./:@-]*", value):
        return value
    return '"' + re.sub(r'["$\\]', r"\\\g<0>", value) + '"'


def _unquoted(written: str) -> str:
    if quoted := _SINGLE_QUOTED.match(written):
        return quoted[1]
    if quoted := _DOUBLE_QUOTED.match(written):
        return re.sub(r'\\(["$\\])', r"\1", quoted[1])
    return written.partition(" #")[0].strip()
