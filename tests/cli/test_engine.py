"""rithmo best, review, match and bench: what they print, and how they fail."""
import configparser
import csv

from test_rithmo import DATA, EXAMPLES, RithmoTest, run

VARIANTS = DATA.parents[1] / "data" / "variants"
WIN_IN_THREE = "[Position]\n16=. . . . . . . bC81\n7=. . wC2 . . . . .\nwhite-hand=C4 C6\n"
OPENED = "[Game]\nmoves=c4-c5 c13-c12"


class Best(RithmoTest):
    def test_prints_the_move_then_the_score_depth_and_line(self) -> None:
        lines = self.lines("best", self.file(WIN_IN_THREE), "--reason")
        self.assertEqual(lines[:3], ["c7-c8", "score win in 3", "depth 3"])
        self.assertRegex(lines[3], r"^line c7-c8 h16-\w+ c8-c9$")
        self.assertRegex(lines[5], r"^reason c7-c8 forces a win in 1 more turn\. 2, 4 and 6 ")

    def test_is_repeatable_by_nodes(self) -> None:
        words = ("best", self.file(OPENED), "--nodes", 20000)
        self.assertEqual(self.lines(*words), self.lines(*words))

    def test_plays_legally_however_it_is_limited(self) -> None:
        path = self.file(OPENED)
        legal = [line.split()[0] for line in self.lines("moves", path)]
        for option in ("--time=0.05", "--time=0,001", "--nodes=1", "--depth=3", "--level=1",
                       "--level=4", "--level=random", "--threads=2"):
            with self.subTest(option):
                self.assertIn(self.lines("best", path, option)[0], legal)

    def test_names_a_bad_option(self) -> None:
        for option, value in (("--time", "0"), ("--time", "nan"), ("--time", "1s"),
                              ("--nodes", "0"), ("--depth", "99"), ("--threads", "9"),
                              ("--level", "6"), ("--seed", "x")):
            with self.subTest(option):
                self.assert_fails(option, "best", self.file(OPENED), option, value)

    def test_refuses_a_game_that_is_over(self) -> None:
        self.assert_fails("The game is over", "best", EXAMPLES / "bonis.rith")


class Match(RithmoTest):
    def test_reports_progress_scores_lengths_and_endings(self) -> None:
        result = run("match", "--first", 3, "--second", "random", "--games", 4)
        self.assertEqual(result.stderr.splitlines()[-1], "Game 4 of 4: +4 =0 −0")
        lines = result.stdout.splitlines()
        self.assertEqual(lines[:3], [
            "3 against random: 100.0% (95% interval 51.0–100.0), +4 =0 −0",
            "White: 50.0% (95% interval 15.0–85.0), +2 =0 −2",
            "Draws: 0.0%",
        ])
        self.assertRegex(lines[3], r"^Moves in a game: [\d.]+ on average, from \d+ to \d+$")
        for part in (lines[5:lines.index("Captures:")],
                     lines[lines.index("Winning harmonies:") + 1:]):
            self.assertEqual(sum(int(line.split()[0]) for line in part), 4)

    def test_keeps_the_same_games_with_any_number_of_jobs(self) -> None:
        def play(jobs: int) -> tuple[str, dict[str, bytes]]:
            folder = self.file("").with_name(f"año {jobs}") / "games"
            result = run("match", "--variant=duel", "--first=+2", "--second=Random", "--games=10",
                         "--jobs", jobs, "--save", folder, "--csv", folder / "all.csv")
            with open(folder / "all.csv", newline="") as table:
                rows = list(csv.DictReader(table))
            self.assertEqual([row["white"] for row in rows], ["2", "random"] * 5)
            self.assertEqual(self.lines("show", folder / "game-10.rith")[-2:],
                             [f"result={rows[9]['result']}", f"reason={rows[9]['reason']}"])
            self.assertIn(f"{sum(int(row['assault']) for row in rows):7}  Assault", result.stdout)
            return result.stdout, {row["file"]: (folder / row["file"]).read_bytes() for row in rows}

        self.assertEqual(play(1), play(3))

    def test_refuses_a_place_to_write_before_it_plays(self) -> None:
        taken = self.file("").with_name("game-01.rith")
        taken.write_text("notes")
        self.assert_fails("game-01.rith is already there", "match", "--save", taken.parent)
        self.assert_fails("Not a directory", "match", "--save", taken)
        self.assert_fails("Is a directory", "match", "--csv", taken.parent)
        self.assert_fails("No such file", "match", "--csv", taken.parent / "absent" / "a.csv")
        self.assertEqual(taken.read_text(), "notes")

    def test_follows_its_seed(self) -> None:
        def play(seed: int) -> str:
            return run("match", "--variant=captives", "--first=1", "--seed", seed).stdout

        self.assertEqual(play(1), play(1))
        self.assertNotEqual(play(1), play(2))

    def test_starts_from_a_file(self) -> None:
        result = run("match", self.file(WIN_IN_THREE), "--opening=0", "--games=2")
        self.assertIn("Moves in a game: 3.0 on average, from 3 to 3", result.stdout)

    def test_names_what_is_wrong(self) -> None:
        self.assert_fails("standard, as-written", "match", "--variant=chess")
        self.assert_fails("not both", "match", self.file(OPENED), "--variant=standard")
        self.assert_fails("--second", "match", "--second=best")
        self.assert_fails("--games", "match", "--games=0")
        self.assert_fails("--jobs", "match", "--jobs=0")
        self.assert_fails("The game is over", "match", EXAMPLES / "bonis.rith")


class Measure(RithmoTest):
    def test_adds_a_variant_to_the_figures_that_are_there(self) -> None:
        out = self.file("[standard]\ndraws=7\n")
        self.assertEqual(run("measure", out, "duel", "--games=3").returncode, 0)
        figures = configparser.ConfigParser()
        figures.read(out)
        self.assertEqual(figures["standard"]["draws"], "7")
        self.assertEqual(sum(figures.getint("duel", key)
                             for key in ("white-wins", "draws", "black-wins")), 3)
        self.assert_fails("chess", "measure", out, "chess")


class Review(RithmoTest):
    MISSED = WIN_IN_THREE + "[Game]\nmoves=c7-c8 {Mine} h16-g16 c8-c7\nended=agreement\n"

    def test_writes_the_marks_and_then_has_nothing_to_add(self) -> None:
        path = self.file(self.MISSED.replace("[Position]", "[Rules]\nquiet-limit=6\n[Position]"))
        printed = self.lines("review", path, "--nodes=2000")
        self.assertIn("c7-c8 {Mine} h16-g16 c8-c7? {c8-c7 lets a win go. With c8-c9, White wins "
                      "in 1: 2 4 6.} (c8-c9 {", "".join(printed))
        for _ in range(2):
            self.assertEqual(self.lines("review", path, "--output", path, "--nodes=2000"), [])
            self.assertEqual(path.read_text(encoding="utf-8").splitlines(), printed)

    def test_names_what_is_wrong(self) -> None:
        path = self.file(self.MISSED)
        self.assert_fails("no moves", "review", self.file(WIN_IN_THREE))
        self.assert_fails("--nodes", "review", path, "--nodes=0")
        self.assert_fails("nowhere", "review", path, "--nodes=1", "-o", path.parent / "nowhere/a")


class Bench(RithmoTest):
    def test_signs_with_its_count_of_nodes(self) -> None:
        lines = self.lines("bench", "--depth=2")
        counts = [int(line.split()[1]) for line in lines[1:-2]]
        self.assertEqual(len(counts), len(list(VARIANTS.glob("*.rith"))))
        self.assertEqual(lines[-1], f"signature {sum(counts)}")
