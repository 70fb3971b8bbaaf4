"""What is built speaks Spanish. The window's turn is in tests/e2e/access."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["RITH_BUILD_DIR"])
APP_ID = "io.github.rithmomachia.Rithmomachia"


def rithmo(*words: str | Path) -> str:
    # Newer glibc ignores LANGUAGE in C.UTF-8, but not under this name for it.
    env = {"LC_ALL": "C_ES.UTF-8", "LANGUAGE": "es", "RITH_LOCALE_DIR": str(BUILD / "po"),
           "G_DEBUG": "fatal-warnings"}
    return subprocess.run([BUILD / "src" / "cli" / "rithmo", *words], stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", env=env, check=False).stdout


class Spanish(unittest.TestCase):
    def file(self, text: str) -> Path:
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "partida.rith")
        path.write_text(text, encoding="utf-8")
        return path

    def test_help(self) -> None:
        self.assertIn("Uso: rithmo ORDEN [OPCIÓN…]", rithmo("--help"))

    def test_captures(self) -> None:
        game = self.file("[Position]\n9=bT12 . . . . . . .\n4=wC4 . . . . . . .")
        self.assertIn("a4-a5  captura T12 en a9: Ataque 4 × 3 = 12", rithmo("moves", game))

    def test_an_error_has_the_right_plural(self) -> None:
        self.assertIn("la fila 4 tiene 1 celda y", rithmo("moves", self.file("[Position]\n4=wC2")))
        self.assertIn("tiene 2 celdas y", rithmo("moves", self.file("[Position]\n4=wC2 .")))

    def test_desktop_files(self) -> None:
        for suffix, words in {"desktop": "Name[es]=Ritmomaquia",
                              "metainfo.xml": '<summary xml:lang="es">Juegue a la batalla',
                              "xml": '<comment xml:lang="es">partida, variante'}.items():
            path = BUILD / "data" / "desktop" / f"{APP_ID}.{suffix}"
            self.assertIn(words, path.read_text(encoding="utf-8"))
