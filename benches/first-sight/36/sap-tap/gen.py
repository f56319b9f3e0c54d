"""Prints an input for sap-tap: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    branches, growths, longest = {"small": (rng.randint(1, 5), 5, 4), "max": (20, 40, 10), "large": (60, 60, 10)}[size]
    for _ in range(branches):
        height = rng.randint(1, 10 * longest if size != "small" else 6)
        steps = [f"U{height}"]
        for _ in range(growths):
            length = rng.randint(1, longest)
            way = rng.choice("UDRLFB" if length < height else "URLFB")
            height += {"U": length, "D": -length}.get(way, 0)
            steps.append(f"{way}{length}")
        print(",".join(steps))


if __name__ == "__main__":
    main()
