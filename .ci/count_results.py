#!/usr/bin/python3
"""Counts the test cases in Meson's logs, and prints "N passed, N failed".

A case that runs in several builds counts once, and passes only if it passes in each. A crash, a
timeout, a run without a case and a failed step each count as a failure.
"""
import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SKIPPED, PASSED, FAILED = range(3)
TAP_RESULT = re.compile(r"^(not )?ok (\d+)(.*)$", re.MULTILINE)

# A case's key, its outcome, and the words to list it with if it failed.
Case = tuple[str, int, str]


def cases_of_program(entry: dict[str, Any]) -> Iterator[Case]:
    name, result = entry["name"], entry["result"]
    lines = TAP_RESULT.findall(entry.get("stdout", ""))
    for failed, number, text in lines:
        outcome = FAILED if failed else SKIPPED if "# SKIP" in text else PASSED
        yield f"{name} {number}", outcome, f"{name}{text}"
    if result not in ("OK", "SKIP"):
        if not any(failed for failed, _, _ in lines):
            yield name, FAILED, f"{name}: {result}"
    elif not lines:
        # Meson calls a TAP program without cases skipped; one that is judged by its exit is OK.
        yield name, PASSED if result == "OK" else FAILED, f"{name}: ran no case"


def cases_of_step(name: str, status: int, log: str) -> list[Case]:
    cases: list[Case] = []
    if log and Path(log).exists():
        for line in Path(log).read_text(encoding="utf-8").splitlines():
            cases += cases_of_program(json.loads(line))
    outcomes = {outcome for _, outcome, _ in cases}
    if FAILED not in outcomes:
        if status != 0:
            cases.append((name, FAILED, f"{name}: exit status {status}"))
        elif log and PASSED not in outcomes:
            cases.append((name, FAILED, f"{name}: ran no test"))
    return cases


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", nargs=3, action="append", required=True,
                        metavar=("NAME", "STATUS", "LOG"), help="LOG is empty if it runs no tests")
    outcomes: dict[str, int] = {}
    for name, status, log in parser.parse_args().step:
        for key, outcome, words in cases_of_step(name, int(status), log):
            outcomes[key] = max(outcome, outcomes.get(key, SKIPPED))
            if outcome == FAILED:
                print(f"FAILED {words}")

    counts = Counter(outcomes.values())
    skipped = f", {counts[SKIPPED]} skipped" if counts[SKIPPED] else ""
    print(f"{counts[PASSED]} passed, {counts[FAILED]} failed{skipped}")
    return 1 if counts[FAILED] else 0


if __name__ == "__main__":
    sys.exit(main())
