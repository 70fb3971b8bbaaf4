"""The accessibility tree."""
import re
from collections.abc import Iterator

import gi

from . import bus
from .screen import Box

# Only for the names of roles and states.
gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

Name = str | re.Pattern[str] | None

SQUARE_NAME = re.compile(r"[a-h]\d+(,|$)")
# GTK 4.8 names a button with a mnemonic twice over: "_New Game New Game".
LABEL_TWICE = re.compile(r"^(?!\d)([^_]*)_?([^_]+) \1\2$")
WINDOW_COORDINATES = int(Atspi.CoordType.WINDOW)

# Whether each object is a widget, which never changes. The pages of a stack are not.
_is_widget: dict[bus.Address, bool] = {}


def learn_kinds(addresses: list[bus.Address]) -> None:
    unknown = [address for address in addresses if address not in _is_widget]
    answers = bus.call_each(unknown, bus.ATSPI + "Accessible.GetInterfaces")
    for address, interfaces in zip(unknown, answers):
        _is_widget[address] = bus.ATSPI + "Component" in interfaces.get_strv()


def names_of(nodes: list["Node"]) -> list[str]:
    names = bus.read_each([node.address for node in nodes], "Accessible.Name")
    return [LABEL_TWICE.sub(r"\1\2", name.get_string()) for name in names]


def name_matches(name: str, wanted: Name) -> bool:
    return bool(wanted.search(name)) if isinstance(wanted, re.Pattern) else wanted in (None, name)


class Node:
    """A widget as a screen reader has it. Every property is read afresh."""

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
        role = str(Atspi.role_get_name(bus.call(self.address, "Accessible.GetRole")))
        return "push button" if role == "button" else role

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
    def box(self) -> Box | None:
        """In its window's coordinates. A stack's page has none."""
        learn_kinds([self.address])
        if not _is_widget[self.address]:
            return None
        return Box(*bus.call(self.address, "Component.GetExtents", "u", WINDOW_COORDINATES))

    @property
    def is_shown(self) -> bool:
        """GTK 4.8 lists widgets that are out of sight, but those hold no point."""
        box = self.box
        if box is None or box.width <= 0 or box.height <= 0:
            return False
        return bool(bus.call(self.address, "Component.Contains", "iiu", *box.centre,
                             WINDOW_COORDINATES))

    @property
    def has_surface(self) -> bool:
        """Whether it is a window or a popover. A popover is known by the box that it holds."""
        if self.parent is not None and self.parent.parent is None:
            return True
        return names_of(self.children()[:1]) == ["GtkPopoverContent"]

    @property
    def is_square(self) -> bool:
        return bool(SQUARE_NAME.match(self.name)) and self.role == "table cell"

    def children(self) -> list["Node"]:
        return [Node(address, self) for address in bus.children_of_each([self.address])[0]]

    def ancestors(self) -> Iterator["Node"]:
        if self.parent is not None:
            yield self.parent
            yield from self.parent.ancestors()

    def walk(self) -> list["Node"]:
        """The descendants in reading order, but for the pages of stacks that are not shown."""
        families: dict[Node, list[Node]] = {}
        level = [self]
        while level:
            addresses = [node.address for node in level]
            learn_kinds(addresses)
            for node, family in zip(level, bus.children_of_each(addresses)):
                is_page = node.parent is not None and not _is_widget[node.address]
                children = (Node(address, node) for address in family)
                families[node] = [child for child in children if not is_page or child.is_shown]
            level = [child for node in level for child in families[node]]

        def descend(node: Node) -> Iterator[Node]:
            for child in families[node]:
                yield child
                yield from descend(child)

        return list(descend(self))

    def named(self) -> list[tuple[str, "Node"]]:
        nodes = self.walk()
        return list(zip(names_of(nodes), nodes))

    def search(self, name: Name = None, role: str | None = None) -> Iterator["Node"]:
        """The descendants on show with that whole name, or one in which a pattern is found."""
        return (node for found, node in self.named()
                if name_matches(found, name) and (role is None or node.role == role)
                and node.is_shown)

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
                         for node in self.search(re.compile(".")) if not node.is_square)
