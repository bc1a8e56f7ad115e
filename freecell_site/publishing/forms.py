"""The admin's forms. They refuse with a reason, and never cut short what was typed."""

import re
from typing import Any
from uuid import uuid4

from django import forms
from django.conf import settings
from django.contrib.admin.widgets import AdminTextareaWidget, AdminTextInputWidget
from django.utils import timezone
from django.utils.html import format_html

from freecell_site.publishing import models
from freecell_site.publishing.links import with_scheme
from freecell_site.publishing.models import Announcement, Article
from freecell_site.publishing.pasted import tidy
from freecell_site.publishing.slugs import slug_from

FORM_OVERHEAD_BYTES = 2000
"""More than the form's boundaries, field names and hidden fields take."""


class Text(forms.CharField):
    widget: Any = AdminTextareaWidget

    def __init__(self, limit: int, **options: Any) -> None:
        too_long = f"This has %(show_value)d characters, and the most is {limit:,}."
        super().__init__(max_length=limit, error_messages={"max_length": too_long}, **options)

    def to_python(self, value: Any) -> str:
        return tidy(value or "").strip()

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """Not `maxlength`, with which a browser drops the end of a paste and says nothing."""
        return {"data-limit": self.max_length}


class Line(Text):
    widget = AdminTextInputWidget

    def to_python(self, value: Any) -> str:
        return re.sub(r"[ \t\n]+", " ", super().to_python(value))


class ArticleForm(forms.ModelForm[Article]):
    title = Line(models.TITLE_LENGTH, help_text=f"Up to {models.TITLE_LENGTH} characters.")
    text = Text(
        models.TEXT_LENGTH,
        help_text=f"Up to {models.TEXT_LENGTH:,} characters, or about 6,000 words. "
        "You can paste from Word. Pictures cannot be added.",
    )
    description = Line(
        models.DESCRIPTION_LENGTH,
        required=False,
        help_text="A sentence or two for search engines and the list of guides. Left empty, it is "
        f"the article’s first words. Up to {models.DESCRIPTION_LENGTH} characters, of which a "
        "search engine shows about 160.",
    )
    slug = Line(
        models.TITLE_LENGTH,
        label="End of the URL",
        required=False,
        help_text="Leave it empty, and it is made from the title. Once the article has been "
        "published it stays as it is, so that links go on working.",
    )
    version = forms.CharField(required=False, widget=forms.HiddenInput)
    """When the article had last been saved, as this form was opened."""
    copy_id = forms.CharField(required=False, widget=forms.HiddenInput, max_length=64)
    """Names the browser's safety copy of what is typed here."""

    class Meta:
        help_texts = {"is_published": "Until this is ticked it is a draft, which only staff see."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored_version = self.instance.updated_at.isoformat() if self.instance.pk else ""
        self.initial |= {"version": self.stored_version, "copy_id": uuid4().hex}
        if self.instance.published_at:
            self.fields.pop("slug", None)

    @property
    def most_bytes(self) -> int:
        return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE) - FORM_OVERHEAD_BYTES

    def is_multipart(self) -> bool:
        """A Cyrillic letter then takes two bytes of the request, where it would take six."""
        return True

    @property
    def changed_data(self) -> list[str]:  # type: ignore[override]
        return [name for name in super().changed_data if not self[name].is_hidden]

    def clean_slug(self) -> str:
        typed = self.cleaned_data["slug"]
        if typed == self.instance.slug:
            return str(typed)
        slug = slug_from(typed)
        if typed and not slug:
            raise forms.ValidationError("Use some letters or digits, or leave it empty.")
        if other := Article.objects.filter(slug=slug).exclude(pk=self.instance.pk).first():
            raise forms.ValidationError(f"The article “{other}” has that URL already.")
        return slug

    def clean(self) -> None:
        super().clean()
        # An empty slug asks for nothing, and is what a second press sends.
        changes = [name for name in self.changed_data if name != "slug" or self.data.get(name)]
        if changes and self.cleaned_data.get("version", "") not in ("", self.stored_version):
            self._warn_of_the_other_save()

    def _warn_of_the_other_save(self) -> None:
        if not self.instance.pk:
            return
        self.data = {
            **{name: self.data[name] for name in self.data},
            "version": self.stored_version,
        }
        raise forms.ValidationError(
            format_html(
                "This article was saved at {}, after you opened it, by somebody else or in another "
                'tab. Your text below is not saved yet. <a href="" target="_blank">Look at the '
                "saved one</a>, or save again to replace it with yours.",
                f"{timezone.localtime(self.instance.updated_at):%H:%M}",
            )
        )


class AnnouncementForm(forms.ModelForm[Announcement]):
    text = Line(
        models.ANNOUNCEMENT_LENGTH,
        help_text=f"Up to {models.ANNOUNCEMENT_LENGTH} characters, which is what fits under the "
        "cards on a small phone. To say more, write an article and link to it. If you change the "
        "words or the first day, those who have closed it see it again.",
    )
    link = Line(
        models.LINK_LENGTH,
        required=False,
        help_text="Optional. Where a tap on the text leads: paste a page’s address.",
    )

    class Meta:
        help_texts = {
            "language": "It shows on the pages in this language. Add another for the other.",
            "starts_on": "The first day that it shows, by the time in Kyiv.",
            "ends_on": "The last day that it shows. To stop it sooner, delete it.",
        }

    def clean_link(self) -> str:
        return with_scheme(self.cleaned_data["link"])
