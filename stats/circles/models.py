import secrets

from django.db import models
from django.utils import timezone

from accounts.models import Player
from freecell_site.lib.name_field import NAME_LENGTH
from games.models import variant_choices

TITLE_LENGTH = 40


def new_key() -> str:
    return secrets.token_hex(12)


class Circle(models.Model):
    key = models.CharField(max_length=24, unique=True, default=new_key)
    invitation = models.CharField(max_length=24, unique=True, default=new_key)
    title = models.CharField(max_length=TITLE_LENGTH)
    variant = models.CharField(max_length=20, choices=variant_choices)
    # The present invitation no longer opens for them.
    removed = models.ManyToManyField(Player, related_name="removed_from")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ["view", "change", "delete"]

    def __str__(self) -> str:
        return self.title


class Member(models.Model):
    """The earliest member runs the circle: its founder, and after they leave the next to join."""

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships", db_index=False)
    name = models.CharField(max_length=NAME_LENGTH)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="one_membership", fields=["player", "circle"])]

    def __str__(self) -> str:
        return f"Member {self.pk}"  # The admin's log outlasts a name.

    @property
    def is_founder(self) -> bool:
        return self == self.circle.members.all()[0]
