"""Prints a page with WebKit, whose driver cannot: `webkit_print.py SIGN-IN-LINK PAGE OUT.pdf`.

The system's Python runs this, since that is where Debian puts GTK's bindings.
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

*addresses, out = sys.argv[1:]
window, view = Gtk.Window(default_width=1366, default_height=800), WebKit2.WebView()
printing = WebKit2.PrintOperation.new(view)


def go_on(*_):
    if addresses:
        view.load_uri(addresses.pop(0))
        return
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set("output-uri", Path(out).as_uri())
    printing.set_print_settings(settings)
    printing.connect("finished", Gtk.main_quit)
    printing.print_()


window.add(view)
window.show_all()
# WebKit's own signal comes before the page's modules have run.
scripts = view.get_user_content_manager()
report = "addEventListener('load', () => webkit.messageHandlers.loaded.postMessage(1))"
scripts.add_script(WebKit2.UserScript(report, 0, 0, None, None))
scripts.register_script_message_handler("loaded")
scripts.connect("script-message-received::loaded", go_on)
go_on()
Gtk.main()
