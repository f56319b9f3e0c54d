#!/usr/bin/env python3
"""Run each program of growth.cases at one size and at ten times that, and mark those that grow faster than their job.

Every job is linear in N. The size goes up until a run takes long enough to time, and the time
for the least size, which is that of starting and compiling, is taken off. Prints Markdown, and
fails if a program is marked that is not known to be slow. Needs cargo, g++ and a Unix.
"""

import argparse
import math
import sys
from dataclasses import dataclass
from pathlib import Path

from run import BENCHES, CACHE, binary_to_time, header, measure, row

# Each is ten times the one two before it.
SIZES = [100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000]
LONG_ENOUGH = 0.25
# A shorter time is mostly noise.
SHORTEST = 0.006
# Linear growth gives 10, or somewhat more as the caches fill, and quadratic growth 100.
TOO_STEEP = 30
PREAMBLE = "input { N S }\n"


@dataclass(frozen=True)
class Program:
    name: str
    source: str
    is_known_slow: bool


def programs() -> list[Program]:
    found = []
    for case in (BENCHES / "growth.cases").read_text().split("\n=== ")[1:]:
        title, source = case.split("\n", 1)
        found.append(Program(title.split()[0], PREAMBLE + source, title.endswith("(slow)")))
    return found


def growth(binary: Path, program: Program, rounds: int) -> tuple[int, float, float]:
    """The larger size, and the seconds for a tenth of it and for all of it."""
    rules, input_file = CACHE / "growth.rules", CACHE / "growth.in"
    rules.write_text(program.source)
    verb = "solve" if program.name.startswith("solve") else "run"

    def seconds(size: int, runs: int) -> float:
        input_file.write_text(f"{size} {math.isqrt(size)}\n")
        return min(measure([binary, verb, rules], input_file).seconds for _ in range(runs))

    start = seconds(SIZES[0], rounds)
    size = next((size for size in SIZES[2:] if seconds(size, 1) - start > LONG_ENOUGH), SIZES[-1])
    small, large = (max(seconds(size, rounds) - start, 0) for size in (size // 10, size))
    return size, small, large


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", help="time the programs whose names hold one of these (default: all)")
    parser.add_argument("--bin", type=Path, help="time this binary instead of making a release build")
    parser.add_argument("--rounds", type=int, default=3, help="runs at each size (default: 3)")
    args = parser.parse_args()
    chosen = [program for program in programs() if any(name in program.name for name in args.names or [""])]
    if not chosen or args.rounds < 1:
        parser.error("there is nothing to run")
    binary = binary_to_time(args.bin)
    header("Program", "N", "ms at N / 10", "ms at N", "Ratio", "Growth")
    unexpected = []
    for program in chosen:
        size, small, large = growth(binary, program, args.rounds)
        ratio = large / max(small, SHORTEST)
        mark = "" if ratio < TOO_STEEP else "too fast, as known" if program.is_known_slow else "**too fast**"
        row(program.name, f"{size:,}", f"{small * 1e3:.0f}", f"{large * 1e3:.0f}", f"{ratio:.0f}", mark)
        if mark and not program.is_known_slow:
            unexpected.append(program.name)
    if unexpected:
        sys.exit(f"these grow faster than their job: {', '.join(unexpected)}")


if __name__ == "__main__":
    main()
