"""Every text is extracted, and every language translates it. See docs/dev/translating.md."""
import gettext
import os
import re
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[2]
LOCALES = Path(os.environ["RITH_BUILD_DIR"], "po")
DOMAIN = "rithmomachia"

# For each list: the files that it may name, and what marks one as holding text to translate.
MARKS = {
    "POTFILES": {
        "src/**/*.[ch]": r"\b(_|N_|C_|NC_|g_dngettext) ?\(",
        "ui/**/*.ui": r"translatable=",
        "data/desktop/*.in": r".",
    },
    "POTFILES.data": {
        "data/**/*.rith": r"(?m)^(name|description|chapter|task|hint|done) *=",
        "data/**/*.ini": r"(?m)^name *=",
    },
}


def read_list(name: str) -> list[str]:
    lines = (SOURCE / "po" / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def run(*words: str | Path) -> str:
    """Fails on a warning too."""
    result = subprocess.run(words, cwd=SOURCE, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0 or result.stderr:
        raise AssertionError(f"{words[0]}:\n{result.stderr}")
    return result.stdout


def mnemonics(text: str) -> list[str]:
    return re.findall(r"_(\w)", text.lower())


class Lists(unittest.TestCase):
    def test_every_file_with_text_is_listed(self) -> None:
        for name, marks in MARKS.items():
            marked = {path.relative_to(SOURCE).as_posix()
                      for pattern, mark in marks.items() for path in SOURCE.glob(pattern)
                      if re.search(mark, path.read_text(encoding="utf-8"))}
            self.assertTrue(marked)
            self.assertEqual(marked - set(read_list(name)), set(), f"Add these to po/{name}")

    def test_every_listed_file_exists(self) -> None:
        for name in MARKS:
            gone = [path for path in read_list(name) if not (SOURCE / path).is_file()]
            self.assertEqual(gone, [], f"Remove these from po/{name}")

    def test_every_catalogue_is_listed(self) -> None:
        self.assertCountEqual(read_list("LINGUAS"), [path.stem for path in SOURCE.glob("po/*.po")])


class Catalogue(unittest.TestCase):
    def test_is_well_formed(self) -> None:
        for language in read_list("LINGUAS"):
            self.assertEqual(run("msgfmt", "--check", "-o", os.devnull, f"po/{language}.po"), "")

    def test_translates_every_text_of_the_sources(self) -> None:
        template = Path(self.enterContext(tempfile.TemporaryDirectory()), "current.pot")
        run("xgettext", "--files-from=po/POTFILES", f"--output={template}",
            *os.environ["RITH_XGETTEXT_ARGS"].split("\t"))
        for language in read_list("LINGUAS"):
            merged = template.with_name(f"{language}.po")
            run("msgmerge", "--quiet", "--no-fuzzy-matching", "-o", merged, f"po/{language}.po",
                template)
            lacking = run("msgattrib", "--untranslated", merged) \
                + run("msgattrib", "--only-fuzzy", "--no-obsolete", merged)
            self.assertFalse(bool(lacking), f"po/{language}.po lacks these:\n{lacking}")

    def test_each_item_of_a_menu_has_a_mnemonic_of_its_own(self) -> None:
        paths = ("item", "submenu", "section/item", "section/submenu")
        menus = [[label.text or "" for path in paths
                  for label in menu.findall(f"{path}/attribute[@name='label']")]
                 for file in SOURCE.glob("ui/**/*.ui") for tag in ("menu", "submenu")
                 for menu in ElementTree.parse(file).iter(tag)]
        self.assertTrue(menus)
        for language in ["en", *read_list("LINGUAS")]:
            catalogue = gettext.translation(DOMAIN, LOCALES, [language], fallback=language == "en")
            for menu in menus:
                labels = [catalogue.gettext(label) for label in menu]
                counts = Counter(letter for label in labels for letter in mnemonics(label))
                self.assertEqual(list(counts.values()), [1] * len(labels), labels)
