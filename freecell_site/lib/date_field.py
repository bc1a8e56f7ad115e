"""A date as staff type it in the admin."""

from typing import Any

from django import forms
from django.db import models

EXAMPLES = "2027-01-15 or 15.01.2027"
# No slashes: 01/03/2027 is in January to some and in March to others.
_FORMATS = ["%Y-%m-%d", "%d.%m.%Y"]
_WITH_MONTH_NAMES = [
    shape.replace("month", month)
    for shape in ("%d month %Y", "%d month, %Y", "month %d %Y", "month %d, %Y")
    for month in ("%b", "%B")
]


class UnambiguousDateField(forms.DateField):
    input_formats = [*_FORMATS, *_WITH_MONTH_NAMES]
    default_error_messages = {"invalid": f"Enter a real date, written as {EXAMPLES}."}


DATE_OVERRIDES: dict[type[models.Field[Any, Any]], dict[str, Any]] = {
    models.DateField: {"form_class": UnambiguousDateField}
}
"""The `formfield_overrides` of an admin whose form has a date."""
