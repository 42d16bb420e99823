import os
from datetime import timedelta

from goodguess.web.desktop import certificate


def test_it_is_private_and_kept_until_it_is_nearly_out_of_date(time_machine):
    time_machine.move_to("2026-09-14")
    file, first = certificate.prepare()
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    time_machine.shift(timedelta(days=780))
    assert certificate.prepare()[1] == first
    time_machine.shift(timedelta(days=10))
    assert certificate.prepare()[1] != first


def test_a_damaged_one_is_replaced():
    file, first = certificate.prepare()
    file.write_text("scribbled on")
    assert certificate.prepare()[1] != first
