from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders


@pytest.mark.parametrize("name", ["cover", "flag", "mine"])
def test_a_picture_is_svg_that_a_browser_will_draw(name):
    picture = ElementTree.parse(finders.find(f"mines/{name}.svg"))
    assert picture.getroot().tag == "{http://www.w3.org/2000/svg}svg"
