"""rithmo render."""
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILD, DATA

EXAMPLE = DATA / "examples" / "assault.rith"


class Render(unittest.TestCase):
    def setUp(self) -> None:
        self.out = Path(self.enterContext(tempfile.TemporaryDirectory())) / "board.png"

    def run_render(self, *words: str | Path) -> "subprocess.CompletedProcess[str]":
        env = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
        return subprocess.run([BUILD / "src" / "cli" / "rithmo", "render", *words], env=env,
                              capture_output=True, text=True, timeout=120, check=False)

    def picture(self, *options: str) -> bytes:
        result = self.run_render(*options, EXAMPLE, self.out)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return self.out.read_bytes()

    def test_each_option_changes_the_picture(self) -> None:
        options = ["--set=manuscript", "--dark", "--roman", "--flipped", "--no-coordinates",
                   "--no-marks"]
        self.assertEqual(len({self.picture(), *map(self.picture, options)}), len(options) + 1)

    def test_the_marks_of_the_move_shown_are_drawn(self) -> None:
        def picture(moves: str, *options: str) -> bytes:
            game = self.out.with_name("game.rith")
            game.write_text(f"[Rithmomachia]\nversion=2\n[Game]\nmoves={moves}\n", "utf-8")
            self.assertEqual(self.run_render(*options, game, self.out).stderr, "")
            return self.out.read_bytes()

        marked = "c4-c5 {[%cal Ga6a9]} f13-f12"
        self.assertNotEqual(picture(marked, "--at=1"), picture("c4-c5"))
        self.assertEqual(picture(marked), picture("c4-c5 f13-f12"))

    def test_upright_is_tall(self) -> None:
        width, height = struct.unpack(">II", self.picture("--upright")[16:24])
        self.assertGreater(height, width)

    def test_bad_input_is_named_and_nothing_is_written(self) -> None:
        cases: list[tuple[list[str | Path], str]] = [
            (["--set=marble", EXAMPLE, self.out], "wood, manuscript, high-contrast"),
            ([EXAMPLE, self.out.with_suffix(".jpg")], ".png, .svg or .pdf"),
            ([self.out.with_name("none.rith"), self.out], "none.rith"),
            ([EXAMPLE], "render FILE OUT"),
        ]
        for words, cause in cases:
            result = self.run_render(*words)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
        self.assertEqual(list(self.out.parent.iterdir()), [])
