"""rithmo print: the size and the words of its pages, as poppler reads them."""
import itertools
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["RITH_BUILD_DIR"])
EXAMPLES = Path(__file__).resolve().parents[1] / "data" / "examples"
KINDS = ("board", "pieces", "rules", "tables", "game", "worksheet")
# Newer glibc ignores LANGUAGE in C.UTF-8, but not under this name for it.
SPANISH = {"LC_ALL": "C_ES.UTF-8", "FC_LANG": "es", "LANGUAGE": "es",
           "RITH_LOCALE_DIR": str(BUILD / "po")}
STANDARD = "[Game]\n[Rules]\nvariant=standard\n"


def read(*command: object) -> str:
    return subprocess.check_output([*map(str, command)], encoding="utf-8")


class Print(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.out = self.folder / "out.pdf"

    def run_print(self, text: str, *words: object,
                  **env: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([BUILD / "src/cli/rithmo", "print", *map(str, words)], input=text,
                              capture_output=True, encoding="utf-8", check=False,
                              env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", **env})

    def pages(self, kind: str, text: str, *options: str, **env: str) -> list[str]:
        """The words of each page, with one space between."""
        result = self.run_print(text, kind, "-", self.out, *options, **env)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        pages = read("pdftotext", "-raw", self.out, "-").split("\f")[:-1]
        return [" ".join(page.split()) for page in pages]

    def assert_says(self, pages: list[str], *phrases: str) -> None:
        for phrase in phrases:
            self.assertIn(phrase.replace(" ", ""), "".join(pages).replace(" ", ""))

    def test_pages_are_of_the_paper_and_hold_no_bitmap(self) -> None:
        papers = (("A4", ["--paper=a4"]), ("letter", ["--paper", "Letter"]))
        for kind, (paper, options) in zip(KINDS, itertools.cycle(papers)):
            with self.subTest(kind=kind, paper=paper):
                count = len(self.pages(kind, STANDARD, *options))
                sizes = re.findall(r"size: .* pts \((\w+)\)",
                                   read("pdfinfo", "-l", count, self.out))
                self.assertEqual(sizes, [paper] * count)
                self.assertEqual(read("pdfimages", "-list", self.out).splitlines()[2:], [])

    def test_a_set_is_printed_with_its_own_puzzles(self) -> None:
        puzzles = EXAMPLES.parents[1] / "fuzz/seeds/document/puzzle-set"
        self.assertEqual(self.run_print("", "worksheet", puzzles, self.out).stderr, "")
        self.assert_says([read("pdftotext", "-raw", self.out, "-")],
                         "Which two numbers make 12?", "d7-d6: Assault")
        self.assertIn("not for a set",
                      self.run_print("", "worksheet", puzzles, self.out, "--count=3").stderr)

    def test_the_c_locale_has_a4(self) -> None:
        self.pages("board", STANDARD)
        self.assertIn("(A4)", read("pdfinfo", self.out))

    def test_the_board_says_how_to_join_it(self) -> None:
        self.assert_says(self.pages("board", STANDARD), "Board, sheet 3 of 3: Standard",
                         "Glue sheet 2 here", "361")

    def test_pieces_have_backs_where_they_change_sides(self) -> None:
        for prisoners, copies in (("removed", 1), ("turned", 2)):
            pages = self.pages("pieces", f"{STANDARD}prisoners={prisoners}\n")
            self.assertEqual("".join(pages).count("361"), copies)

    def test_the_rules_put_the_goal_first_and_keep_to_two_pages(self) -> None:
        pages = self.pages("rules", "[Rules]\nvariant=fulke-first\n", "--paper", "letter",
                           **SPANISH)
        self.assertEqual(len(pages), 2)
        self.assertLess(pages[0].index("gane con una armonía"), pages[0].index("El juego"))
        self.assert_says(pages, "Otros finales", "Página 2 de 2")

    def test_the_rules_leave_out_what_is_not_played_with(self) -> None:
        self.assertNotRegex(" ".join(self.pages("rules", "[Game]\n[Rules]\nvariant=duel\n")),
                            "History|Pyramid")

    def test_tables_give_harmonies_and_captures(self) -> None:
        self.assert_says(self.pages("tables", STANDARD), "Victoria magna · Harmonic (18) 2 3 6",
                         "Ambush: 72 + 289", "Assault: 3 × 12, 9 × 4, 12 × 3, 36 × 1")

    def test_a_game_has_its_arithmetic_and_its_result(self) -> None:
        self.assert_says(self.pages("game", (EXAMPLES / "bonis.rith").read_text()),
                         "The starting position", "After 1.", "White wins · De bonis")

    def test_notes_and_names_are_text_and_marked_moves_have_diagrams(self) -> None:
        pages = self.pages("game", "[Game]\nwhite=<b>Ada</b> & %s\nended=agreement\ncurrent=1\n"
                           "moves=c4-c5! {A <i>note</i> (x) \\\\ %n} (d4-d5?) c13-c12 e4-e5\n")
        self.assert_says(pages, "White: <b>Ada</b> & %s", "A <i>note</i> (x)", "%n", "Draw")
        self.assertEqual(re.findall(r"[Aa]fter (\d\. \S+)", " ".join(pages)),
                         ["1. c4-c5!", "1. d4-d5?", "3. e4-e5"])

    def test_answers_have_pages_of_their_own(self) -> None:
        pages = self.pages("worksheet", STANDARD, "--count", "3", "--grade", "2", "--seed", "9")
        self.assertEqual(len(pages), 2)
        self.assert_says(pages[:1], "Standard · Grade 2 · Sheet 9", "3. Is this progression")
        self.assertNotIn("=", pages[0])
        self.assertRegex(pages[1], r"^Answers .* 3\. \d+, \d+ and \d+ are an? \w+ progression")

    def test_bad_input_names_its_cause_and_writes_nothing(self) -> None:
        for cause, words in (
            ("“poster” is not one of: board, pieces", ["poster", "-", self.out]),
            ("--paper: “a3” is not one of: a4, letter", ["board", "-", self.out, "--paper=a3"]),
            ("are for a worksheet", ["board", "-", self.out, "--seed=2"]),
            ("--count", ["worksheet", "-", self.out, "--count=61"]),
            ("--grade", ["worksheet", "-", self.out, "--grade=0"]),
            ("must end in .pdf", ["board", "-", self.folder / "game.rith"]),
            ("No such file", ["board", "-", self.folder / "missing" / "out.pdf"]),
        ):
            with self.subTest(cause=cause):
                result = self.run_print(STANDARD, *words)
                self.assertEqual(result.returncode, 1)
                self.assertIn(cause, result.stderr)
                self.assertEqual(list(self.folder.iterdir()), [])
