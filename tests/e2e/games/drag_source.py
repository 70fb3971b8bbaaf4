"""Usage: drag_source.py FILE. A window from which the file can be dragged, as from a folder.

It prints "begun" when a drag starts, and "accepted" once a window would take the file.
"""
import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, GObject, Gtk  # noqa: E402


def on_begin(source: Gtk.DragSource, drag: Gdk.Drag) -> None:
    def on_action(*_: object) -> None:
        if drag.get_selected_action():
            print("accepted", flush=True)

    drag.connect("notify::selected-action", on_action)
    print("begun", flush=True)


if __name__ == "__main__":
    file = GObject.Value(Gio.File, Gio.File.new_for_path(sys.argv[1]))
    label = Gtk.Label(label="File")
    source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_value(file))
    source.connect("drag-begin", on_begin)
    label.add_controller(source)
    Gtk.Window(child=label, decorated=False, default_width=200, default_height=200).present()
    GLib.MainLoop().run()
