"""What `meson install` puts in place, the validators' opinion of it, and the Flatpak manifest."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

APP_ID = "io.github.rithmomachia.Rithmomachia"
BUILD = Path(os.environ["RITH_BUILD_DIR"])
SOURCE = Path(__file__).resolve().parents[2]

# The project has no home page. AppStream 0.16 does not know the tag that 1.0 asks for.
ALLOWED_FINDINGS = {("url-homepage-missing", ""), ("unknown-tag", "developer")}


def run(*words: object, **env: object) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([str(word) for word in words], capture_output=True, encoding="utf-8",
                          env={**os.environ, **{key: str(value) for key, value in env.items()}},
                          cwd="/", timeout=300, check=False)


class Installed(unittest.TestCase):
    root: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        result = run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", cls.root)
        assert result.returncode == 0, result.stdout + result.stderr

    def file(self, ending: str) -> Path:
        found = list(self.root.glob("**/" + ending))
        self.assertEqual(len(found), 1, ending)
        return found[0]

    def assert_silent(self, *words: object) -> None:
        result = run(*words)
        self.assertEqual((result.returncode, result.stdout + result.stderr), (0, ""))

    def test_the_library_for_scripts(self) -> None:
        self.assertTrue(self.file("librithmomachia.so.0").is_file())

    def test_icons(self) -> None:
        for icon in f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg":
            self.assert_silent("xmllint", "--noout", self.file("icons/hicolor/" + icon))

    def test_desktop_file(self) -> None:
        self.assert_silent("desktop-file-validate", self.file(f"applications/{APP_ID}.desktop"))

    def test_metainfo(self) -> None:
        report = run("appstreamcli", "validate", "--no-net", "--format", "yaml",
                     self.file(f"metainfo/{APP_ID}.metainfo.xml")).stdout
        findings = re.findall(r"tag: (\S+)\s+severity: (?:error|warning|info)"
                              r"(?:\s+(?:component|line): \S+)*(?:\s+hint: (\S+))?", report)
        self.assertIn("Passed:", report)
        self.assertLessEqual(set(findings), ALLOWED_FINDINGS, report)

    def test_schema(self) -> None:
        schema = self.file(f"glib-2.0/schemas/{APP_ID}.gschema.xml")
        self.assert_silent("glib-compile-schemas", "--strict", "--dry-run", schema.parent)

    def test_mime_type(self) -> None:
        database = self.file(f"mime/packages/{APP_ID}.xml").parents[1]
        self.assertEqual(run("update-mime-database", database).returncode, 0)
        info = run("gio", "info", "-a", "standard::content-type",
                   SOURCE / "data" / "variants" / "modern.rith", XDG_DATA_DIRS=database.parent)
        self.assertIn("application/x-rithmomachia", info.stdout)

    def test_programs_run_and_the_manual_names_each_command(self) -> None:
        rithmo = self.file("bin/rithmo")
        self.assertEqual(run(rithmo, "perft", SOURCE / "data" / "variants" / "standard.rith",
                             3).stdout, "2208\n")
        self.assertRegex(run(self.file("bin/rithmomachia"), "--version").stdout,
                         r"^rithmomachia \d")

        usage = run(rithmo, "--help").stdout
        manual = self.file("man6/rithmo.6").read_text()
        self.assertEqual(re.findall(r"^\.TP\n\.B[IR]? (\w+)", manual, re.MULTILINE),
                         re.findall(r"^  (\w+)", usage, re.MULTILINE))
        self.file("man6/rithmomachia.6")

    def test_each_language_is_installed(self) -> None:
        listed = re.findall(r"^\w+", (SOURCE / "po" / "LINGUAS").read_text(), re.MULTILINE)
        catalogues = self.root.glob("**/locale/*/LC_MESSAGES/rithmomachia.mo")
        self.assertCountEqual([path.parents[1].name for path in catalogues], listed)


class Flatpak(unittest.TestCase):
    def test_it_asks_only_for_the_display(self) -> None:
        manifest = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertCountEqual(manifest["finish-args"], [
            "--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri",
            "--socket=pulseaudio"])
