"""What `build_catalogue` gives to the `build` function of a grading module."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

Row = Sequence[Any]
"""A hand, then what was found out about it."""


class BadOptionsError(ValueError):
    """The command's options do not suit the variant."""


class Job(Protocol):
    """The attributes are the command's options."""

    variant: str
    last: int | None
    proven: int | None
    effort: int
    regrade: bool
    replaces_shipped: bool

    def rows(
        self, work: Callable[[int], Row], hands: Sequence[int], name: str, part: str = ""
    ) -> AbstractContextManager[Iterator[Row]]:
        """A row for each hand, in order. `name` and `part` name the file that a run resumes."""

    def report(self, text: str) -> None: ...
