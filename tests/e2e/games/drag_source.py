"""Usage: drag_source.py FILE. A window from which the file can be dragged, as from a folder."""
import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, GObject, Gtk  # noqa: E402

if __name__ == "__main__":
    file = GObject.Value(Gio.File, Gio.File.new_for_path(sys.argv[1]))
    label = Gtk.Label(label="File")
    label.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_value(file)))
    Gtk.Window(child=label, decorated=False, default_width=200, default_height=200).present()
    GLib.MainLoop().run()
