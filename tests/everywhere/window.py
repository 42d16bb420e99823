"""A browser in a window of its own. WebDriver reads the page, and the mouse is the system's.

WebDriver's own mouse cannot start a drag, and would pass over how a browser treats two buttons.
"""

import io
import os
import shutil
import subprocess
import time
from base64 import b64decode
from pathlib import Path

import pypdfium2
from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

SECONDS = int(os.environ.get("GOODGUESS_PATIENCE", 120))
LEFT, MIDDLE, RIGHT = 1, 2, 3
FIND = """
const [selector, words] = arguments;
const says = (node) => `${node.getAttribute("aria-label")} ${node.innerText}`.includes(words);
const isShown = (node) => node.getClientRects().length;
return [...document.querySelectorAll(selector)].filter(isShown).find(says);
"""
CENTRE = """
arguments[0].scrollIntoView({ block: "nearest", inline: "nearest" });
const { x, y, width, height } = arguments[0].getBoundingClientRect();
return [x + width / 2, y + height / 2];
"""


def firefox(log: Path):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("devtools.console.stdout.content", True)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), log_output=str(log))
    return webdriver.Firefox(options, service)


def webkit(log: Path):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--enable-write-console-messages-to-stdout=true")
    # With no printer but the one that writes a file, the print dialog needs only Enter.
    settings = {"GTK_PRINT_BACKENDS": "file", "HOME": str(log.parent), "NO_AT_BRIDGE": "1"}
    settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    service = webdriver.WebKitGTKService(
        shutil.which("WebKitWebDriver"),
        log_output=str(log),
        env=os.environ | settings,
        popen_kw={"cwd": log.parent},
    )
    return webdriver.WebKitGTK(options, service)


def xdotool(*arguments):
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True)
    return done.stdout.split()


class Window:
    def __init__(self, driver, folder):
        self.driver, self.folder, self.url = driver, folder, ""
        self.run = driver.execute_script
        self._corner = None
        driver.set_window_rect(0, 0, 1366, 900)

    def until(self, condition, what=""):
        ignored = [StaleElementReferenceException]
        return WebDriverWait(self.driver, SECONDS, 0.1, ignored).until(lambda _: condition(), what)

    def go(self, path):
        self.driver.get(self.url + path)
        assert not self.run("return document.querySelector('#not-loaded:not([hidden])')")

    def see(self, selector, words=""):
        """The first such element that is shown and says the words."""
        return self.until(lambda: self.run(FIND, selector, words), f"{selector} {words}")

    def press(self, words, selector="button, a, summary, label"):
        self.until(lambda: self.see(selector, words).click() or True)

    def type(self, keys, selector=None):
        (self.see(selector) if selector else self.driver.switch_to.active_element).send_keys(keys)

    def choose_file(self, selector, path):
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(path))

    def picture(self, element):
        return Image.open(io.BytesIO(element.screenshot_as_png)).convert("RGB")

    def point_at(self, element, across=0):
        if not self._corner:
            self._corner = self._find_corner()
        x, y = self.run(CENTRE, element)
        xdotool("mousemove", round(self._corner[0] + x + across), round(self._corner[1] + y))

    def mouse(self, *steps):
        """A button's number presses it, and its negative lets it go."""
        for step in steps:
            xdotool("mousedown" if step > 0 else "mouseup", abs(step), "sleep", 0.1)

    def drag(self, start, end, across=0):
        self.point_at(start)
        self.mouse(LEFT)
        for place, offset in ((start, 6), (start, 14), (end, across - 4), (end, across)):
            self.point_at(place, offset)
            time.sleep(0.4)
        self.mouse(-LEFT)

    def printed(self):
        """The text of each sheet."""
        if self.driver.name == "firefox":
            content = b64decode(self.driver.print_page())
        else:
            content = self._print_by_dialog()
        (self.folder / "printed.pdf").write_bytes(content)
        with pypdfium2.PdfDocument(content) as sheets:
            return [sheet.get_textpage().get_text_range() for sheet in sheets]

    def _print_by_dialog(self):
        file = self.folder / "output.pdf"
        self.run("setTimeout(print, 200)")
        [dialog] = self.until(lambda: xdotool("search", "--onlyvisible", "--name", "^Print$"))
        time.sleep(2)  # It looks for its printers.
        xdotool("mousemove", "--window", dialog, 100, 85, "click", 1, "sleep", 0.5)
        xdotool("windowfocus", dialog, "key", "alt+p")
        self.until(lambda: file.exists() and b"%%EOF" in file.read_bytes(), "a PDF")
        content = file.read_bytes()
        file.unlink()
        return content

    def _find_corner(self):
        self.run("addEventListener('mousemove', (e) => (window.seen = [e.clientX, e.clientY]))")
        xdotool("mousemove", 601, 501, "sleep", 0.3, "mousemove", 600, 500, "sleep", 1)
        x, y = self.until(lambda: self.run("return window.seen"))
        return 600 - x, 500 - y
