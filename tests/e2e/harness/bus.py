"""The accessibility bus, spoken to directly.

libatspi, under pyatspi, can crash when a program that it watches is killed, and it waits for each
answer before it asks the next question.
"""
from collections.abc import Sequence
from functools import cache
from typing import Any

from gi.repository import Gio, GLib

from .waiting import TIMEOUT

# A bus name and an object path.
Address = tuple[str, str]

DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
DAEMON = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
ATSPI = "org.a11y.atspi."
CALL_OPTIONS = (None, Gio.DBusCallFlags.NONE, int(TIMEOUT * 1000), None)


class Unanswered(GLib.Error):  # type: ignore[misc]
    """As when widgets have gone since they were listed."""

    def __init__(self, errors: dict[Address, Exception]) -> None:
        super().__init__(str(next(iter(errors.values()))))
        self.addresses = set(errors)


@cache
def connection() -> Any:
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    (address,) = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                                   None, *CALL_OPTIONS)
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def call_each(addresses: Sequence[Address], method: str, types: str = "",
              *values: object) -> list[Any]:
    """Asks them all at once. `method` starts with its interface, and has one result."""
    arguments = GLib.Variant(f"({types})", values)
    results: dict[int, Any] = {}
    errors: dict[Address, Exception] = {}

    def receive(_: object, result: Any, index: int) -> None:
        try:
            results[index] = connection().call_finish(result).get_child_value(0)
        except GLib.Error as error:
            results[index] = errors[addresses[index]] = error

    for index, address in enumerate(addresses):
        connection().call(*address, *method.rsplit(".", 1), arguments, *CALL_OPTIONS,
                          receive, index)
    while len(results) < len(addresses):
        GLib.MainContext.default().iteration(True)
    if errors:
        raise Unanswered(errors)
    return [results[index] for index in range(len(addresses))]


def call(address: Address, method: str, types: str = "", *values: object) -> Any:
    return call_each([address], ATSPI + method, types, *values)[0].unpack()


def read_each(addresses: Sequence[Address], name: str) -> list[Any]:
    """A property, such as "Accessible.Name", of each."""
    values = call_each(addresses, "org.freedesktop.DBus.Properties.Get", "ss",
                       *(ATSPI + name).rsplit(".", 1))
    return [value.get_variant() for value in values]


def read(address: Address, name: str) -> Any:
    return read_each([address], name)[0].unpack()


def children_of_each(addresses: Sequence[Address]) -> list[list[Address]]:
    # Variant.unpack() would take longer than the calls do.
    def split(pair: Any) -> Address:
        return pair.get_child_value(0).get_string(), pair.get_child_value(1).get_string()

    return [[split(pairs.get_child_value(index)) for index in range(pairs.n_children())]
            for pairs in call_each(addresses, ATSPI + "Accessible.GetChildren")]


def find_application(pid: int) -> Address | None:
    for address in children_of_each([DESKTOP])[0]:
        (owner,) = call_each([DAEMON], DAEMON[0] + ".GetConnectionUnixProcessID", "s", address[0])
        if owner.unpack() == pid:
            return address
    return None
