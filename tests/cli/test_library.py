"""The library's boundary: what it exports, and that no call from Python can crash it."""
import faulthandler
import itertools
import os
import random
import subprocess
import tempfile
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import gi

gi.require_version("Rith", "1")
from gi.repository import Gio, GLib, GObject, Rith  # noqa: E402

MODEL = Path(os.environ["RITH_BUILD_DIR"]) / "src" / "model"
EXAMPLES = Path(__file__).resolve().parents[1] / "data" / "examples"
C, GLIB = (f"{{http://www.gtk.org/introspection/{name}/1.0}}" for name in ("c", "glib"))
[NAMESPACE] = ElementTree.parse(MODEL / "Rith-1.gir").findall("{*}namespace")
TYPES = {node.attrib["name"]: node for node in NAMESPACE
         if node.tag.endswith(("}class", "}record")) and GLIB + "get-type" in node.attrib}
ENUMS = {node.attrib["name"] for node in NAMESPACE if node.find("{*}member") is not None}
TEXTS = ["", "c4", "c4-c5", "siege", "off", "modern", "2024-12-31", " a\\\n[Game]\r{(=#\t"]

faulthandler.enable()


class OwnDocument(Rith.Document):  # type: ignore[misc]
    """The type is abstract, so this is as bare as it gets."""


def load(name: str) -> Any:
    return Rith.Game.load(Gio.File.new_for_path(str(EXAMPLES / f"{name}.rith")))


def won() -> Any:
    return load("magna-prisoners")


def begun() -> Any:
    game = Rith.Game.new(Rith.Variant.find_built_in("captives"), None)
    for _ in range(3):
        game.play_notation(game.list_moves()[0])
    game.undo()
    game.add_notation(game.get_root(), "c4-c5")
    return game


def nodes_of(owner: Any) -> list[Any]:
    nodes = [(owner if isinstance(owner, Rith.Game) else owner.get_game()).get_root()]
    for node in nodes:
        nodes += map(node.get_child, range(node.get_n_children()))
    return nodes


def showing(game: Any, index: int) -> Any:
    session = Rith.Session()
    session.open(game, None)
    session.show(nodes_of(game)[index])
    return session


def take_any_step(dice: random.Random, session: Any, node: Any) -> None:
    game = session.get_game()
    layout = Rith.Layout.new(None, session.get_position(), True)
    move = dice.choice(Rith.Game.new(game.get_variant(), layout).list_moves()[:3])
    steps: list[Callable[[], object]] = [
        session.undo, session.redo, session.back_to_game, session.make_main_line,
        session.delete_line, game.undo, game.redo,
        *[lambda: session.show(node), lambda: session.play_notation(move)] * 3,
        lambda: game.play_notation(move), lambda: game.add_notation(node, move),
        lambda: game.remove_line(node), lambda: game.set_main_line(node),
        lambda: game.set_current(node.get_number()), lambda: game.set_note(node, "A note"),
        lambda: game.declare_end(Rith.Ending.AGREEMENT),
    ]
    dice.choice(steps)()


def survey(game: Any) -> Any:
    progressions = Rith.Progressions.new(Rith.Side.WHITE)
    progressions.update(game.get_rules(), game.get_position(), not game.is_over())
    return progressions


def report() -> Any:
    return load("ambush-sum").get_turn(1).get_report()


def pyramid() -> Any:
    return begun().get_position().get_piece("g2")


# Beside the bare one, what else of each type is tried.
SAMPLES: dict[str, list[Callable[[], Any]]] = {
    "Capture": [lambda: report().get_capture(0)],
    "Document": [won, Rith.Variant, Rith.Layout],
    "Game": [won, begun],
    "Harmony": [lambda: won().get_outcome().harmony],
    "Layout": [lambda: Rith.Layout.find_built_in("teaching")],
    "Move": [lambda: report().move],
    "Node": [lambda: won().get_root(), lambda: begun().get_node(2)],
    "Outcome": [lambda: won().get_outcome(), lambda: load("bonis").get_outcome()],
    "Piece": [pyramid],
    "Position": [lambda: won().get_position(), lambda: begun().get_position()],
    "Progression": [lambda: survey(won()).get_held()[0]],
    "Progressions": [lambda: survey(won())],
    "Report": [report],
    "Review": [lambda: Rith.Review.new(won())],
    "Rules": [lambda: load("bonis").get_rules()],
    "Session": [lambda: showing(won(), 0), lambda: showing(won(), 1), lambda: showing(begun(), 2)],
    "Threat": [lambda: report().get_capture(0).threat],
    "Tray": [lambda: won().get_tray(Rith.Side.WHITE)],
    "TrayItem": [lambda: won().get_tray(Rith.Side.WHITE)[0]],
    "Turn": [lambda: won().get_turn(1)],
    "Variant": [Rith.Variant.get_standard],
    "VictoryProgress": [lambda: survey(load("bonis")).get_goals()[0]],
}


def makers(name: str) -> list[Callable[[], Any]]:
    return [OwnDocument if name == "Document" else getattr(Rith, name), *SAMPLES.get(name, [])]


def type_name(node: Element) -> str:
    [kind] = node.findall("{*}type")
    return kind.attrib["name"]


def python_name(node: Element) -> str:
    name = node.attrib["name"].replace("-", "_")
    return name + "_" if name == "from" else name


def parameters(function: Element) -> list[Element]:
    return function.findall("{*}parameters/{*}parameter")


class Exports(unittest.TestCase):
    def test_they_are_few_and_the_typelib_has_just_them(self) -> None:
        listing = subprocess.check_output(
            ["nm", "-D", "--defined-only", MODEL / "librithmomachia.so"], text=True)
        exported = {line.split()[-1] for line in listing.splitlines()}
        described = {node.get(C + "identifier") or node.get(GLIB + "get-type")
                     for node in NAMESPACE.iter() if not node.tag.endswith("}member")}
        self.assertEqual(exported, described - {None})
        self.assertLessEqual(len(exported), 300)

    def test_bindings_can_use_all_of_them(self) -> None:
        unusable = NAMESPACE.findall(".//*[@introspectable='0']")
        self.assertEqual([node.attrib for node in unusable], [])


class Sweep(unittest.TestCase):
    """A call may refuse, with an error or a critical warning. It may not crash, or leave a
    document that cannot be read back."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.complaints: list[str] = []
        levels = GLib.LogLevelFlags.LEVEL_CRITICAL | GLib.LogLevelFlags.LEVEL_WARNING
        for domain in "Rith", "GLib", "GLib-GObject", "GLib-GIO":
            handler = GLib.log_set_handler(
                domain, levels, lambda _, level, text: self.complaints.append(text))
            self.addCleanup(GLib.log_remove_handler, domain, handler)

    def values(self, node: Element, owner: Any) -> list[Any]:
        name = type_name(node)
        if name in ENUMS:
            enum = getattr(Rith, name)
            return [getattr(enum, member) for member in dir(enum) if member.isupper()]
        if name in TYPES:
            own = nodes_of(owner) if name == "Node" else []
            return own + [make() for make in makers(name)] + [None] * ("nullable" in node.attrib)
        cancelled = Gio.Cancellable()
        cancelled.cancel()
        plain: dict[str, list[Any]] = {
            "utf8": TEXTS, "gboolean": [False, True], "guint": [0, 1, 2, 5, 6, GLib.MAXUINT],
            "gssize": [-1, 0, 1000], "Square": [0, 127, 128, 255], "gpointer": [None],
            "Gio.File": [Gio.File.new_for_path(str(self.folder / path)) for path in ("a", "b/c")],
            "Gio.Cancellable": [cancelled], "Gio.AsyncReadyCallback": [lambda *_: None],
            "Gio.AsyncResult": [Gio.Task()],
        }
        return plain[name]

    def assert_whole(self, thing: Any) -> None:
        if isinstance(thing, (Rith.Game, Rith.Variant, Rith.Layout)):
            self.assertIsInstance(Rith.Document.new_from_text(thing.to_text(), -1), type(thing))

    def call(self, owner: Any, function: Element) -> None:
        with self.subTest(function.get(C + "identifier")):
            choices = [self.values(node, owner) for node in parameters(function)]
            for arguments in itertools.product(*choices):
                try:
                    result = getattr(owner, python_name(function))(*arguments)
                except GLib.Error:
                    result = None
                self.assert_whole(owner)
                self.assert_whole(result)
        while GLib.MainContext.default().iteration(False):
            pass

    def each(self, tag: str) -> Iterator[tuple[Any, Element]]:
        """Each member of each type, with each sample of that type made anew."""
        for name, node in TYPES.items():
            for member, make in itertools.product(node.findall("{*}" + tag), makers(name)):
                yield make(), member

    def test_every_function_and_constructor(self) -> None:
        for function in NAMESPACE.findall("{*}function"):
            self.call(Rith, function)
        for name, node in TYPES.items():
            for function in node.findall("{*}function") + node.findall("{*}constructor"):
                self.call(getattr(Rith, name), function)

    def test_every_method(self) -> None:
        for thing, method in self.each("method"):
            self.call(thing, method)

    def test_a_method_without_arguments_has_nothing_to_refuse(self) -> None:
        for thing, method in self.each("method"):
            needs_side_line = method.get("name") in ("make_main_line", "delete_line")
            if not (parameters(method) or needs_side_line or isinstance(thing, OwnDocument)):
                self.call(thing, method)
        self.assertEqual(self.complaints, [])

    def test_every_property_can_be_read(self) -> None:
        for thing, member in self.each("property"):
            if member.get("readable") != "0":
                thing.get_property(member.attrib["name"])
        self.assertEqual(self.complaints, [])

    def test_every_property_with_any_value(self) -> None:
        for thing, member in self.each("property"):
            for value in self.values(member, thing) if member.get("writable") else []:
                if member.get("construct-only"):
                    thing = type(thing)(**{python_name(member): value})
                else:
                    thing.set_property(member.attrib["name"], value)
                self.assert_whole(thing)

    def test_a_game_that_is_changed_behind_its_session(self) -> None:
        for seed in range(20):
            dice, session = random.Random(seed), showing(begun(), 0)
            game, nodes = session.get_game(), []
            for _ in range(80):
                # The nodes of removed lines stay among them.
                nodes += [node for node in nodes_of(game) if node not in nodes]
                try:
                    take_any_step(dice, session, dice.choice(nodes))
                except GLib.Error:
                    pass
                self.assertIn(session.get_node(), nodes_of(game), f"seed {seed}")
                self.assert_whole(game)

    def test_any_position_under_any_rules(self) -> None:
        for path in sorted(EXAMPLES.glob("*.rith")):
            if "illegal-last-move" in path.read_text(encoding="utf-8"):
                continue
            position = load(path.stem).get_position()
            layout = Rith.Layout.new(None, position, True)
            self.assert_whole(layout)
            for variant in Rith.Variant.list_built_in():
                Rith.Progressions().update(variant.get_rules(), position, True)
                self.assert_whole(Rith.Variant.new(None, variant.get_rules(), position))
                self.assert_whole(Rith.Game.new(variant, layout))
        self.assertEqual(self.complaints, [])

    def test_every_field_of_a_struct_can_be_read_and_none_written(self) -> None:
        for thing, field in self.each("field"):
            if not isinstance(thing, GObject.Object):
                value = getattr(thing, python_name(field))
                with self.assertRaises(RuntimeError):
                    setattr(thing, python_name(field), value)
