from datetime import date
from itertools import islice
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from freecell_site.lib.date_field import DATE_OVERRIDES
from freecell_site.lib.date_filter import DateRangeFilter
from games.engine.deals import LAST_HAND, BadHandError, read_hand_number
from games.models import Day, Result, variant_choices
from games.records import daily
from games.solver.catalogue import catalogue, is_known_lost
from games.text.names import page_title


def is_settled(day: Day) -> bool:
    """A game in progress is known only to its browser, so any day that has begun may have one."""
    return day.date <= daily.today()


def _why_settled(day: Day) -> str:
    if day.date < daily.today():
        return "That day is past."
    if _is_won_since(day.variant, day.date, day.hand):
        return "Somebody has won that day’s hand already."
    return (
        f"Today’s hand, {day.hand}, is out already. Somebody may be playing it, "
        "and their win would count for no day. Pin a later day."
    )


def _is_won_since(variant: str, day: date, hand: int) -> bool:
    wins = Result.objects.filter(variant=variant, hand=hand, won=True)
    return wins.filter(begun_on__gte=day).exists()


def _why_unproven(variant: str, hand: int) -> str:
    if is_known_lost(variant, hand):
        return f"Hand {hand} cannot be won."
    nearest = sorted(range(1, LAST_HAND + 1), key=lambda other: abs(other - hand))
    proven = sorted(islice(filter(catalogue(variant).is_proven, nearest), 3))
    return (
        f"The computer has not won {page_title(variant, hand)}, so it may be impossible. "
        f"The nearest that it has won: {', '.join(map(str, proven)) or 'none'}."
    )


class DayForm(forms.ModelForm[Day]):
    variant = forms.ChoiceField(choices=variant_choices, required=False)
    hand = forms.CharField(
        help_text="One that the computer has won, and that no other day of this variant has."
    )
    may_replace = False
    """Whether adding a day that has a hand may change it."""

    def clean_variant(self) -> str:
        return str(self.cleaned_data.get("variant") or self.instance.variant)

    def clean_date(self) -> date:
        day: date = self.cleaned_data["date"]
        if day < daily.today():
            raise forms.ValidationError("That day is past.")
        if stored := Day.objects.filter(variant=self.clean_variant(), date=day).first():
            if is_settled(stored):
                raise forms.ValidationError(_why_settled(stored))
            if not self.may_replace:
                raise forms.ValidationError(
                    "That day has a hand already, and you have no permission to change one."
                )
            self.instance = stored
        return day

    def clean_hand(self) -> int:
        try:
            hand = read_hand_number(self.cleaned_data["hand"])
        except BadHandError:
            raise forms.ValidationError("Give a number from 1 to 99,999.") from None
        variant, day = self.clean_variant(), self.cleaned_data.get("date") or self.instance.date
        if not catalogue(variant).is_proven(hand):
            raise forms.ValidationError(_why_unproven(variant, hand))
        if other := Day.objects.filter(variant=variant, hand=hand).exclude(date=day).first():
            raise forms.ValidationError(f"Hand {hand} belongs to {other.date} already.")
        if day and _is_won_since(variant, day, hand):
            raise forms.ValidationError(f"Somebody has won hand {hand} that day already.")
        return hand


@admin.register(Day)
class DayAdmin(admin.ModelAdmin[Day]):
    form = DayForm
    formfield_overrides = DATE_OVERRIDES
    list_display = ("date", "variant", "hand")
    fields = ("variant", "date", "hand")  # Each is checked with those before it.
    list_filter = ["variant", ("date", DateRangeFilter)]
    show_facets = admin.ShowFacets.NEVER
    ordering = ["-date", "variant"]
    actions = None

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, *args, **kwargs)
        return type(form.__name__, (form,), {"may_replace": self.has_change_permission(request)})

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        day = self.get_object(request, unquote(object_id)) if object_id else None
        if day and is_settled(day) and self.has_change_permission(request):
            if request.method == "POST":  # From a form that was opened before midnight.
                return redirect(request.get_full_path())
            messages.warning(request, f"This day cannot be changed. {_why_settled(day)}")
        try:
            return super().changeform_view(request, object_id, *args, **kwargs)
        except IntegrityError:
            # A visitor's draw has come in since the form was checked, which now says so.
            return super().changeform_view(request, object_id, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Day, form: Any, change: bool) -> None:
        if is_settled(obj):
            obj.save(force_insert=True)
            return
        if before := Day.objects.filter(pk=obj.pk).exclude(hand=obj.hand).first():
            messages.info(request, f"Hand {obj.hand} is pinned in place of hand {before.hand}.")
        super().save_model(request, obj, form, change)

    def response_add(self, request: HttpRequest, obj: Day, *args: Any, **kwargs: Any) -> Any:
        """A holiday is pinned in one game after another."""
        response = super().response_add(request, obj, *args, **kwargs)
        return (
            redirect(f"{request.path}?date={obj.date}")
            if "_addanother" in request.POST
            else response
        )

    def get_readonly_fields(self, request: HttpRequest, obj: Day | None = None) -> Any:
        return ["variant", "date"] if obj else []

    def has_change_permission(self, request: HttpRequest, obj: Day | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and is_settled(obj))

    def has_delete_permission(self, request: HttpRequest, obj: Day | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and is_settled(obj))
