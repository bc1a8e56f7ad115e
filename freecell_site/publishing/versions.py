"""A form that knows which version of its row it was opened on, and never saves over a newer one."""

import hashlib
from typing import Any, TypeVar

from django import forms
from django.db.models import Model

Row = TypeVar("Row", bound=Model)

VERSION = "_version"
CHANGED = (
    "Not saved yet: this was changed in another tab, or by somebody else, after you opened it. "
    "Both versions are below. Put what you want to keep in the form, and save again."
)


class VersionedForm(forms.ModelForm[Row]):
    """The version is a digest of each field, since two long texts would not fit a request."""

    held_back = ""
    """A reason to show what was sent without saving it."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.saved = {name: self._digest(name, self.initial.get(name)) for name in self.fields}
        self.versions: list[tuple[str, str]] = []
        """A label and a value for whatever differs, beside what the form itself holds."""
        if self.is_bound and self.instance.pk:
            self._compare(self.data.get(VERSION, "").split())

    @property
    def version(self) -> str:
        return " ".join(self.saved.values())

    def clean(self) -> dict[str, Any] | None:
        for reason in filter(None, [self.held_back, self.versions and CHANGED]):
            self.add_error(None, str(reason))
        return super().clean()

    def _compare(self, opened: list[str]) -> None:
        """A field that this form left alone takes the newer value, so it undoes nothing unseen."""
        self.data = data = {name: self.data[name] for name in self.data}
        for name, saved in self.saved.items():
            sent, value = self._digest(name, self[name].data), self.initial.get(name)
            if saved in opened or saved == sent:
                continue
            label = self[name].label
            self.versions.append((f"{label}, as saved now", _in_words(value)))
            if sent in opened:
                self.versions.append((f"{label}, as this tab had it", _in_words(self[name].data)))
                data[name] = value

    def _digest(self, name: str, value: Any) -> str:
        """The same for a stored value and for the way that a browser sends it back."""
        try:
            value = self.fields[name].to_python(value)
        except forms.ValidationError:
            value = repr(value)
        return hashlib.sha256(f"{name}={value or ''}".encode()).hexdigest()[:16]


def _in_words(value: Any) -> str:
    return ("Yes" if value else "No") if isinstance(value, bool) else str(value or "(empty)")
