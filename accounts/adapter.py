from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.mail import EmailMessage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from accounts.players import guest_key, merge_guests
from accounts.views.login import finish_sign_in


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def get_login_stages(self) -> list[str]:
        """allauth's others verify what our own email has."""
        return ["accounts.sign_in.second_factor.SecondFactorStage"]

    def login(self, request: HttpRequest, user: User) -> None:
        """Called once every stage is passed. A merge may fail, so it goes before the session."""
        # Only this browser's games. Another that asked may have mistyped the address: see `join`.
        merge_guests(user, [guest_key(request)])
        super().login(request, user)

    def post_login(self, request: HttpRequest, user: User, **options: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **options)
        finish_sign_in(request, response, options["signal_kwargs"])
        return response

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
