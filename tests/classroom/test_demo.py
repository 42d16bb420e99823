import io
from dataclasses import replace
from typing import get_args

import pytest
from PIL import Image

from goodguess.classroom.demo import CAST, look, portrait
from goodguess.classroom.demo.shapes import oval, path, symmetric


def test_no_two_students_share_a_name_or_a_hairdo():
    assert len(CAST) == 24
    assert len({pupil.english for pupil in CAST}) == 24
    assert len({pupil.chinese for pupil in CAST}) == 24
    assert len({pupil.look.hairdo for pupil in CAST}) == 24


def test_a_portrait_is_the_same_jpeg_every_time():
    jpeg = portrait(CAST[0].look)
    image = Image.open(io.BytesIO(jpeg))
    assert (image.format, image.size) == ("JPEG", (480, 600))
    assert portrait(CAST[0].look) == jpeg


@pytest.mark.slow
def test_every_detail_shows():
    choices = [(), *((detail,) for detail in get_args(look.Detail))]
    drawn = {portrait(replace(CAST[0].look, details=details)) for details in choices}
    assert len(drawn) == len(choices)


def test_a_circle_is_round():
    assert all(abs(abs(point - (3 + 4j)) - 10) < 0.01 for point in oval(3, 4, 10).trace())


def test_a_curve_passes_where_svg_puts_it():
    traced = path("M0 0 Q10 20 20 0").trace()
    assert traced[len(traced) // 2] == pytest.approx(10 + 10j)


def test_half_an_outline_is_closed_by_its_mirror_image():
    assert symmetric("M0 0 L5 5 L0 9").points[::3] == (0, 5 + 5j, 9j, -5 + 5j, 0)
