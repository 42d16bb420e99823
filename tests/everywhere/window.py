"""A browser in a window of its own. WebDriver reads the page, and the mouse is the system's.

WebDriver's own mouse cannot start a drag, and would pass over how a browser treats two buttons.
"""

import os
import shutil
import subprocess
import time
from base64 import b64decode
from pathlib import Path

import pypdfium2
from PIL import ImageGrab
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

SECONDS = 120
LEFT, MIDDLE, RIGHT = 1, 2, 3
WEBKIT = {"GTK_PRINT_BACKENDS": "file", "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
# Under its driver WebKit keeps its console to itself, so each page is told to note its own errors.
FIND = """
const note = (fault) => (sessionStorage.faults = `${location.pathname}: ${fault}`);
window.onerror = note;
window.onunhandledrejection = ({ reason }) => note(reason);
document.onsecuritypolicyviolation = ({ violatedDirective }) => note(violatedDirective);
const [selector, words] = arguments;
const says = (node) => `${node.getAttribute("aria-label")} ${node.innerText}`.includes(words);
const isShown = (node) => node.getClientRects().length;
return [...document.querySelectorAll(selector)].filter(isShown).find(says);
"""
AGAIN = """
const modules = [...document.querySelectorAll("script[type=module]")];
const loading = modules.map(({ src }) => import(`${src}#again`));
Promise.all(loading).then(() => null, String).then(arguments[0]);
"""
CENTRE = """
arguments[0].scrollIntoView({ block: "nearest", inline: "nearest" });
const { x, y, width, height } = arguments[0].getBoundingClientRect();
return [x + width / 2, y + height / 2];
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    return webdriver.Firefox(options, service)


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | WEBKIT)
    return webdriver.WebKitGTK(options, service)


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


class Window:
    def __init__(self, driver, folder):
        self.driver, self.folder, self.url = driver, folder, ""
        self.run = driver.execute_script
        self._corner = None
        driver.command_executor.client_config.timeout = SECONDS
        driver.set_window_rect(0, 0, 1366, 900)

    def until(self, condition, what=""):
        ignored = [StaleElementReferenceException]
        return WebDriverWait(self.driver, SECONDS, 0.1, ignored).until(lambda _: condition(), what)

    def go(self, path):
        self.driver.get(self.url + path)
        # WebKit's driver returns before the modules have run.
        self.until(lambda: self.run("return document.readyState") == "complete")
        assert not self.run(FIND, "#not-loaded", "")

    def fault(self):
        """The last script error or breach of the content policy since this was last asked."""
        return self.run("const { faults } = sessionStorage; sessionStorage.clear(); return faults")

    def fault_on_loading(self):
        """One at the very start comes before anything can listen, so the scripts are run again."""
        return self.driver.execute_async_script(AGAIN)

    def see(self, selector, words=""):
        """The first such element that is shown and says the words."""
        return self.until(lambda: self.run(FIND, selector, words), f"{selector} {words}")

    def press(self, words, selector="button, a, summary, label"):
        self.until(lambda: self.see(selector, words).click() or True)

    def type(self, keys, selector=None):
        (self.see(selector) if selector else self.driver.switch_to.active_element).send_keys(keys)

    def choose_file(self, selector, path):
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(path))

    def keep_picture(self, name):
        """For whoever wants to look. WebKit's driver can wait for ever for a picture of its own."""
        ImageGrab.grab().save(self.folder / f"{name}.jpg")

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

    def printed(self, link):
        """The letters on each sheet. `link` signs in."""
        file = self.folder / f"printed-{self.driver.current_url.split('/')[-2]}.pdf"
        if self.driver.name == "firefox":
            file.write_bytes(b64decode(self.driver.print_page()))
        else:
            printer = ["/usr/bin/python3", "-I", Path(__file__).with_name("webkit_print.py")]
            command = [*printer, link, self.driver.current_url, file]
            subprocess.run(command, env=os.environ | WEBKIT, check=True, timeout=SECONDS)
        with pypdfium2.PdfDocument(file) as sheets:
            return ["".join(sheet.get_textpage().get_text_range().split()) for sheet in sheets]

    def _find_corner(self):
        self.run("addEventListener('mousemove', (e) => (window.seen = [e.clientX, e.clientY]))")
        xdotool("mousemove", 601, 501, "sleep", 0.3, "mousemove", 600, 500, "sleep", 1)
        x, y = self.until(lambda: self.run("return window.seen"))
        return 600 - x, 500 - y
