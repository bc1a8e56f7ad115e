from datetime import date
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest

from games.engine.deals import BadHandError, read_hand_number
from games.models import Day, Result
from games.records import daily
from games.solver.catalogue import catalogue


def is_settled(day: Day) -> bool:
    """Changing a day that is past, or that somebody has won, would take their check mark away."""
    return day.date < daily.today() or _is_won_since(day.date, day.hand)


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
            raise forms.ValidationError("Somebody has won that day’s hand already.")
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
    date_hierarchy = "date"
    ordering = ["-date"]
    actions = None

    def save_model(self, request: HttpRequest, obj: Day, form: Any, change: bool) -> None:
        if before := Day.objects.filter(date=obj.date).exclude(hand=obj.hand).first():
            messages.info(request, f"Hand {obj.hand} is pinned in place of hand {before.hand}.")
        super().save_model(request, obj, form, change)

    def get_readonly_fields(self, request: HttpRequest, obj: Day | None = None) -> Any:
        return ["date"] if obj else []

    def has_change_permission(self, request: HttpRequest, obj: Day | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and is_settled(obj))

    def has_delete_permission(self, request: HttpRequest, obj: Day | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and is_settled(obj))
