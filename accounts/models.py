from datetime import timedelta
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils import timezone

from accounts.emails import canonical_email, readable

SIGN_IN_MINUTES = 30
CODE_DIGITS = 8
CODE_TRIES = 5
TRIES_WITH_REPEATS = 2 * CODE_TRIES
"""Spending a code uses up its tries. Its browser, which may lose the answer, gets as many again."""
LATE_MAIL = timedelta(seconds=20)
RESTORE_DAYS = 7


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email=canonical_email(username or ""))

    def create_user(self, email: str, **fields: Any) -> "User":
        user = self.model(email=email, **fields)
        user.set_unusable_password()
        user.save(using=self._db)
        return user

    def create_superuser(self, email: str, password: str | None = None) -> "User":
        """`createsuperuser` passes a password; nobody here has one."""
        return self.create_user(email, is_staff=True, is_superuser=True)


class User(AbstractBaseUser, PermissionsMixin):
    """An account: an email address and nothing else about the person."""

    email = models.EmailField(unique=True)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField(default=False)
    date_joined = models.DateTimeField(default=timezone.now, db_index=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "email"

    class Meta:
        permissions = [("change_email", "Can change a user’s email address")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = canonical_email(self.email)
        super().save(*args, **kwargs)

    def get_username(self) -> str:
        """What `str` and the admin show. Look a user up by `email`, which is in ASCII."""
        return readable(self.email)

    @property
    def names_in_history(self) -> list[str]:
        """How the admin's history, which keeps 200 characters, may spell the address."""
        return [self.email[:200], str(self)[:200]]


class Player(models.Model):
    """Whoever has a game or a circle: a guest, known by the key in a cookie, or a user."""

    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True)
    guest_key = models.UUIDField(null=True, blank=True, unique=True)
    # The key of a guest who joined an account. It only lets a browser that has it be told so.
    former_key = models.UUIDField(null=True, blank=True, db_index=True)
    # Stored distributions still know a merged guest's times by this row's id.
    merged_into = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="former_guests"
    )
    is_synthetic = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    # When a guest's cookie was last set, to within a day. A game may be stored long after it ended.
    renewed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        permissions = [("restore_guest", "Can issue a link that restores a guest’s record")]
        constraints = [
            models.CheckConstraint(
                name="a_guest_key_never_opens_an_account",
                condition=models.Q(user=None) | models.Q(guest_key=None),
            ),
        ]

    def __str__(self) -> str:
        return str(self.user) if self.user else f"Guest {self.pk}"

    @property
    def is_guest(self) -> bool:
        """One whose games have not joined another player's."""
        return self.user_id is None and self.merged_into_id is None


class RestoreLink(models.Model):
    """Puts a guest's record into one browser."""

    guest = models.ForeignKey(Player, models.CASCADE, related_name="restore_links")
    issued_by = models.ForeignKey(User, models.CASCADE, related_name="+")
    link_hash = models.CharField(max_length=64, unique=True)
    receipt = models.CharField(max_length=64, blank=True, help_text="Of the browser that used it.")
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    @property
    def is_unused(self) -> bool:
        return not self.receipt and self.expires_at > timezone.now()


class MailCount(models.Model):
    """A day's sign-in emails, counted as they go, since their requests are soon deleted."""

    day = models.DateField(primary_key=True)
    sent = models.PositiveIntegerField(default=0)
    failed = models.PositiveIntegerField(default=0, help_text="At the first try.")

    class Meta:
        default_permissions = ()


class SignInQuerySet(models.QuerySet["SignIn"]):
    def live(self) -> "SignInQuerySet":
        return self.filter(created_at__gt=timezone.now() - timedelta(minutes=SIGN_IN_MINUTES))

    def open(self) -> "SignInQuerySet":
        """Those whose codes can still be tried."""
        return self.live().filter(code_tries__lt=CODE_TRIES)

    def expired(self) -> "SignInQuerySet":
        return self.filter(created_at__lte=timezone.now() - timedelta(minutes=SIGN_IN_MINUTES))


class SignIn(models.Model):
    """One request to sign in. Its link and its code each serve one browser."""

    email = models.EmailField()
    language = models.CharField(max_length=16)
    origin = models.CharField(max_length=300)
    next_path = models.CharField(max_length=300)
    guest_key = models.UUIDField(null=True, blank=True)
    link_hash = models.CharField(max_length=64, blank=True, db_index=True)
    code_hash = models.CharField(max_length=64, blank=True)
    code_tries = models.PositiveSmallIntegerField(default=0)
    # Their hashes, so that one wrong code costs one try however often it is sent.
    wrong_codes = models.TextField(blank=True, default="", db_default="")
    used_at = models.DateTimeField(null=True, blank=True)
    # From `make_admin` or a superuser, and in no mailbox. So it may set up the second factor.
    is_from_server = models.BooleanField(default=False, db_default=False)
    mail_sent = models.BooleanField(default=False)
    mail_failures = models.PositiveSmallIntegerField(default=0)
    # Any other failure to send is the site's own.
    is_address_refused = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = SignInQuerySet.as_manager()

    @property
    def tries_left(self) -> int:
        limit = CODE_TRIES if self.code_tries < CODE_TRIES else TRIES_WITH_REPEATS
        return limit - self.code_tries

    @property
    def mail_state(self) -> str:
        """With no worker running a letter never fails, so one that is slow counts as late too."""
        if self.mail_sent:
            return "sent"
        is_late = self.mail_failures or timezone.now() - self.created_at > LATE_MAIL
        return "late" if is_late else "waiting"
