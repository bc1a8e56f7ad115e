"""Signing in and leaving. No module may be called `sign_in`, which is a released view."""

from accounts.asking import ASKED
from accounts.views.login import code, link, mail_status, sign_in

__all__ = ["ASKED", "code", "link", "mail_status", "sign_in"]
