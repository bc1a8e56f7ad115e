from django import template
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from freecell_site.publishing import listing
from freecell_site.publishing.announcements import announcement_html
from freecell_site.publishing.models import Article

register = template.Library()


@register.simple_tag(takes_context=True)
def announcement(context: template.Context, at_table: bool = False) -> str:
    if (request := context.get("request")) is None:
        return ""
    return mark_safe(announcement_html(request, at_table, bool(context.get("stored"))))


@register.simple_tag
def published_articles() -> list[Article]:
    return listing.published_articles(get_language() or "")
