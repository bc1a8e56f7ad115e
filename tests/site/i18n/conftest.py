import pytest

from freecell_site.i18n.compile import compile_translations, languages, locale_paths
from tests.site.i18n.catalogues import save


@pytest.fixture
def install(settings, tmp_path):
    """Gives the site these catalogues in place of its own."""

    def install(**by_locale):
        source, cache = save(tmp_path / "locale", **by_locale), tmp_path / "compiled"
        compile_translations(source, cache)
        settings.CATALOGUE_DIR = source
        settings.LANGUAGES = languages(source)
        settings.LOCALE_PATHS = locale_paths(source, cache)

    return install
