"""The headers of static files, which count towards the first load."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def lean_static_headers(get_response: View) -> View:
    """Middleware. An opener policy is for pages, and the ETag does the work of the date."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 200 and request.path.startswith(settings.STATIC_URL):
            del response["Cross-Origin-Opener-Policy"]
            del response["Last-Modified"]
        return response

    return middleware
