from django import forms
from django.utils.translation import gettext_lazy

from freecell_site.lib.name_field import NameField
from games.models import variant_choices
from stats.circles.models import TITLE_LENGTH


class NameForm(forms.Form):
    name = NameField(label=gettext_lazy("Your name"))


class FounderForm(NameForm):
    title = NameField(TITLE_LENGTH, label=gettext_lazy("The circle’s title"))


class StartForm(FounderForm):
    variant = forms.ChoiceField(choices=variant_choices, required=False)
