"""Static files: joined, minified, named by their content and compressed."""

from freecell_site.assets.storage import (
    JOINERS,
    MINIFIERS,
    OWN_FOLDERS,
    UNUSED,
    AssetStorage,
    collect_if_changed,
)

__all__ = ["JOINERS", "MINIFIERS", "OWN_FOLDERS", "UNUSED", "AssetStorage", "collect_if_changed"]
