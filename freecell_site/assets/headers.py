"""The headers of static files, which count towards the first load."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from freecell_site.lib.repeats import View


def lean_static_headers(get_response: View) -> View:
    """Middleware. These policies are for pages, and the ETag does the work of the date."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 200 and request.path.startswith(settings.STATIC_URL):
            for name in ("Cross-Origin-Opener-Policy", "Referrer-Policy", "Last-Modified"):
                del response[name]
        return response

    return middleware
