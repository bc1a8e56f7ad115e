"""What a search engine is told about a page, as JSON-LD."""

import json
from collections.abc import Iterable
from typing import Any

from django.utils.safestring import SafeString, mark_safe

from games.guides.prose import Guide
from games.kinds import VARIANT_NAMES, variant_info


def game_data(variant: str, url: str, language: str) -> SafeString:
    game = {
        "@type": ["VideoGame", "WebApplication"],
        "inLanguage": language,
        "name": str(VARIANT_NAMES[variant]),
        "description": str(variant_info(variant).description),
        "url": url,
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "playMode": "SinglePlayer",
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "UAH"},
    }
    return _script_text(game)


def structured_data(variant: str, guide: Guide, url: str, language: str) -> list[SafeString]:
    """For an FAQ page: the game that is played at `url`, and the questions about it."""
    questions = {
        "@type": "FAQPage",
        "inLanguage": language,
        "mainEntity": [
            {"@type": "Question", "name": name, "acceptedAnswer": {"@type": "Answer", "text": text}}
            for name, text in guide.questions
        ],
    }
    return [game_data(variant, url, language), _script_text(questions)]


def breadcrumb_data(crumbs: Iterable[tuple[str, str]]) -> SafeString:
    """Each crumb is a name and a whole URL."""
    items = [
        {"@type": "ListItem", "position": place, "name": str(name), "item": url}
        for place, (name, url) in enumerate(crumbs, 1)
    ]
    return _script_text({"@type": "BreadcrumbList", "itemListElement": items})


def _script_text(item: dict[str, Any]) -> SafeString:
    # Unescaped letters repeat the prose byte for byte, so they compress to almost nothing.
    text = json.dumps({"@context": "https://schema.org"} | item, ensure_ascii=False)
    return mark_safe(text.replace("<", "\\u003c"))
