"""Makes Playwright wait for a page's scripts before it touches or reads the page.

Playwright acts on a control as soon as it is drawn, which after a click on a link may be before
the script that works it has run. Here every action waits for the page to load, so no test need
remember to. A test of the early moment itself uses `page.wait_for_selector(…)`, whose element
handles do not wait.
"""

from functools import wraps

from playwright.sync_api import Locator, Page

ON_ONE_ELEMENT = """
    blur bounding_box check clear click dblclick dispatch_event drag_to evaluate fill focus
    get_attribute hover inner_html inner_text input_value is_checked press press_sequentially
    select_option set_checked set_input_files tap text_content uncheck
"""
ON_ANY_NUMBER = "all all_inner_texts all_text_contents count evaluate_all is_hidden is_visible"
ON_THE_PAGE = "content evaluate evaluate_handle inner_text pdf screenshot"
DEVICES = "keyboard mouse touchscreen"


def teach(patch):
    """Changes Playwright's classes, through a `pytest.MonkeyPatch`."""
    for kind, names, wait in (
        (Locator, ON_ONE_ELEMENT, _for_the_elements_page),
        (Locator, ON_ANY_NUMBER, lambda locator, _: locator.page.wait_for_load_state()),
        (Page, ON_THE_PAGE, _for_the_page),
    ):
        for name in names.split():
            patch.setattr(kind, name, _after(wait, getattr(kind, name)))
    for name in DEVICES.split():
        patch.setattr(Page, name, property(_after(_for_the_page, getattr(Page, name).fget)))


def _after(wait, action):
    @wraps(action)
    def patiently(subject, *arguments, **options):
        wait(subject, options.get("timeout"))
        return action(subject, *arguments, **options)

    return patiently


def _for_the_page(page, timeout):
    page.wait_for_load_state(timeout=timeout)


def _for_the_elements_page(locator, timeout):
    # The element first: until it is there, the page that has loaded may be the one being left.
    locator.wait_for(state="attached", timeout=timeout)
    _for_the_page(locator.page, timeout)
    if len(locator.page.context.pages) > 1:
        locator.page.bring_to_front()  # A tab behind another draws only once a second.
