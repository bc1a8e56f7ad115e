from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.mail import EmailMessage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def respond_user_inactive(self, request: HttpRequest, user: Any) -> HttpResponse:
        return render(request, "accounts/inactive.html", status=403)

    def render_mail(
        self, template_prefix: str, email: str, context: dict[str, Any], headers: Any = None
    ) -> EmailMessage:
        """The code leads: it signs in the browser that has the game, and the link the mail app's.

        A subject shows on a locked phone and in mail logs, which is too much for staff's rights.
        """
        code_leads = not User.objects.filter(email=email, is_staff=True).exists()
        message: EmailMessage = super().render_mail(
            template_prefix, email, context | {"code_leads": code_leads}, headers
        )
        return message

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """allauth's own messages are not in our catalogue, so the views say these things."""
