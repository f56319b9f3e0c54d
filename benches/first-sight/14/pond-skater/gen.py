"""Prints an input for pond-skater: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    h, w = (1700, 1700) if large else (rng.randint(2, 12), rng.randint(2, 12))
    k = rng.randint(8, 12) if large else rng.randint(1, 5)
    leaves = 0.1 if large else rng.uniform(0, 0.35)
    pond = [rng.choices(".@", [1 - leaves, leaves], k=w) for _ in range(h)]
    ends = [divmod(i, w) for i in rng.sample(range(h * w), 2)]
    if large:
        ends = [(5, 5), (h - 6, w - 6)]
    for r, c in ends:
        pond[r][c] = "."
    print(h, w, k)
    print(*(n + 1 for end in ends for n in end))
    print("\n".join("".join(row) for row in pond))


if __name__ == "__main__":
    main()
