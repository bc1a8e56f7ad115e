import re
import unicodedata
from typing import Any

from allauth.account.forms import RequestLoginCodeForm
from allauth.mfa.base.forms import AuthenticateForm
from allauth.mfa.totp.internal.auth import validate_totp_code
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.emails import canonical_email, is_plain, stray_letter, visible
from accounts.models import CODE_DIGITS
from freecell_site.lib.writing import can_write

_NOT_AN_ADDRESS = _("That does not look like an email address. Check it and try again.")
_HAS_SPACE = _("There is a space in this address. Check it and try again.")
# Translators: `marked` is the email address, with the wrong letters in brackets.
_CYRILLIC_LETTER = _(
    "The letter “%(letter)s” is Cyrillic here: %(marked)s. Type it again with an English keyboard."
)
_LATIN_LETTER = _(
    "The letter “%(letter)s” is Latin here: %(marked)s. Type it again with a Cyrillic keyboard."
)
# A line copied from a contact or a letter: "Name <a@b.c>", "mailto:a@b.c", "a@b.c."
_WRAPPED = re.compile(r"(?:[^<>@]*<)?(?:mailto:)?([^<>]*?)>?[.,;]?", re.IGNORECASE)


class AddressField(forms.EmailField):
    default_error_messages = {"required": _NOT_AN_ADDRESS, "invalid": _NOT_AN_ADDRESS}

    def to_python(self, value: Any) -> str:
        text = visible(str(value or "")[:1000])
        wrapped = _WRAPPED.fullmatch(text)
        return canonical_email(wrapped[1] if wrapped else text)

    def validate(self, value: str) -> None:
        super().validate(value)
        if stray := stray_letter(value):
            problem = _CYRILLIC_LETTER if stray.is_cyrillic else _LATIN_LETTER
            raise forms.ValidationError(problem, code="alphabet", params=stray._asdict())
        if " " in value and value.count("@") == 1:
            raise forms.ValidationError(_HAS_SPACE, code="space")
        if not is_plain(value):
            raise forms.ValidationError(_NOT_AN_ADDRESS, code="invalid")


class EmailForm(RequestLoginCodeForm):  # type: ignore[misc]
    """allauth's form applies the rate limits, and answers alike for every address."""

    email = AddressField(max_length=254, error_messages={"max_length": _NOT_AN_ADDRESS})

    def clean_email(self) -> str:
        try:
            return str(super().clean_email())
        except forms.ValidationError:
            if not can_write():  # allauth takes a count that it cannot store for one too many.
                problem = _("The site cannot save anything just now. Try again in a few minutes.")
                raise forms.ValidationError(problem, code="storage") from None
            raise forms.ValidationError(
                _(
                    "You have asked for too many emails. Use one that has already come, or try "
                    "again in a minute; if that fails too, in an hour."
                ),
                code="rate",
            ) from None


def _digits(typed: str) -> str:
    return re.sub(r"[^0-9]", "", unicodedata.normalize("NFKC", typed))


class CodeForm(forms.Form):
    code = forms.CharField(required=False)

    def clean_code(self) -> str:
        """A slip that cannot be the code costs no try."""
        digits = _digits(self.cleaned_data["code"])
        if len(digits) != CODE_DIGITS:
            raise forms.ValidationError(
                ngettext(
                    "The code has %(digits)s digit.", "The code has %(digits)s digits.", CODE_DIGITS
                ),
                params={"digits": CODE_DIGITS},
            )
        return digits


class AppCodeForm(AuthenticateForm):  # type: ignore[misc]
    """allauth's form takes each code once, and limits the wrong ones."""

    code = forms.CharField(required=False)
    replace = forms.BooleanField(required=False)

    def clean_code(self) -> str:
        self.cleaned_data["code"] = _digits(self.cleaned_data["code"])
        if len(self.cleaned_data["code"]) not in (6, 8):  # A slip costs no try.
            raise forms.ValidationError(
                _("The app’s code has 6 digits, and a recovery code has 8.")
            )
        try:
            return str(super().clean_code())
        except forms.ValidationError as error:
            if error.code == "incorrect_code":
                problem = _("That code is not right, or has been used. Try the next one.")
            else:
                problem = _(
                    "Too many wrong codes. Try again in five minutes; if that fails too, tomorrow."
                )
            raise forms.ValidationError(problem, code=error.code) from None


class NewAppForm(forms.Form):
    """It has no limit, as the page shows the secret. So a stranger's guesses cannot block it."""

    code = forms.CharField(required=False)

    def __init__(self, data: Any, secret: str) -> None:
        super().__init__(data)
        self.secret = secret

    def clean_code(self) -> None:
        if not validate_totp_code(self.secret, _digits(self.cleaned_data["code"])):
            raise forms.ValidationError(
                _("That code is not right. Check the phone’s clock, and try the next one.")
            )
