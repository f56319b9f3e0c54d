"""Prints an input for path-patterns: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    # A walk that fills the board. Showing only its steps keeps the answer above 0.
    walk = "RRRRRRD" + "DDDDDLUUUUUL" * 3 + "DDDDD"
    shown = [0, 1, rng.randrange(44, 48)] if large else rng.sample(range(48), rng.randint(4, 14))
    pattern = [step if i in shown else "?" for i, step in enumerate(walk)]
    if not large and rng.random() < 0.5:
        pattern[rng.randrange(48)] = rng.choice("UDLR")  # This one may leave no walk.
    print("".join(pattern))


if __name__ == "__main__":
    main()
