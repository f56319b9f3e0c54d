#!/usr/bin/env python3
"""Time each fast path of the compiler by switching it off. Prints Markdown.

A path is timed on each bundled, first-sight and retold file (with its `large` input), and each of `programs/`,
whose code it changes.
Its gain there is the share of the CPU time without it that it saves, by the least of several
rounds in which the two take turns.
"""

import argparse
import os
import re
import subprocess
from pathlib import Path

from run import BENCHES, ROOT, Command, binary_to_time, generated, header, measure, row

# A run that takes this many times as long is cut short.
PATIENCE = 6


def fast_paths() -> list[str]:
    listed = (ROOT / "src" / "shortcut.rs").read_text().rpartition("fast_paths:")[2].partition(";")[0]
    return re.findall(r"\w+", re.sub(r"//.*", "", listed))


def code(command: Command, input_file: Path, without: str) -> list[str]:
    """The optimised IR, less the numbers of its registers, variables, buffers, labels and errors."""
    settings = {**os.environ, "GRIDRULES_PRINT_IR": "1", "GRIDRULES_WITHOUT": without}
    with (
        input_file.open("rb") as stdin,
        subprocess.Popen(
            command, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=settings, text=True
        ) as process,
    ):
        assert process.stderr
        lines = []
        while line := process.stderr.readline().strip():
            lines.append(re.sub(r"\b([rvbLf]|Site\(|Buf\()\d+", r"\1", line))
        process.kill()
    return lines


def gain(command: Command, input_file: Path, path: str, rounds: int) -> float:
    ours, slower = float("inf"), float("inf")
    for _ in range(rounds):
        ours = min(ours, measure(command, input_file).seconds)
        limited = f'ulimit -t {int(ours * PATIENCE) + 1}; GRIDRULES_WITHOUT={path} "$@"; true'
        slower = min(slower, measure(["/bin/sh", "-c", limited, "sh", *command], input_file).seconds)
        if slower > 2 * ours:
            break
    return 1 - ours / slower


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", help="the fast paths to time (default: all)")
    parser.add_argument("--bin", type=Path, help="time this binary instead of making a release build")
    parser.add_argument(
        "--problems", type=Path, default=BENCHES / "problems", help="holds NAME/gen.py, and perhaps NAME/NAME.rules"
    )
    parser.add_argument("--rounds", type=int, default=5, help="runs of each side (default: 5)")
    args = parser.parse_args()
    binary = binary_to_time(args.bin)

    runs: dict[str, tuple[Command, Path]] = {}
    for problem in sorted(script.parent for script in args.problems.glob("*/gen.py")):
        files = [folder / f"{problem.name}.rules" for folder in (ROOT / "rules", problem)]
        for rules in [file for file in files if file.exists()][:1]:
            runs[problem.name] = ([binary, "run", rules], generated(problem, "large"))
        for rules in sorted(BENCHES.glob(f"retold/*/{problem.name}.rules")):
            runs[f"{problem.name}/{rules.parent.name}"] = ([binary, "run", rules], generated(problem, "large"))
    for rules in sorted(BENCHES.glob("first-sight/*/*/*.rules")):
        runs[rules.stem] = ([binary, "run", rules], generated(rules.parent, "large"))
    for rules in sorted(BENCHES.glob("programs/*.rules")):
        runs[f"{rules.stem}*"] = ([binary, "run", rules], Path(os.devnull))
    usual = {name: code(*run, "") for name, run in runs.items()}

    header("Fast path", "Gains 15%", "Gains")
    for path in args.paths or fast_paths():
        changed = [name for name, run in runs.items() if code(*run, path) != usual[name]]
        gains = sorted(((gain(*runs[name], path, args.rounds), name) for name in changed), reverse=True)
        listed = ", ".join(f"{name} {share:.0%}" for share, name in gains)
        row(path, f"{sum(share >= 0.15 for share, _ in gains)} of {len(gains)}", listed)


if __name__ == "__main__":
    main()
