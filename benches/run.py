#!/usr/bin/env python3
"""Time gridrules and its puzzle solver against C++ and Golly. Prints Markdown.

Each time is the CPU time of a whole process, compiling the rule file included, and is the
least of several rounds in which the two sides take turns. Answers are compared in every round.
Needs cargo, g++ and a Unix; the comparison with Golly needs `bgolly`.
"""

import argparse
import hashlib
import json
import os
import platform
import random
import re
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
ROOT = BENCHES.parent
CACHE = ROOT / "target" / "benches"
PARTS = ["problems", "first-sight", "retold", "life", "solver"]
LIFE_SIDE = 1024
LIFE_GENERATIONS = 1000

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    """What a process cost, and what it wrote."""

    seconds: float
    peak_bytes: int
    output: bytes

    def lines(self) -> list[bytes]:
        return [line.rstrip() for line in self.output.rstrip().splitlines()]


def cached(source: Path, label: str, make: Callable[[Path], object]) -> Path:
    """The file that `make` writes, made again only when `source` changes."""
    path = CACHE / f"{source.parent.name}-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}-{label}"
    if not path.exists():
        partial = path.with_name(f"{path.name}.partial")
        make(partial)
        partial.rename(path)
    return path


def compiled(source: Path) -> Path:
    command: Command = ["g++", "-std=c++17", "-O2", source, "-o"]
    return cached(source, source.stem, lambda path: subprocess.run([*command, path], check=True))


def generated(problem: Path, size: str) -> Path:
    command: Command = [sys.executable, "-B", problem / "gen.py", "1", size]
    return cached(problem / "gen.py", f"{size}.in", lambda path: path.write_bytes(subprocess.check_output(command)))


def measure(command: Command, input_file: Path) -> Run:
    report = CACHE / f"usage-{os.getpid()}"
    launch = [compiled(BENCHES / "measure.cpp"), report, *command]
    with input_file.open("rb") as stdin:
        done = subprocess.run(launch, stdin=stdin, capture_output=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed on {input_file}:\n{done.stderr.decode(errors='replace')}")
    seconds, peak_bytes = report.read_text().split()
    report.unlink()
    return Run(float(seconds), int(peak_bytes), done.stdout)


def race(
    ours: Command, theirs: Command, input_file: Path, rounds: int, agree: Callable[[Run, Run], bool]
) -> tuple[Run, Run]:
    """The quickest run of each side."""
    pairs = [(measure(ours, input_file), measure(theirs, input_file)) for _ in range(rounds)]
    if not all(agree(*pair) for pair in pairs):
        sys.exit(f"the answers of {ours[-1]} and {theirs[0]} differ on {input_file}")
    return quickest([pair[0] for pair in pairs]), quickest([pair[1] for pair in pairs])


def quickest(runs: list[Run]) -> Run:
    return min(runs, key=lambda run: run.seconds)


def milliseconds(run: Run) -> str:
    return f"{run.seconds * 1e3:.1f}"


def megabytes(run: Run) -> str:
    return f"{run.peak_bytes / 1e6:.0f}"


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row("---", *["---:"] * (len(cells) - 1))


def time_problems(binary: Path, problems: list[Path], rounds: int) -> None:
    header("Problem", "`large` ms", "C++ ms", "Ratio", "Peak MB", "C++ MB", "`max` ms", "C++ ms")
    ratios = []
    for problem in problems:
        ours: Command = [binary, "run", ROOT / "rules" / f"{problem.name}.rules"]
        theirs = [compiled(problem / "reference.cpp")]
        large, largest_judged = (
            race(ours, theirs, generated(problem, size), rounds, lambda one, other: one.lines() == other.lines())
            for size in ("large", "max")
        )
        ratios.append(large[0].seconds / large[1].seconds)
        figures = [*map(milliseconds, large), f"{ratios[-1]:.2f}", *map(megabytes, large)]
        row(problem.name, *figures, *map(milliseconds, largest_judged))
    print(f"\nRatio on `large`: geometric mean {statistics.geometric_mean(ratios):.2f}, worst {max(ratios):.2f}.")


def time_untuned(binary: Path, title: str, problems: dict[Path, Path], rounds: int) -> None:
    """Times rule files as a newcomer wrote them, each beside the C++ solution in its problem's folder."""
    if not problems:
        return
    header(title, "ms", "C++ ms", "Ratio", "Peak MB", "C++ MB")
    ratios = []
    for rules, problem in sorted(problems.items()):
        theirs, large = [compiled(problem / "reference.cpp")], generated(problem, "large")
        runs = race([binary, "run", rules], theirs, large, rounds, lambda one, other: one.lines() == other.lines())
        ratios.append(runs[0].seconds / runs[1].seconds)
        row(rules.stem, *map(milliseconds, runs), f"{ratios[-1]:.2f}", *map(megabytes, runs))
    print(f"\nGeometric mean {statistics.geometric_mean(ratios):.2f}, worst {max(ratios):.2f}.")


def time_life(binary: Path, rounds: int) -> None:
    if shutil.which("bgolly") is None:
        print("\nLife against Golly was not timed: `bgolly` is not installed.")
        return
    rng = random.Random(1)
    rows = ["".join(rng.choices("#.", k=LIFE_SIDE)) for _ in range(LIFE_SIDE)]
    board, pattern, final_pattern = CACHE / "soup.in", CACHE / "soup.rle", CACHE / "soup-final.rle"
    board.write_text("\n".join([f"{LIFE_SIDE} {LIFE_SIDE} {LIFE_GENERATIONS}", *rows, ""]))
    # Golly centres a torus on the origin.
    pattern.write_text(
        f"#CXRLE Pos={-LIFE_SIDE // 2},{-LIFE_SIDE // 2}\n"
        f"x = {LIFE_SIDE}, y = {LIFE_SIDE}, rule = B3/S23:T{LIFE_SIDE},{LIFE_SIDE}\n"
        + "$\n".join(rows).translate(str.maketrans("#.", "ob"))
        + "!\n"
    )
    final_pattern.unlink(missing_ok=True)

    def same_population(ours: Run, _golly: Run) -> bool:
        cells = "".join(line for line in final_pattern.read_text().splitlines() if not line.startswith(("#", "x")))
        return ours.output.count(b"#") == sum(int(count or 1) for count in re.findall(r"(\d*)o", cells))

    golly: Command = [
        "bgolly",
        "-a",
        "QuickLife",
        "-m",
        str(LIFE_GENERATIONS),
        "-q",
        "-q",
        "-o",
        final_pattern,
        pattern,
    ]
    ours, theirs = race([binary, "run", ROOT / "rules" / "life.rules"], golly, board, rounds, same_population)
    header("Life", "gridrules ms", "QuickLife ms", "Times faster", "Final population")
    row(
        f"{LIFE_SIDE} x {LIFE_SIDE} torus, {LIFE_GENERATIONS} generations",
        milliseconds(ours),
        milliseconds(theirs),
        f"{theirs.seconds / ours.seconds:.1f}",
        str(ours.output.count(b"#")),
    )


def time_solver(binary: Path, levels: Path, rounds: int) -> None:
    def our_results(run: Run) -> list[tuple[int, int]]:
        return [(len(report["moves"]), report["states"]) for report in map(json.loads, run.lines())]

    def their_results(run: Run) -> list[tuple[int, int]]:
        return [(int(moves), int(states)) for moves, states in map(bytes.split, run.lines())]

    def same_lengths(ours: Run, theirs: Run) -> bool:
        return [moves for moves, _ in our_results(ours)] == [moves for moves, _ in their_results(theirs)]

    command: Command = [binary, "solve", ROOT / "rules" / "puzzles" / "sokoban.rules", "--json"]
    ours, theirs = race(command, [compiled(BENCHES / "sokoban.cpp")], levels, rounds, same_lengths)
    header("Solver", "States", "ms", "States per second", "Peak MB")
    for name, run, results in [("gridrules", ours, our_results(ours)), ("C++", theirs, their_results(theirs))]:
        states = sum(states for _, states in results)
        row(name, f"{states:,}", milliseconds(run), f"{states / run.seconds:,.0f}", megabytes(run))


def processor() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return model[1] if model else platform.machine()


def binary_to_time(given: Path | None) -> Path:
    if given is None:
        subprocess.run(["cargo", "build", "--release", "--target-dir", ROOT / "target"], cwd=ROOT, check=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    return (given or ROOT / "target" / "release" / "gridrules").resolve()


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", help="the problems to time (default: all)")
    parser.add_argument("--bin", type=Path, help="time this binary instead of making a release build")
    parser.add_argument(
        "--problems", type=Path, default=BENCHES / "problems", help="holds NAME/reference.cpp and NAME/gen.py"
    )
    parser.add_argument("--levels", type=Path, default=BENCHES / "sokoban.xsb", help="solvable Sokoban levels in XSB")
    parser.add_argument("--rounds", type=int, default=5, help="runs of each side (default: 5)")
    parser.add_argument("--only", choices=PARTS, action="append", help="print just this table (may be repeated)")
    return parser.parse_args()


def main() -> None:
    args = arguments()
    known = {path.parent.name: path.parent for path in sorted(args.problems.glob("*/reference.cpp"))}
    if not known or set(args.names) - set(known):
        sys.exit(f"the problems in {args.problems} are: {', '.join(known) or 'none'}")
    if args.rounds < 1:
        sys.exit("--rounds must be at least 1")
    binary = binary_to_time(args.bin)

    compiler = subprocess.check_output(["g++", "--version"], text=True).splitlines()[0]
    print(f"{processor()}; {compiler} at -O2; least CPU time of {args.rounds}.")
    parts = args.only or (["problems"] if args.names else PARTS)
    if "problems" in parts:
        time_problems(binary, [known[name] for name in args.names or known], args.rounds)
    if "first-sight" in parts:
        for folder in sorted((BENCHES / "first-sight").iterdir(), key=lambda folder: int(folder.name)):
            problems = {rules: rules.parent for rules in folder.glob("*/*.rules")}
            time_untuned(binary, f"First sight, round {folder.name}", problems, args.rounds)
    if "retold" in parts:
        for folder in sorted((BENCHES / "retold").iterdir()):
            problems = {rules: known[rules.stem] for rules in folder.glob("*.rules") if rules.stem in known}
            time_untuned(binary, f"Retold, set {folder.name}", problems, args.rounds)
    if "life" in parts:
        time_life(binary, args.rounds)
    if "solver" in parts:
        time_solver(binary, args.levels, args.rounds)


if __name__ == "__main__":
    main()
