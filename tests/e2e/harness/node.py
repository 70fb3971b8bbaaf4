"""The accessibility tree."""
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

import gi

from . import bus
from .screen import Box

# Only for the names of roles and states.
gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

T = TypeVar("T")
Name = str | re.Pattern[str] | None

SQUARE_NAME = re.compile(r"[a-h]\d+(,|$)")
# GTK 4.8 names a button with a mnemonic twice over: "_New Game New Game".
LABEL_TWICE = re.compile(r"^(?!\d)([^_]*)_?([^_]+) \1\2$")
WINDOW_COORDINATES = int(Atspi.CoordType.WINDOW)
WIDGET_INTERFACES = {bus.ATSPI + "Component", bus.ATSPI + "Action"}
# The roles that one GTK tells apart and another does not have one name here.
SAME_ROLES = {"button": "push button", "toggle button": "push button", "switch": "check box",
              "radio button": "check box", "grouping": "panel", "filler": "panel"}
LIVE_ROLES = {"status bar", "alert", "notification"}
# Nothing inside these is of use, so a walk does not ask.
LEAF_ROLES = {"label", "image", "separator", "scroll bar", "progress bar"}
# An older Atspi has no name for this role.
SWITCH = 130

# Whether each object is a widget, which never changes. The pages of a stack are not.
_is_widget: dict[bus.Address, bool] = {}
_is_popover: dict[bus.Address, bool] = {}
_roles: dict[bus.Address, str] = {}
# The squares of boards that have been met. They are a third of a window.
_squares: set[bus.Address] = set()


@cache
def is_old_toolkit(bus_name: str) -> bool:
    """Whether a program has the tree of GTK 4.8, which later versions reworked."""
    version = bus.read((bus_name, bus.DESKTOP[1]), "Application.Version")
    return int(version.split(".")[1]) < 10


def learn_kinds(addresses: list[bus.Address]) -> None:
    unknown = [address for address in addresses if address not in _is_widget]
    answers = bus.call_each(unknown, bus.ATSPI + "Accessible.GetInterfaces")
    for address, interfaces in zip(unknown, answers):
        _is_widget[address] = WIDGET_INTERFACES <= set(interfaces.get_strv())


def names_of(nodes: list["Node"]) -> list[str]:
    names = bus.read_each([node.address for node in nodes], "Accessible.Name")
    found = {node: LABEL_TWICE.sub(r"\1\2", name.get_string()) for node, name in zip(nodes, names)}
    # Newer GTK names neither a menu item nor a status label, but gives their words otherwise.
    unnamed = [node for node, name in found.items() if not name]
    for node, role in zip(unnamed, roles_of(unnamed)):
        if role.endswith("menu item"):
            found[node] = " ".join(label.text for label in node.labelled_by())
        elif role in LIVE_ROLES and bus.ATSPI + "Text" in node.interfaces:
            found[node] = node.text
    _squares.update(node.address for node, name in found.items()
                    if _roles.get(node.address) == "table cell" and SQUARE_NAME.match(name))
    return list(found.values())


def roles_of(nodes: list["Node"]) -> list[str]:
    unknown = [node.address for node in nodes if node.address not in _roles]
    for address, answer in zip(unknown, bus.call_each(unknown, bus.ATSPI + "Accessible.GetRole")):
        code = answer.get_uint32()
        role = "switch" if code == SWITCH else str(Atspi.role_get_name(code))
        _roles[address] = SAME_ROLES.get(role, role)
    return [_roles[node.address] for node in nodes]


def children_of(nodes: list["Node"]) -> list[list[bus.Address]]:
    roles_of(nodes)
    holders = [node.address for node in nodes if not node.is_leaf]
    learn_kinds(holders)
    families = dict(zip(holders, bus.children_of_each(holders)))
    return [families.get(node.address, []) for node in nodes]


def read_all(nodes: list["Node"], read: Callable[[list["Node"]], list[T]],
             steady: bool) -> list[tuple["Node", T]]:
    """Unless the window must be steady, this leaves out the widgets that have gone meanwhile."""
    try:
        return list(zip(nodes, read(nodes)))
    except bus.Unanswered as error:
        left = [node for node in nodes if node.address not in error.addresses]
        if steady or len(left) == len(nodes):
            raise
    return read_all(left, read, steady)


def name_matches(name: str, wanted: Name) -> bool:
    return bool(wanted.search(name)) if isinstance(wanted, re.Pattern) else wanted in (None, name)


def popovers_among(nodes: list["Node"]) -> list["Node"]:
    """No role marks a popover. It is known by the box that it holds, or else by an action."""
    addresses = [node.address for node in nodes
                 if node.address not in _is_popover and node.is_widget]
    if addresses and is_old_toolkit(addresses[0][0]):
        firsts = {address: family[0] for address, family
                  in zip(addresses, bus.children_of_each(addresses)) if family}
        for address, name in zip(firsts, bus.read_each(list(firsts.values()), "Accessible.Name")):
            _is_popover[address] = name.get_string() == "GtkPopoverContent"
    else:
        for address, actions in zip(addresses,
                                    bus.call_each(addresses, bus.ATSPI + "Action.GetActions")):
            _is_popover[address] = any(name == "default.activate" for name, *_ in actions)
    return [node for node in nodes if _is_popover.get(node.address)]


class Node:
    """A widget as a screen reader has it. Whatever can change is read afresh."""

    def __init__(self, address: bus.Address, parent: "Node | None" = None) -> None:
        self.address = address
        self.parent = parent

    def __repr__(self) -> str:
        return f"{self.role} {self.name!r}"

    @property
    def name(self) -> str:
        return names_of([self])[0]

    @property
    def description(self) -> str:
        return str(bus.read(self.address, "Accessible.Description"))

    @property
    def role(self) -> str:
        """Such as "push button", "label", "menu item", "list item" or "text"."""
        return _roles.get(self.address) or roles_of([self])[0]

    @property
    def text(self) -> str:
        """What an entry or a label holds."""
        length = bus.read(self.address, "Text.CharacterCount")
        return str(bus.call(self.address, "Text.GetText", "ii", 0, length))

    @property
    def value(self) -> float:
        return float(bus.read(self.address, "Value.CurrentValue"))

    @property
    def states(self) -> set[str]:
        """Such as "sensitive", "focused", "checked", "pressed" and "selected"."""
        bits = bus.call(self.address, "Accessible.GetState")[0]
        return {Atspi.StateType(bit).value_nick for bit in range(32) if bits >> bit & 1}

    @property
    def sensitive(self) -> bool:
        return all("sensitive" in node.states for node in (self, *self.ancestors())
                   if node.parent is not None)

    @property
    def interfaces(self) -> list[str]:
        return list(bus.call(self.address, "Accessible.GetInterfaces"))

    @property
    def is_widget(self) -> bool:
        if self.address not in _is_widget:
            learn_kinds([self.address])
        return _is_widget[self.address]

    @property
    def box(self) -> Box | None:
        """Without its padding, in its window's coordinates. A stack's page has none."""
        if not self.is_widget:
            return None
        return Box(*bus.call(self.address, "Component.GetExtents", "u", WINDOW_COORDINATES))

    @property
    def is_shown(self) -> bool:
        """A widget out of sight holds no point in GTK 4.8, and has no size with true-bounds.c.

        The state "showing" is no help: newer GTK leaves it on all that is inside a hidden widget.
        """
        box = self.box
        if box is None or box.width <= 0 or box.height <= 0:
            return False
        return not is_old_toolkit(self.address[0]) or bool(
            bus.call(self.address, "Component.Contains", "iiu", *box.centre, WINDOW_COORDINATES))

    @property
    def has_surface(self) -> bool:
        """Whether it is a window or a popover."""
        is_window = self.parent is not None and self.parent.parent is None
        return is_window or bool(popovers_among([self]))

    @property
    def is_leaf(self) -> bool:
        return self.address in _squares or self.role in LEAF_ROLES

    @property
    def is_square(self) -> bool:
        return bool(SQUARE_NAME.match(self.name)) and self.role == "table cell"

    def children(self) -> list["Node"]:
        return [Node(address, self) for address in bus.children_of_each([self.address])[0]]

    def labelled_by(self) -> list["Node"]:
        relations = dict(bus.call(self.address, "Accessible.GetRelationSet"))
        return [Node(address) for address in relations.get(int(Atspi.RelationType.LABELLED_BY), [])]

    def ancestors(self) -> Iterator["Node"]:
        if self.parent is not None:
            yield self.parent
            yield from self.parent.ancestors()

    def walk(self, steady: bool = True) -> list["Node"]:
        """The descendants in reading order, but for the pages of stacks that are not shown."""
        families: dict[Node, list[Node]] = {}
        level = [self]
        while level:
            for node, family in read_all(level, children_of, steady):
                is_page = bool(family) and node.parent is not None and not node.is_widget
                children = (Node(address, node) for address in family)
                families[node] = [child for child in children if not is_page or child.is_shown]
            level = [child for node in level for child in families.get(node, [])]

        def descend(node: Node) -> Iterator[Node]:
            for child in families.get(node, []):
                if child in families:
                    yield child
                    yield from descend(child)

        return list(descend(self))

    def named(self) -> list[tuple[str, "Node"]]:
        nodes = self.walk()
        return list(zip(names_of(nodes), nodes))

    def search(self, name: Name = None, role: str | None = None,
               steady: bool = True) -> Iterator["Node"]:
        """The descendants on show with that whole name, or one in which a pattern is found.

        Squares come last, and are read only if the search gets that far.
        """
        nodes = [node for node in self.walk(steady) if role in (None, _roles[node.address])]
        for group in ([node for node in nodes if node.address not in _squares],
                      [node for node in nodes if node.address in _squares]):
            yield from (node for node, found in read_all(group, names_of, steady)
                        if name_matches(found, name) and node.is_shown)

    def popovers(self) -> list["Node"]:
        """Those on show among the descendants."""
        holders = [node for node in self.walk() if not node.is_leaf]
        return [node for node in popovers_among(holders) if node.is_shown]

    def find_focus(self) -> "Node | None":
        nodes = self.walk()
        states = bus.call_each([node.address for node in nodes], bus.ATSPI + "Accessible.GetState")
        return next((node for node, words in zip(nodes, states)
                     if words.get_child_value(0).get_uint32() >> Atspi.StateType.FOCUSED & 1), None)

    def labels(self) -> list[str]:
        return [node.name for node in self.search(role="label")]

    def outline(self) -> str:
        """The named widgets on show, one a line, for finding out what to ask for."""
        return "\n".join(f"{' ' * sum(1 for _ in node.ancestors())}{node} {tuple(node.box or ())}"
                         for node in self.search(re.compile("."), steady=False)
                         if not node.is_square)
