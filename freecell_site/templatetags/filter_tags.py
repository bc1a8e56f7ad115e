from django import template
from django.contrib.admin.views.main import ChangeList

register = template.Library()


@register.filter
def chosen_filters(listing: ChangeList) -> list[str]:
    """What an admin list is narrowed by. Each filter's first choice is to take every row."""
    return [
        f"{spec.title} – {choice['display']}"
        for spec in listing.filter_specs
        for choice in list(spec.choices(listing))[1:]
        if choice["selected"]
    ]
