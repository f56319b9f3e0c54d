"""Prints an input for sheet-tracking: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(3000 if large else rng.randint(1, 4)):
        rows, cols = (rng.randint(30, 50) if large else rng.randint(1, 8) for _ in range(2))
        size = {"R": rows, "C": cols}
        commands: list[str] = []
        for _ in range(50 if large else rng.randint(0, 8)):
            kind, axis = rng.choice("DIE"), rng.choice("RC")
            room = min(4, size[axis] - 1 if kind == "D" else min(size[axis], 50 - size[axis]))
            if kind == "E" or room == 0:
                commands.append("EX " + " ".join(str(rng.randint(1, size[part])) for part in "RCRC"))
                continue
            labels = rng.sample(range(1, size[axis] + 1), rng.randint(1, room))
            size[axis] += len(labels) if kind == "I" else -len(labels)
            commands.append(f"{kind}{axis} {len(labels)} {' '.join(map(str, labels))}")
        queries = [f"{rng.randint(1, rows)} {rng.randint(1, cols)}" for _ in range(20 if large else 6)]
        print(f"{rows} {cols}", len(commands), *commands, len(queries), *queries, sep="\n")
    print("0 0")


if __name__ == "__main__":
    main()
