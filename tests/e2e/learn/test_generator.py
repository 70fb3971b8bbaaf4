"""rithmo puzzles."""
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness.program import BUILD, TESTS


def generate(*options: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([BUILD / "src" / "cli" / "rithmo", "puzzles", *options],
                          capture_output=True, encoding="utf-8", check=False)


def read_all(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


class Generator(unittest.TestCase):
    def test_it_makes_the_puzzles_that_are_shipped(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual(generate("--output", folder).returncode, 0)
            self.assertEqual(read_all(Path(folder)), read_all(TESTS.parent / "data/learn/puzzles"))

    def test_another_seed_makes_others(self) -> None:
        one, two = (generate("--only=Ambush", "--each=1", f"--seed={n}").stdout for n in (1, 2))
        self.assertIn("by=ambush", two)
        self.assertNotEqual(one, two)

    def test_bad_options_are_named(self) -> None:
        for option, cause in (("--only=chess", "“chess” is not one of"), ("--each=0", "1 to 50"),
                              ("--output=no/such/folder", "no/such/folder")):
            result = generate(option)
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
