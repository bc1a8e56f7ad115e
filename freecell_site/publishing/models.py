from itertools import count
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone, translation

from freecell_site.publishing import markdown
from freecell_site.publishing.links import validate_link
from freecell_site.publishing.slugs import slug_from

TITLE_LENGTH = 150
DESCRIPTION_LENGTH = 300
TEXT_LENGTH = 40_000
"""About 6,000 words. In Cyrillic that is at most 80 KB, and a request may have 100."""
LINK_LENGTH = 1000
ANNOUNCEMENT_LENGTH = 90
"""What the table's place for a message holds on the smallest phone."""


def languages() -> list[tuple[str, str]]:
    """A function, so that a new language needs no migration."""
    return list(settings.LANGUAGES)


class Article(models.Model):
    title = models.CharField(max_length=TITLE_LENGTH)
    language = models.CharField(max_length=16, choices=languages)
    text = models.TextField()
    description = models.CharField(max_length=DESCRIPTION_LENGTH, blank=True)
    # Unique across languages, so that a link outlives a change of the article's language.
    slug = models.SlugField("end of the URL", max_length=80, unique=True, blank=True)
    is_published = models.BooleanField("published", default=False)
    # Kept so that a list of articles need not read their texts.
    opening = models.CharField(max_length=markdown.OPENING_LENGTH, blank=True, editable=False)
    published_at = models.DateTimeField("first published", null=True, editable=False)
    updated_at = models.DateTimeField("last saved", auto_now=True)

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.slug = self.slug or self._free_slug()
        self.opening = markdown.opening(self.text)
        if self.is_published and not self.published_at:
            self.published_at = timezone.now()
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        with translation.override(self.language):
            return reverse("article", args=[self.slug])

    @property
    def html(self) -> str:
        return markdown.to_html(self.text)

    @property
    def summary(self) -> str:
        return self.description or self.opening

    def _free_slug(self) -> str:
        stem = slug_from(self.title) or "article"
        others = Article.objects.exclude(pk=self.pk).filter(slug__startswith=stem)
        taken = set(others.values_list("slug", flat=True))
        slugs = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(slug for slug in slugs if slug not in taken)


class Announcement(models.Model):
    text = models.CharField(max_length=ANNOUNCEMENT_LENGTH)
    link = models.CharField(max_length=LINK_LENGTH, blank=True, validators=[validate_link])
    language = models.CharField(max_length=16, choices=languages)
    starts_on = models.DateField("from", default=timezone.localdate)
    ends_on = models.DateField("until")

    class Meta:
        ordering = ["-starts_on", "-pk"]  # Of two that are due, the first shows.

    def __str__(self) -> str:
        return self.text

    def clean(self) -> None:
        if self.starts_on and self.ends_on and self.ends_on < self.starts_on:
            raise ValidationError({"ends_on": "The last day cannot come before the first."})
