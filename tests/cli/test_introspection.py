"""The model as Python sees it, through GObject introspection."""
import gc
import tempfile
import unittest
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gi

gi.require_version("Rith", "1")
from gi.repository import Gio, GLib, Rith  # noqa: E402

EXAMPLES = Path(__file__).resolve().parents[1] / "data" / "examples"


def load(name: str) -> Any:
    return Rith.Game.load(Gio.File.new_for_path(str(EXAMPLES / f"{name}.rith")))


def wait_for(start: Callable[..., None], *arguments: object) -> Any:
    results: list[Any] = []
    start(*arguments, None, lambda _, result: results.append(result))
    while not results:
        GLib.MainContext.default().iteration(True)
    return results[0]


class Introspection(unittest.TestCase):
    @contextmanager
    def assert_complains(self, pattern: str) -> Iterator[None]:
        logged: list[str] = []
        levels = GLib.LogLevelFlags.LEVEL_CRITICAL | GLib.LogLevelFlags.LEVEL_WARNING
        handler = GLib.log_set_handler("Rith", levels, lambda _, level, text: logged.append(text))
        yield
        GLib.log_remove_handler("Rith", handler)
        self.assertRegex("\n".join(logged), pattern)

    def test_plays_and_hears_of_moves(self) -> None:
        game = Rith.Game.new(Rith.Variant.get_standard(), None)
        heard: list[str] = []
        game.connect("moved", lambda _, turn: heard.append(turn.props.notation))
        self.assertEqual(len(game.list_moves()), 12)
        game.play_notation("c4-c5")
        self.assertEqual(heard, ["c4-c5"])
        self.assertEqual(game.props.side_to_move, Rith.Side.BLACK)
        game.undo()
        self.assertTrue(game.props.can_redo)

    def test_loads_a_game_with_its_captures_and_result(self) -> None:
        game = load("bonis")
        self.assertEqual([turn.props.captures for turn in game.props.turns], ["Encounter with 100"])
        self.assertEqual([item.get_piece().value for item in game.get_tray(Rith.Side.WHITE)],
                         [3, 5, 100])
        self.assertEqual((game.props.result, game.get_outcome().reason),
                         (Rith.Result.WHITE, Rith.Reason.BONIS))

    def test_a_report_outlives_its_game(self) -> None:
        game = load("ambush-sum")
        report = game.get_turn(1).get_report()
        del game
        gc.collect()
        capture = report.get_capture(0)
        self.assertEqual((capture.threat.kind, capture.threat.struck),
                         (Rith.CaptureKind.AMBUSH, 12))

    def test_a_refusal_is_an_exception(self) -> None:
        with self.assertRaisesRegex(GLib.Error, "Circles move exactly 1 square"):
            Rith.Game.new(Rith.Variant.get_standard(), None).play_notation("c4-c6")

    def test_variants_are_a_list_and_go_through_text(self) -> None:
        variants = {variant.props.id: variant for variant in Rith.Variant.list_built_in()}
        text = variants["modern"].with_option("siege", "off").to_text()
        variant = Rith.Document.new_from_text(text, -1)
        self.assertEqual(variant.dup_option("siege"), "off")
        self.assertTrue(variant.get_rules().flights)

    def test_a_variant_lists_its_options(self) -> None:
        variant = Rith.Variant.get_standard()
        options = {key: variant.dup_option(key) for key in Rith.Variant.list_options()}
        written = variant.to_text().partition("variant=standard\n")[2].partition("\n\n")[0]
        self.assertEqual([f"{key}={value}" for key, value in options.items()], written.splitlines())

    def test_says_what_stands_on_a_square(self) -> None:
        position = Rith.Game().get_position()
        pyramid = position.get_piece("g2")
        self.assertEqual((pyramid.side, pyramid.shape, pyramid.value, pyramid.to_string()),
                         (Rith.Side.WHITE, Rith.Shape.PYRAMID, 91, "P91"))
        self.assertEqual([face.value for face in pyramid.list_faces()], [1, 4, 9, 16, 25, 36])
        self.assertIsNone(position.get_piece("d8"))
        with self.assertRaisesRegex(GLib.Error, "Name a square"):
            position.get_piece("i1")

    def test_lists_a_hand(self) -> None:
        hand = load("magna-prisoners").get_position().list_hand(Rith.Side.WHITE)
        self.assertEqual([piece.to_string() for piece in hand], ["C81*", "T90*", "T100*"])

    def test_reads_the_parts_of_a_capture(self) -> None:
        report = load("ambush-sum").get_turn(1).props.report
        [capture] = report.list_captures()
        threat = capture.threat
        self.assertEqual((threat.operation, dict(zip(threat.list_agents(), threat.operands))),
                         (Rith.Operation.SUM, {"c6": 4, "e6": 8}))
        self.assertEqual((capture.fate, capture.victim.describe(), capture.taken.value),
                         (Rith.Fate.TAKEN, "black triangle 12", 12))
        self.assertEqual(list(map(Rith.square_name, [report.move.from_, capture.taken_from])),
                         ["e5", "d6"])

    def test_fields_that_follow_hidden_ones_are_in_their_place(self) -> None:
        outcome = load("magna-prisoners").get_outcome()
        self.assertEqual((outcome.tally.count, outcome.tally.sum, outcome.harmony.values[:3]),
                         (3, 271, [81, 90, 100]))

    def test_walks_the_tree(self) -> None:
        def walk(node: Any) -> dict[str, Any]:
            children = map(node.get_child, range(node.get_n_children()))
            return {child.get_turn().props.notation: walk(child) for child in children}

        game = Rith.Game()
        game.play_notation("c4-c5")
        side_line = game.add_notation(game.get_root(), "d4-d5")
        reply = game.add_notation(side_line, "c13-c12")
        game.set_note(reply, "Too slow")
        self.assertEqual(walk(game.get_root()), {"c4-c5": {}, "d4-d5": {"c13-c12": {}}})
        self.assertEqual((reply.get_parent(), reply.get_note(), game.is_main(reply)),
                         (side_line, "Too slow", False))

    def test_a_layout_is_saved_and_loaded(self) -> None:
        layout = Rith.Layout.new_from_position_text("1=wC2 . . . . . . bT9")
        file = Gio.File.new_for_path(self.enterContext(tempfile.TemporaryDirectory()) + "/a.rith")
        layout.save(file)
        self.assertEqual(Rith.Document.load(file).get_position().get_piece("h1").value, 9)

    def test_progressions(self) -> None:
        game = load("bonis")
        progressions = Rith.Progressions.new(Rith.Side.WHITE)
        progressions.update(game.get_rules(), game.get_position(), False)
        self.assertEqual([(goal.get_victory(), goal.get_fraction())
                          for goal in progressions.get_goals()], [(Rith.Reason.BONIS, 1)])
        self.assertEqual(list(progressions.get_near()), [])

    def test_the_computer_finds_a_win(self) -> None:
        game, computer = load("magna-prisoners"), Rith.Computer()
        game.undo()
        hint = computer.hint_finish(wait_for(computer.hint_async, game))
        self.assertEqual(hint.get_move().to_string(), "c3-c6")
        game.play(computer.choose_finish(wait_for(computer.choose_async, game, 3)))
        self.assertEqual(game.props.result, Rith.Result.WHITE)

    def test_a_review(self) -> None:
        review = Rith.Review.new(load("magna-prisoners"))
        review.run_finish(wait_for(review.run_async))
        self.assertEqual((review.get_verdict(1).get_kind(), review.get_advantage(1)),
                         (Rith.VerdictKind.SOUND, 1))

    def test_what_a_constructor_leaves_out_is_standard(self) -> None:
        standard = Rith.Variant.get_standard()
        modern = Rith.Variant.find_built_in("modern")
        nameless = Rith.Variant.new(None, standard.props.rules, standard.props.start)
        self.assertEqual(Rith.Variant().to_text(), nameless.to_text())
        self.assertTrue(Rith.Variant(rules=modern.props.rules).get_rules().flights)
        self.assertEqual(Rith.Game().list_moves(), Rith.Game.new(standard, None).list_moves())

    def test_what_is_built_in_cannot_be_changed(self) -> None:
        for kind in Rith.Variant, Rith.Layout:
            document = kind.find_built_in("standard")
            before = document.to_text()
            for name in "name", "description":
                with self.assert_complains("is_frozen"):
                    document.set_property(name, "Mine")
            self.assertEqual(document.to_text(), before)

    def test_no_list_can_be_changed(self) -> None:
        for model in (Rith.Variant.list_built_in(), Rith.Layout.list_built_in(),
                      load("bonis").props.turns, load("bonis").get_turns()):
            self.assertGreater(len(model), 0)
            self.assertNotIsInstance(model, Gio.ListStore)

    def test_the_list_of_turns_tells_of_a_change(self) -> None:
        game = Rith.Game()
        heard: list[tuple[int, ...]] = []
        game.props.turns.connect("items-changed", lambda _, *change: heard.append(change))
        game.play_notation("c4-c5")
        self.assertEqual(heard, [(0, 0, 1)])

    def test_a_date_that_a_file_could_not_hold_is_refused(self) -> None:
        game = Rith.Game(date="2024-12-31")
        with self.assertRaisesRegex(GLib.Error, "is not a date"):
            game.set_date("yesterday")
        with self.assert_complains("is not a date"):
            game.props.date = "yesterday"
        self.assertEqual(game.props.date, "2024-12-31")
