"""The scripting examples of docs/, run as their page shows them."""
import contextlib
import doctest
import io
import subprocess
import sys
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
EXAMPLE = "docs/list_game.py"
PAGE = SOURCE / "docs" / "user" / "scripting.md"


def run(file: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([sys.executable, EXAMPLE, file], cwd=SOURCE, capture_output=True,
                          encoding="utf-8", timeout=300, check=False)


class Example(unittest.TestCase):
    def test_it_prints_what_the_page_says(self) -> None:
        page = PAGE.read_text(encoding="utf-8")
        file, *shown = page.partition(f"$ {EXAMPLE} ")[2].partition("```")[0].splitlines()
        result = run(file)
        self.assertEqual((result.stdout.splitlines(), result.stderr), (shown, ""))
        self.assertEqual(len(shown), 2)

    def test_a_bad_file_gets_a_message(self) -> None:
        result = run("tests/data/examples/move-blocked.rith")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Blocked at c5", result.stderr)

    def test_the_sessions_on_the_page(self) -> None:
        with contextlib.chdir(SOURCE), contextlib.redirect_stdout(io.StringIO()) as report:
            failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
        self.assertEqual(failed, 0, report.getvalue())
        self.assertGreater(tried, 0)
