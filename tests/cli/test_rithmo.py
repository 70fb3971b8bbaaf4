"""rithmo's commands on the rules: what they print, and how they fail."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

RITHMO = Path(os.environ["RITH_BUILD_DIR"], "src", "cli", "rithmo")
DATA = Path(__file__).resolve().parents[1] / "data"
EXAMPLES = DATA / "examples"

ASSAULT = "[Position]\n9=. . bT12 . . . . .\n5=. . . bC7 . . . .\n4=. . wC4 bC3 . . . .\n"


def run(*words: object, piped: str = "") -> "subprocess.CompletedProcess[str]":
    env = {"LC_ALL": "C.UTF-8", "G_DEBUG": "fatal-warnings"}
    return subprocess.run([RITHMO, *map(str, words)], capture_output=True, encoding="utf-8",
                          input=piped, env=env, timeout=500, check=False)


class RithmoTest(unittest.TestCase):
    def file(self, text: str, encoding: str = "utf-8") -> Path:
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "mi año.rith")
        path.write_text(text, encoding=encoding)
        return path

    def lines(self, *words: object) -> list[str]:
        result = run(*words)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout.splitlines()

    def assert_fails(self, cause: str, *words: object) -> None:
        result = run(*words)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertIn(cause, result.stderr)


class Moves(RithmoTest):
    def test_says_what_each_move_captures_and_why(self) -> None:
        self.assertCountEqual(self.lines("moves", self.file(ASSAULT)), [
            "c4-c5  captures T12 on c9: Assault 4 × 3 = 12",
            "c4-d4  captures C3 on d4: Encounter with 3",
            "c4-c3",
            "c4-b4",
        ])

    def test_lists_none_once_the_game_is_over(self) -> None:
        self.assertEqual(self.lines("moves", EXAMPLES / "bonis.rith"), [])
        self.assertEqual(self.lines("moves", self.file("[Game]\nended=agreement")), [])


class Show(RithmoTest):
    def test_prints_the_position_reached(self) -> None:
        self.assertEqual(self.lines("show", self.file(ASSAULT + "[Game]\nmoves=c4-c5")), [
            "[Position]", "turn=black", "5=. . wC4 bC7 . . . .", "4=. . . bC3 . . . .",
            "white-hand=T12*", "", "[Status]", "result=ongoing",
        ])

    def test_reads_its_own_output(self) -> None:
        shown = run("show", self.file(ASSAULT + "[Game]\nmoves=c4-c5")).stdout
        self.assertEqual(run("show", "-", piped=shown).stdout, shown)

    def test_gives_the_reason_once_over(self) -> None:
        self.assertEqual(self.lines("show", EXAMPLES / "bonis.rith")[-2:],
                         ["result=white", "reason=bonis"])
        self.assertEqual(self.lines("show", EXAMPLES / "repetition.rith")[-2:],
                         ["result=draw", "reason=repetition"])
        self.assertEqual(self.lines("show", self.file("[Game]\nended=white-resigned"))[-2:],
                         ["result=black", "reason=resignation"])


class WhichPosition(RithmoTest):
    UNDONE = "[Game]\nmoves=c4-c5 f13-f12 (b14-b11) a3-a6\ncurrent=1"

    def answers(self, text: str, *options: object) -> list[object]:
        path = self.file(text)
        picture = path.with_name("board.png")
        self.lines("render", path, picture, *options)
        match = run("match", path, "--games", 1, "--opening", 0, "--first", "random", *options)
        return [self.lines("show", path, *options), self.lines("moves", path, *options),
                self.lines("perft", path, 3, *options),
                self.lines("best", path, "--depth", 2, *options), picture.read_bytes(),
                match.stdout]

    def test_it_is_the_one_at_current_as_in_the_window(self) -> None:
        self.assertEqual(self.answers(self.UNDONE), self.answers("[Game]\nmoves=c4-c5"))

    def test_at_names_another(self) -> None:
        for at, moves in (0, ""), (2, "c4-c5 f13-f12"), ("end", "c4-c5 f13-f12 a3-a6"):
            with self.subTest(at):
                self.assertEqual(self.answers(self.UNDONE, "--at", at),
                                 self.answers(f"[Game]\nmoves={moves}"))

    def test_a_declared_end_comes_after_the_last_move(self) -> None:
        path = self.file(self.UNDONE + "\nended=agreement")
        self.assertEqual(self.lines("show", path)[-1], "result=ongoing")
        self.assertEqual(self.lines("show", path, "--at", "end")[-1], "reason=agreement")

    def test_at_must_be_in_the_game(self) -> None:
        for at in ("4", "-1", "last"):
            self.assert_fails(f"“{at}” is neither “end” nor a whole number from 0 to 3",
                              "show", self.file(self.UNDONE), f"--at={at}")
        self.assert_fails("--at needs a file", "match", "--at", 0)

    def test_a_dash_is_standard_input(self) -> None:
        self.assertEqual(run("show", "-", piped=self.UNDONE).stdout.splitlines(),
                         self.lines("show", self.file(self.UNDONE)))
        self.assert_fails("Standard input: This is not a Rithmomachia file", "show", "-")
        self.assertIn("larger than 4 MiB", run("show", "-", piped="#" * 4194305).stderr)


class Perft(RithmoTest):
    def test_gives_the_longest_known_count_of_each_variant(self) -> None:
        rows = [line.split() for line in (DATA / "perft.txt").read_text().splitlines()[1:]]
        self.assertCountEqual([row[0] for row in rows], [
            path.stem for path in (DATA.parents[1] / "data/variants").glob("*.rith")])
        for variant, *counts in rows:
            with self.subTest(variant):
                path = self.file(f"[Rules]\nvariant={variant}")
                self.assertEqual(self.lines("perft", path, len(counts)), counts[-1:])

    def test_counts_the_empty_sequence_unless_the_game_is_over(self) -> None:
        self.assertEqual(self.lines("perft", self.file("[Game]"), 0), ["1"])
        self.assertEqual(self.lines("perft", EXAMPLES / "bonis.rith", 0), ["0"])

    def test_refuses_a_bad_depth(self) -> None:
        for depth in ("two", "1.5", "65"):
            self.assert_fails(f"“{depth}” is not a whole number", "perft", self.file("[Game]"),
                              depth)


class Harmonies(RithmoTest):
    def test_explain_adds_proofs_and_runs(self) -> None:
        self.assertEqual(self.lines("harmonies", "--explain", 3, 4, 6), [
            "3 4 6: harmonic", "  ratio ×2", "  6 ÷ 3 = (6 − 4) ÷ (4 − 3)",
            "  The reciprocals are arithmetic: 1/3 − 1/4 = 1/4 − 1/6",
            "  3 to 4: sesquitertian, fourth", "  4 to 6: sesquialter, fifth",
            "  3 to 6: double, octave"])
        headings = [line for line in self.lines("harmonies", "--explain", 2, 4, 8, 16)
                    if not line.startswith(" ")]
        self.assertEqual(headings,
                         [*self.lines("harmonies", 2, 4, 8, 16), "2 4 8 16: geometric run"])

    def test_lists_triples_and_then_fours(self) -> None:
        self.assertEqual(self.lines("harmonies", 12, 9, "6, 4", 4), [
            "4 6 9: geometric", "4 6 12: harmonic", "6 9 12: arithmetic",
            "4 6 9 12: arithmetic geometric harmonic",
        ])

    def test_takes_a_list_as_a_book_prints_it(self) -> None:
        for words in ("6, 8, and 12.".split(), ["6-8-12"], ["6:8:12"]):
            self.assertEqual(self.lines("harmonies", *words), ["6 8 12: harmonic"])

    def test_four_term_proportion(self) -> None:
        self.assertEqual(self.lines("harmonies", 6, 8, 9, 12)[-1], "6 8 9 12: arithmetic harmonic")
        self.assertEqual(self.lines("harmonies", "--four-term-proportion", 6, 8, 9, 12)[-1],
                         "6 8 9 12: arithmetic geometric harmonic")

    def test_prints_nothing_where_there_is_none(self) -> None:
        self.assertEqual(self.lines("harmonies", 1, 2, 9999), [])

    def test_takes_128_different_numbers_and_no_more(self) -> None:
        self.assertIn("126 127 128: arithmetic", self.lines("harmonies", *range(1, 129), 1, 128))
        self.assert_fails("At most 128", "harmonies", *range(1, 130))

    def test_refuses_what_is_no_number_in_range(self) -> None:
        for word in ("0", "10000", "six", "4.5"):
            self.assert_fails(f"“{word}” is not a whole number from 1 to 9999",
                              "harmonies", 2, word)


class Errors(RithmoTest):
    def test_an_illegal_move_is_named_with_its_file_and_cause(self) -> None:
        for command in (["moves"], ["show"], ["perft", "1"]):
            self.assert_fails("move-blocked.rith: [Game] moves, move 1, “c3-c6”: Blocked at c5",
                              command[0], EXAMPLES / "move-blocked.rith", *command[1:])

    def test_a_file_that_cannot_be_read(self) -> None:
        self.assert_fails("No such file", "show", DATA / "missing.rith")
        self.assert_fails("directory", "show", DATA)
        self.assert_fails("not a Rithmomachia file", "show", DATA / "perft.txt")
        self.assert_fails("mi año.rith: Line 1 is not UTF-8", "show", self.file("[Game]", "utf-16"))

    def test_wrong_arguments(self) -> None:
        self.assert_fails("--help")
        self.assert_fails("There is no command “castle”", "castle")
        self.assert_fails("Usage: rithmo moves FILE", "moves")
        self.assert_fails("Usage: rithmo show FILE", "show", "a", "b")
        self.assert_fails("Usage: rithmo perft FILE DEPTH", "perft", "a")
        self.assert_fails("--fast", "moves", "--fast", "a")

    def test_help_lists_the_commands_and_their_options(self) -> None:
        commands = {line.split()[0] for line in self.lines("--help") if line.startswith("  ")}
        self.assertLessEqual({"moves", "show", "perft", "harmonies"}, commands)
        self.assertIn("--four-term-proportion", "".join(self.lines("harmonies", "--help")))

    def test_output_that_cannot_be_written(self) -> None:
        with open("/dev/full", "wb") as full:
            result = subprocess.run([RITHMO, "show", self.file("[Game]")], stdout=full,
                                    stderr=subprocess.PIPE, timeout=60, check=False)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"could not be written", result.stderr)
