import logging
from datetime import datetime

from allauth.account.adapter import get_adapter
from celery import Task, shared_task
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.models import F
from django.utils import timezone, translation

from accounts.models import SIGN_IN_MINUTES, MailCount, RestoreLink, SignIn
from accounts.sign_in import mail_server, sign_in_codes
from freecell_site.lib.site import site_name

logger = logging.getLogger(__name__)

RETRY_SECONDS = (2, 5, 15, 30, *[60] * 15)
"""Each is under the broker's visibility timeout, after which a waiting task is handed out again."""


@shared_task(bind=True, max_retries=len(RETRY_SECONDS))
def send_sign_in_mail(self: "Task[[int, str], None]", sign_in_id: int, seed: str) -> None:
    try:
        _send(sign_in_id, seed)
    except (OSError, DatabaseError) as error:  # smtplib's errors are OSErrors.
        logger.error("Mail for sign-in %s failed: %s", sign_in_id, mail_server.cause_of(error))
        if not mail_server.is_final(error) and self.request.retries < len(RETRY_SECONDS):
            raise self.retry(countdown=RETRY_SECONDS[self.request.retries]) from None


@shared_task(autoretry_for=(DatabaseError,), default_retry_delay=60, max_retries=SIGN_IN_MINUTES)
def resend_lost_mail(started_at: datetime) -> None:
    """For a queue in memory, which has lost the emails that waited when its process ended."""
    waiting = SignIn.objects.open().filter(
        created_at__lt=started_at,
        used_at=None,
        is_from_server=False,
        mail_sent=False,
        mail_failures__lte=len(RETRY_SECONDS),
    )
    for sign_in in waiting:
        send_sign_in_mail.delay(sign_in.pk, sign_in_codes.reissue(sign_in))


def _send(sign_in_id: int, seed: str) -> None:
    unsent = SignIn.objects.live().filter(pk=sign_in_id, mail_sent=False)
    if not (sign_in := unsent.first()):
        return
    link, code = sign_in_codes.link_and_code(sign_in, seed)
    context = {"link": link, "code": code, "minutes": SIGN_IN_MINUTES, "language": sign_in.language}
    with translation.override(sign_in.language):
        context["site_name"] = site_name()
        message = get_adapter().render_mail("accounts/mail/sign_in", sign_in.email, context)
    try:
        message.send()
    except Exception as error:
        all_tries = len(RETRY_SECONDS) + 1
        unsent.update(
            mail_failures=all_tries if mail_server.is_final(error) else F("mail_failures") + 1,
            is_address_refused=mail_server.is_about_the_address(error),
        )
        mail_server.note_failure(error)
        if not sign_in.mail_failures:
            _count_mail("failed")
        raise
    unsent.update(mail_sent=True)
    mail_server.note_success()
    _count_mail("sent")


def _count_mail(outcome: str) -> None:
    today, _ = MailCount.objects.get_or_create(day=timezone.localdate())
    MailCount.objects.filter(pk=today.pk).update(**{outcome: F(outcome) + 1})


@shared_task
def probe_mail_server() -> None:
    mail_server.probe_if_due()


@shared_task
def prune() -> None:
    """Deletes expired sign-ins, restore links, sessions and rate-limit counts."""
    SignIn.objects.expired().delete()
    RestoreLink.objects.filter(expires_at__lte=timezone.now()).delete()
    call_command("clearsessions")
    with connection.cursor() as cursor:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        cursor.execute("DELETE FROM cache WHERE expires < %s", [now])
