"""What a search engine is told about a game's page, as JSON-LD."""

import json

from django.utils.safestring import SafeString, mark_safe

from games.guides.prose import Guide
from games.text.names import FAMILY_DESCRIPTIONS, VARIANT_NAMES, family


def structured_data(variant: str, guide: Guide, url: str, language: str) -> list[SafeString]:
    game = {
        "@type": ["VideoGame", "WebApplication"],
        "name": str(VARIANT_NAMES[variant]),
        "description": str(FAMILY_DESCRIPTIONS[family(variant)]),
        "url": url,
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "playMode": "SinglePlayer",
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "UAH"},
    }
    questions = {
        "@type": "FAQPage",
        "mainEntity": [
            {"@type": "Question", "name": name, "acceptedAnswer": {"@type": "Answer", "text": text}}
            for name, text in guide.questions
        ],
    }
    shared = {"@context": "https://schema.org", "inLanguage": language}
    # Unescaped letters repeat the prose byte for byte, so they compress to almost nothing.
    texts = (json.dumps(shared | item, ensure_ascii=False) for item in (game, questions))
    return [mark_safe(text.replace("<", "\\u003c")) for text in texts]
