from django.core.mail import EmailMessage
from django.core.mail.backends.console import EmailBackend


class TerminalBackend(EmailBackend):
    """Prints mail as a person would read it: no encoded headers, and no HTML twin."""

    def write_message(self, message: EmailMessage) -> None:
        self.stream.write(
            f"\nTo: {', '.join(message.to)}\nSubject: {message.subject}\n\n{message.body}\n\n"
        )
