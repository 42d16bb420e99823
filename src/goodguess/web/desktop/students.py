"""The students' pages on a laptop. They have ports of their own, open only while they are needed,
so starting a check-in opens nothing else to the network.

Checking in is plain HTTP, which meets no warning. A page that is `@https_only` leads on to HTTPS.
"""

from django.http import HttpRequest

from goodguess.text import Message
from goodguess.web.desktop.addresses import LOOPBACK, network_numbers
from goodguess.web.desktop.running import run
from goodguess.web.shared.reach import Reach


class LaptopReach(Reach):
    def addresses(self, request: HttpRequest) -> list[str]:
        if run.public_url:
            return [run.public_url]
        run.serve_students()
        port = run.students.http or run.port
        return [f"http://{number}:{port}" for number in network_numbers() or [LOOPBACK]]

    def problem(self) -> Message | None:
        if run.students.problem:
            return Message("Phones cannot be served: {cause}.", cause=run.students.problem)
        if not (run.public_url or network_numbers()):
            return Message("This computer is on no network. Join the Wi-Fi that the students use.")
        return None

    def advice(self) -> list[Message]:
        if run.public_url:
            return [Message("See whether {address} opens on a phone.", address=run.public_url)]
        return [
            Message("Phones must be on the same Wi-Fi as this computer, not on mobile data."),
            Message("If this computer’s firewall asks, allow Goodguess or Python. Pause any VPN."),
            Message(
                "Many school networks keep devices apart. Try a hotspot or a small router, "
                "or ask for a school server."
            ),
        ]

    def site(self, request: HttpRequest) -> str:
        """The number that the connection came to. Unlike Host, a phone cannot make it up."""
        return str(request.META["SERVER_NAME"])

    def is_always_secure(self, request: HttpRequest) -> bool:
        return bool(run.public_url) and request.is_secure()
