"""What can be wrong with a screen: a missing name, English among the Spanish, too little room."""
import re

from access.tour import Tour
from harness import Node
from harness.node import roles_of

PHONE = (360, 640)
# A header bar overlaps the window's edges by a pixel each.
SLACK = 2
CONTROLS = {"check box", "combo box", "menu item", "page tab", "progress bar", "push button",
            "slider", "spin button", "text"}
# These are controls only if they take the focus. Otherwise they just hold one.
HOLDERS = {"list item", "table cell"}
# GTK 4.8 calls a widget that has no name by its class.
NO_NAME = re.compile(r"\s*$|(Gtk|Adw|Rith)[A-Z]\w+$")

Named = list[tuple[str, Node]]


def is_control(node: Node, role: str) -> bool:
    # A combo row shows its choice as a list of one, which takes no input.
    return role in CONTROLS or (role in HOLDERS and "focusable" in node.states
                                and all(each.role != "combo box" for each in node.ancestors()))


def unnamed_controls(widgets: Named) -> list[str]:
    nodes = [node for name, node in widgets if NO_NAME.match(name)]
    return [" in ".join(repr(each) for each in [node, *node.ancestors()][:6])
            for node, role in zip(nodes, roles_of(nodes))
            if is_control(node, role) and node.is_shown]


def english_names(tour: Tour, widgets: Named) -> list[str]:
    return [f"“{name}” is English" for name, _ in widgets
            if name and tour.catalogue.gettext(name) != name]


def overflow(widgets: Named) -> list[str]:
    """Neither the window nor anything that holds its first button may be larger than a phone."""
    button = next(node for _, node in widgets if node.role == "push button" and node.is_shown)
    boxes = [node.box for node in button.ancestors() if node.parent is not None]
    return [f"it needs {each.width}×{each.height}" for each in boxes if each is not None
            and (each.width > PHONE[0] + SLACK or each.height > PHONE[1] + SLACK)][:1]


def cut_choices(widgets: Named) -> list[str]:
    """A combo row shows its choice in a list, which must hold every line of it."""
    def is_cut(label: Node) -> bool:
        holder = next((each for each in label.ancestors() if each.role == "list"), None)
        if holder is None or all(each.role != "combo box" for each in holder.ancestors()):
            return False
        inner, outer = label.box, holder.box
        return inner is not None and outer is not None and inner.height > outer.height

    return [f"“{name}” is cut" for name, node in widgets
            if node.role == "label" and is_cut(node) and node.is_shown]
