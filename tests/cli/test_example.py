"""The scripting example of docs/, run as its page shows it."""
import subprocess
import sys
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
EXAMPLE = "docs/list_game.py"


def run(file: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([sys.executable, EXAMPLE, file], cwd=SOURCE, capture_output=True,
                          encoding="utf-8", timeout=300, check=False)


class Example(unittest.TestCase):
    def test_it_prints_what_the_page_says(self) -> None:
        page = (SOURCE / "docs" / "user" / "scripting.md").read_text(encoding="utf-8")
        file, *shown = page.partition(f"$ {EXAMPLE} ")[2].partition("```")[0].splitlines()
        result = run(file)
        self.assertEqual((result.stdout.splitlines(), result.stderr), (shown, ""))
        self.assertEqual(len(shown), 2)

    def test_a_bad_file_gets_a_message(self) -> None:
        result = run("tests/data/examples/move-blocked.rith")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Blocked at c5", result.stderr)
