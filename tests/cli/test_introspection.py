"""The model as Python sees it, through GObject introspection."""
import gc
import unittest
from pathlib import Path

import gi

gi.require_version("Rith", "1")
from gi.repository import Gio, GLib, Rith  # noqa: E402

EXAMPLES = Path(__file__).resolve().parents[1] / "data" / "examples"


class Introspection(unittest.TestCase):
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
        game = Rith.Game.load(Gio.File.new_for_path(str(EXAMPLES / "bonis.rith")))
        self.assertEqual([turn.props.captures for turn in game.props.turns], ["Encounter with 100"])
        self.assertEqual([item.get_piece().value for item in game.get_tray(Rith.Side.WHITE)],
                         [3, 5, 100])
        self.assertEqual((game.props.result, game.get_outcome().reason),
                         (Rith.Result.WHITE, Rith.Reason.BONIS))

    def test_a_report_outlives_its_game(self) -> None:
        game = Rith.Game.load(Gio.File.new_for_path(str(EXAMPLES / "ambush-sum.rith")))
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
