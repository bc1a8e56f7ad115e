"""The end of an article's URL, from its title."""

import re
import unicodedata

from django.utils.text import slugify

LONGEST = 70

# Ukraine's official romanisation, as in passports, and then the four other Russian letters.
_LETTERS = str.maketrans(
    dict(zip("абвгґдезиіїйклмнопрстуф", "abvhgdezyiiiklmnoprstuf", strict=True))
    | {"є": "ie", "ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch"}
    | {"ь": "", "ю": "iu", "я": "ia", "ё": "io", "ъ": "", "ы": "y", "э": "e"}
)
_AT_A_WORDS_START = {"є": "ye", "ї": "yi", "й": "y", "ю": "yu", "я": "ya"}


def slug_from(words: str) -> str:
    """Empty if nothing in them can be written in Latin letters."""
    text = re.sub("['’ʼ`]", "", unicodedata.normalize("NFC", words).lower()).replace("зг", "zgh")
    text = re.sub(r"\b[єїйюя]", lambda first: _AT_A_WORDS_START[first[0]], text)
    slug = slugify(re.sub(r"[\W_]+", " ", text.replace("№", " ").translate(_LETTERS)))
    return slug if len(slug) <= LONGEST else slug[: LONGEST + 1].rsplit("-", 1)[0][:LONGEST]
