from datetime import date
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.lib.date_filter import DateRangeFilter
from games.engine.deals import BadHandError, read_hand_number
from games.models import Day, Result
from games.records import daily
from games.solver.catalogue import catalogue


def is_settled(day: Day) -> bool:
    """A game in progress is known only to its browser, so any day that has begun may have one."""
    return day.date <= daily.today()


def _why_settled(day: Day) -> str:
    if day.date < daily.today():
        return "That day is past."
    if _is_won_since(day.date, day.hand):
        return "Somebody has won that day’s hand already."
    return (
        f"Today’s hand, {day.hand}, is out already. Somebody may be playing it, "
        "and their win would count for no day. Pin a later day."
    )


def _is_won_since(day: date, hand: int) -> bool:
    wins = Result.objects.filter(variant=daily.VARIANT, hand=hand, won=True)
    return wins.filter(begun_on__gte=day).exists()


class DayForm(forms.ModelForm[Day]):
    hand = forms.CharField(help_text="A FreeCell hand that can be won, and that no other day has.")

    def clean_date(self) -> date:
        day: date = self.cleaned_data["date"]
        if day < daily.today():
            raise forms.ValidationError("That day is past.")
        if (stored := Day.objects.filter(date=day).first()) and is_settled(stored):
            raise forms.ValidationError(_why_settled(stored))
        return day

    def clean_hand(self) -> int:
        try:
            hand = read_hand_number(self.cleaned_data["hand"])
        except BadHandError:
            raise forms.ValidationError("Give a number from 1 to 99,999.") from None
        if not catalogue(daily.VARIANT).is_proven(hand):
            raise forms.ValidationError(f"Hand {hand} cannot be won.")
        day = self.cleaned_data.get("date") or self.instance.date
        if other := Day.objects.filter(hand=hand).exclude(date=day).first():
            raise forms.ValidationError(f"Hand {hand} belongs to {other.date} already.")
        if day and _is_won_since(day, hand):
            raise forms.ValidationError(f"Somebody has won hand {hand} that day already.")
        return hand

    def validate_unique(self) -> None:
        """Pinning replaces the hand that a day has. `clean_hand` checks the rest."""


class DayAdmin(admin.ModelAdmin[Day]):
    form = DayForm
    list_display = fields = ("date", "hand")
    list_filter = [("date", DateRangeFilter)]
    show_facets = admin.ShowFacets.NEVER
    ordering = ["-date"]
    actions = None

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
        if before := Day.objects.filter(date=obj.date).exclude(hand=obj.hand).first():
            messages.info(request, f"Hand {obj.hand} is pinned in place of hand {before.hand}.")
        super().save_model(request, obj, form, change)

    def get_readonly_fields(self, request: HttpRequest, obj: Day | None = None) -> Any:
        return ["date"] if obj else []

    def has_change_permission(self, request: HttpRequest, obj: Day | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and is_settled(obj))

    def has_delete_permission(self, request: HttpRequest, obj: Day | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and is_settled(obj))
