"""The accessibility tree."""
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import pyatspi

from .screen import Box

Name = str | re.Pattern[str] | None

SQUARE_NAME = re.compile(r"[a-h]\d+(,|$)")


class Node:
    """A widget as a screen reader has it. Every property is read afresh."""

    def __init__(self, accessible: Any, parent: "Node | None" = None) -> None:
        self.accessible = accessible
        self.parent = parent

    def __repr__(self) -> str:
        return f"{self.role} {self.name!r}"

    @property
    def name(self) -> str:
        # GTK 4.8 says the label of a button with a mnemonic twice.
        return re.sub(r"^(.+) \1$", r"\1", self.accessible.name or "")

    @property
    def description(self) -> str:
        return str(self.accessible.description or "")

    @property
    def role(self) -> str:
        """Such as "push button", "label", "menu item", "list item" or "text"."""
        role = str(self.accessible.getRoleName())
        return "push button" if role == "button" else role

    @property
    def text(self) -> str:
        """What an entry or a label holds."""
        text = self.accessible.queryText()
        return str(text.getText(0, text.characterCount))

    @property
    def value(self) -> float:
        return float(self.accessible.queryValue().currentValue)

    @property
    def states(self) -> set[str]:
        """Such as "sensitive", "focused", "checked", "pressed" and "selected"."""
        return {pyatspi.stateToString(state) for state in self.accessible.getState().getStates()}

    @property
    def sensitive(self) -> bool:
        return all("sensitive" in node.states for node in (self, *self.ancestors())
                   if node.parent is not None)

    @property
    def box(self) -> Box | None:
        """In its window's coordinates. A stack's page has none."""
        if self.accessible.get_component_iface() is None:
            return None
        return Box(*self.accessible.queryComponent().getExtents(pyatspi.WINDOW_COORDS))

    @property
    def is_shown(self) -> bool:
        """GTK 4.8 lists widgets that are out of sight, but those hold no point."""
        box = self.box
        if box is None or box.width <= 0 or box.height <= 0:
            return False
        return bool(self.accessible.queryComponent().contains(*box.centre, pyatspi.WINDOW_COORDS))

    @property
    def is_page(self) -> bool:
        return self.parent is not None and self.accessible.get_component_iface() is None

    @property
    def has_surface(self) -> bool:
        """Whether it is a window or a popover. A popover is known by the box that it holds."""
        if self.parent is not None and self.parent.parent is None:
            return True
        return any(child.name == "GtkPopoverContent" for child in islice(self.children(), 1))

    @property
    def is_square(self) -> bool:
        return bool(SQUARE_NAME.match(self.name)) and self.role == "table cell"

    def children(self) -> Iterator["Node"]:
        for index in range(self.accessible.childCount):
            if (child := self.accessible.getChildAtIndex(index)) is not None:
                yield Node(child, self)

    def ancestors(self) -> Iterator["Node"]:
        if self.parent is not None:
            yield self.parent
            yield from self.parent.ancestors()

    def walk(self) -> Iterator["Node"]:
        """The descendants, but for the pages of stacks that are not shown."""
        is_page = self.is_page
        for child in self.children():
            if not is_page or child.is_shown:
                yield child
                yield from child.walk()

    def matches(self, name: Name, role: str | None) -> bool:
        if isinstance(name, str) and self.name != name:
            return False
        if isinstance(name, re.Pattern) and not name.search(self.name):
            return False
        return role is None or self.role == role

    def search(self, name: Name = None, role: str | None = None) -> Iterator["Node"]:
        """The descendants on show with that whole name, or one in which a pattern is found."""
        return (node for node in self.walk() if node.matches(name, role) and node.is_shown)

    def labels(self) -> list[str]:
        return [node.name for node in self.search(role="label")]

    def outline(self) -> str:
        """The named widgets on show, one a line, for finding out what to ask for."""
        return "\n".join(f"{' ' * sum(1 for _ in node.ancestors())}{node} {tuple(node.box or ())}"
                         for node in self.search(re.compile(".")) if not node.is_square)
