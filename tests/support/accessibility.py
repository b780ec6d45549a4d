"""Reads and presses the desktop's widgets over AT-SPI, for desktop.js: one JSON value a line, each way."""

import json
import sys

import pyatspi
from gi.repository import GLib


def is_shown(widget):
    return widget is not None and widget.getState().contains(pyatspi.STATE_VISIBLE)


def name_of(widget):
    """GTK 4.8 names a button twice over, as in "_Play Play"."""
    name = widget.name or ""
    plain = name.replace("_", "", 1)
    half = len(plain) // 2
    return plain[:half] if plain[:half] + " " + plain[:half] == plain else name


def walk(widget):
    for child in widget:
        if is_shown(child):
            yield child
            yield from walk(child)


def windows():
    applications = [application for application in pyatspi.Registry.getDesktop(0) if application is not None]
    return [window for application in applications for window in application if is_shown(window)]


def read():
    """Returns the names of the shown widgets, by window. GTK 4.8 counts every page of a GtkStack as shown."""
    return [{"title": window.name, "names": [name_of(widget) for widget in walk(window)]} for window in windows()]


def press(name):
    """Presses the button or switch with this name, newest window first. Returns whether there was one."""
    for window in reversed(windows()):
        for widget in walk(window):
            if name_of(widget) == name and widget.getRole() in (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_CHECK_BOX):
                return widget.queryAction().doAction(0)
    return False


for line in sys.stdin:
    request = json.loads(line)
    try:
        reply = {"result": press(request["press"]) if "press" in request else read()}
    except (GLib.Error, IndexError) as error:
        # Widgets come and go while they are being read, so the caller asks again.
        reply = {"error": str(error)}
    print(json.dumps(reply), flush=True)
