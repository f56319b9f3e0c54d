"""Prints an input for taxicab-walk: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    # A staircase never crosses itself, so the first repeat comes only in the random legs after it.
    stairs = 100_000 if large else rng.randint(0, 6)
    wander = 150_000 if large else rng.randint(1, 40)
    far = 15 if large else rng.choice([3, 10, 200])
    turns = ["RL"[i % 2] for i in range(stairs)] + rng.choices("LR", k=wander)
    print(", ".join(f"{turn}{rng.randint(1, far)}" for turn in turns))


if __name__ == "__main__":
    main()
