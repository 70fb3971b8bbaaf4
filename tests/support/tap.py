"""Runs the unittest cases of one file, and reports each in TAP, for Meson.

Usage: tap.py FILE [WORD...], where the words pick the cases whose names hold one of them.
"""
import importlib
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from flatten(test)
        else:
            yield test


def run_case(number: int, case: unittest.TestCase) -> bool:
    result = unittest.TestResult()
    # In a suite of its own, the case also gets its class's and its module's fixtures.
    unittest.TestSuite([case]).run(result)
    for test, trace in result.errors + result.failures:
        print(f"{test}\n{trace}", file=sys.stderr)
    status = "ok" if result.wasSuccessful() else "not ok"
    skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
    print(f"{status} {number} - {case.id()}{skip}", flush=True)
    return result.wasSuccessful()


def main() -> int:
    path, words = Path(sys.argv[1]).resolve(), sys.argv[2:]
    sys.path[:0] = [str(path.parent), str(Path(__file__).resolve().parents[1] / "e2e")]
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in words] or ["*"]
    cases = list(flatten(loader.loadTestsFromModule(importlib.import_module(path.stem))))

    print(f"1..{len(cases)}", flush=True)
    passed = [run_case(number, case) for number, case in enumerate(cases, 1)]
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
