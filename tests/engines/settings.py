"""The site, with a script at the top of every page that notes errors in sessionStorage.

WebKit's driver has no way to read the console, or to run a script before the page's own.
"""

from copy import deepcopy

from django.template.loaders import filesystem

from freecell_site.settings import *  # noqa: F403
from freecell_site.settings import TEMPLATES

LISTENERS = """<script nonce="{{ request.csp_nonce }}">
window.noteFault = (fault) => sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`;
addEventListener("error", (event) => noteFault(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => noteFault(event.reason));
addEventListener("securitypolicyviolation", (event) => noteFault(event.violatedDirective));
</script>"""
CHARSET = '<meta charset="utf-8">'


class Loader(filesystem.Loader):
    def get_contents(self, origin):
        return super().get_contents(origin).replace(CHARSET, CHARSET + LISTENERS)


LOADERS = [f"{__name__}.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = deepcopy(TEMPLATES)  # Collecting the tests imports this beside their own settings.
TEMPLATES[0]["APP_DIRS"] = False
TEMPLATES[0]["OPTIONS"]["loaders"] = [("django.template.loaders.cached.Loader", LOADERS)]
