"""The admin's forms. They refuse with a reason, and never cut short what was typed."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.admin.widgets import AdminTextareaWidget, AdminTextInputWidget

from freecell_site.publishing import models
from freecell_site.publishing.links import with_scheme
from freecell_site.publishing.own_links import validate_readable
from freecell_site.publishing.pasted import picture_line
from freecell_site.publishing.versions import VersionedForm

FORM_OVERHEAD_BYTES = 2000
"""More than the form's boundaries, field names and hidden fields take."""


class Line(forms.CharField):
    widget: Any = AdminTextInputWidget

    def __init__(self, limit: int, advice: str = "", **options: Any) -> None:
        super().__init__(
            max_length=limit, help_text=f"Up to {limit:,} characters. {advice}", **options
        )

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """Not `maxlength`, with which a browser drops the end of a paste and says nothing."""
        return {"data-limit": self.max_length}


class Text(Line):
    widget = AdminTextareaWidget

    def to_python(self, value: Any) -> str:
        """A browser sends two characters for a line end, where the owner counts one."""
        return str(super().to_python(value)).replace("\r\n", "\n")

    def validate(self, value: str) -> None:
        """Before the length, which a picture alone would exceed."""
        super().validate(value)
        if line := picture_line(value):
            raise forms.ValidationError(
                f"Line {line} holds a picture, which an article cannot show. Take it out, or put "
                "the picture on the web and link to it."
            )


class ArticleForm(VersionedForm[models.Article]):
    title = Line(models.TITLE_LENGTH)
    text = Text(models.TEXT_LENGTH, "That is about 6,000 words. Pictures cannot be added.")
    description = Line(
        models.DESCRIPTION_LENGTH,
        "A sentence or two for search engines and the list of guides. Left empty, it is the "
        "article’s first words.",
        required=False,
    )

    class Meta:
        help_texts = {
            "slug": "Left empty, it is made from the title. Once the article has been published "
            "it stays as it is, so that links go on working.",
            "is_published": "Until this is ticked it is a draft, which only staff see.",
        }

    @property
    def most_bytes(self) -> int:
        return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE) - FORM_OVERHEAD_BYTES

    def is_multipart(self) -> bool:
        """A Cyrillic letter then takes two bytes of the request, where it would take six."""
        return True


class AnnouncementForm(VersionedForm[models.Announcement]):
    text = Line(
        models.ANNOUNCEMENT_LENGTH,
        "That is what fits under the cards on a small phone. To say more, write an article and "
        "link to it. If you change the words or the first day, those who have closed it see it "
        "again.",
    )
    link = Line(models.LINK_LENGTH, "Optional: where a tap on the text leads.", required=False)

    class Meta:
        help_texts = {
            "language": "It shows on the pages in this language. Add one for each language.",
            "starts_on": "The first day that it shows, by the time in Kyiv.",
            "ends_on": "The last day that it shows. To stop it sooner, delete it.",
        }

    def clean_link(self) -> str:
        link = with_scheme(self.cleaned_data["link"])
        validate_readable(link)
        return link
