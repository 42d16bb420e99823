"""Finds or installs the browser that tests, benchmarks and screenshots drive."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# It has no window to draw, so it opens a page in about half the time.
SHELL = "chromium-headless-shell"
PACKAGES = (SHELL, "fonts-liberation", "fonts-noto-cjk")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # The address bar's pages cost most of a second in each new window. Giving this flag replaces
    # Playwright's own list, so its entries that stop requests to other hosts, or keep navigating
    # and closing reliable, are repeated.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,AimEnabled,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "SpareRendererForSitePerProcess",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
)


def find(*, light: bool = False) -> str | None:
    """The browser named by `$CHROMIUM`, else the system's. `light` prefers the headless shell."""
    names = (SHELL, *NAMES) if light else (*NAMES, SHELL)
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def install_by_apt() -> None:
    """Install a browser if there is none, this is root, and the system has apt."""
    if find() or not shutil.which("apt-get") or os.geteuid():
        return
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "update", "-qq"], env=unattended)
    # What Chromium recommends is mostly a desktop, with printing and power management.
    install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *PACKAGES]
    subprocess.call(install, env=unattended, stdout=subprocess.DEVNULL)


def provide(python: Path) -> bool:
    """Make sure that there is a browser: the system's, else Playwright's."""
    return bool(find()) or subprocess.call([python, "-m", "playwright", "install", "chromium"]) == 0


def launch(playwright: Playwright, *, light: bool = False) -> Browser:
    return playwright.chromium.launch(executable_path=find(light=light), args=FLAGS)
