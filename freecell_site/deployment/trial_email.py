"""Sends an email as the site will, and puts a failure into words."""

import smtplib
import socket
import ssl

from django.core.mail import send_mail

from freecell_site import environment
from freecell_site.runtime.mail import SmtpBackend


class TrialError(Exception):
    pass


def send_trial(email_url: str, sender: str, recipients: list[str], site: str) -> None:
    config = environment.mail(email_url)
    backend = SmtpBackend(
        host=config["EMAIL_HOST"],
        port=config["EMAIL_PORT"],
        username=config.get("EMAIL_HOST_USER", ""),
        password=config.get("EMAIL_HOST_PASSWORD", ""),
        use_tls=config.get("EMAIL_USE_TLS", False),
        use_ssl=config.get("EMAIL_USE_SSL", False),
    )
    text = "The site can send email. If this is in spam, check the SPF and DKIM records."
    try:
        send_mail(f"A test from {site}", text, sender, recipients, connection=backend)
    except UnicodeError:
        raise TrialError("The user name and the password must be in Latin letters.") from None
    except OSError as error:
        raise TrialError(_cause(error, backend.host, backend.port, sender)) from None


def _cause(error: OSError, host: str, port: int, sender: str) -> str:
    match error:
        case smtplib.SMTPAuthenticationError():
            return (
                f"{host} refused the user name or the password. Some providers, such as Gmail, "
                f"want a password that is made for apps. {_said(error.smtp_code, error.smtp_error)}"
            )
        case smtplib.SMTPSenderRefused():
            said = _said(error.smtp_code, error.smtp_error)
            return f"{host} will not send from {sender} with this account. {said}"
        case smtplib.SMTPRecipientsRefused():
            recipient, reply = next(iter(error.recipients.items()))
            return f"{host} will not send from {sender} to {recipient}. {_said(*reply)}"
        case smtplib.SMTPResponseException():
            return f"{host} refused the email. {_said(error.smtp_code, error.smtp_error)}"
        case socket.gaierror():
            return f"No server is named {host}. Check the spelling."
        case ssl.SSLCertVerificationError():
            return f"The certificate of {host} cannot be trusted: {error.verify_message}."
        case smtplib.SMTPNotSupportedError() if "STARTTLS" in str(error):
            return (
                f"{host} offers no encryption on port {port}. Try port 587 or 465. "
                f"If it is your own relay, answer smtp://{host}:{port} and give no password."
            )
        case ssl.SSLError():
            return f"{host} does not begin with encryption on port {port}. Try port 587."
        case ConnectionError() | TimeoutError() | smtplib.SMTPServerDisconnected():
            return (
                f"{host} does not answer on port {port}. Check the port. Many hosting companies "
                "block ports 25, 465 and 587 until they are asked, and some providers offer 2525."
            )
    return f"{host} failed: {error}"


def _said(code: int, words: bytes | str) -> str:
    text = words.decode(errors="replace") if isinstance(words, bytes) else words
    return f"It said: {code} {' '.join(text.split())}"
