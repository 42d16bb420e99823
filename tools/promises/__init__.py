"""What each release promised: its interface, and a data folder with what its user saw there."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tools.environment import ROOT

RELEASES = ROOT / "tests" / "promises" / "fixtures"
EXAMPLES = ROOT / "docs" / "examples"
PASSPHRASE = "an invented passphrase"
# Every sample is made in the days up to this moment, and is always looked at then.
NOW = datetime(2026, 9, 18, 17, tzinfo=ZoneInfo("Asia/Shanghai"))
