"""Small steps that views with a form share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.forms import Form
from django.http import HttpRequest, QueryDict


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def errors_into(form: Form) -> Iterator[None]:
    """For what can be checked only under a lock, while the form is being acted on."""
    try:
        yield
    except ValidationError as error:
        form.add_error(None, error)


def status_of(form: Form) -> int:
    if form.has_error(NON_FIELD_ERRORS, "rate"):
        return 429
    return 400 if form.errors else 200
