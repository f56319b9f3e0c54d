"""Prints an input for theater-tiles: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    strips = 1200 if large else rng.randint(1, 8)
    half = 50000 if large else 30
    xs = sorted(rng.sample(range(0, 2 * half, 2), strips + 1))
    chains: list[list[str]] = []
    for heights in (range(0, half, 2), range(half, 2 * half, 2)):
        ys = rng.sample(heights, strips)
        chains.append([f"{x},{y}" for i, y in enumerate(ys) for x in xs[i : i + 2]])
    print("\n".join(chains[0] + chains[1][::-1]))


if __name__ == "__main__":
    main()
