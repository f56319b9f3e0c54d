"""Prints an input for ice-floor: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (3000, 3000) if large else (rng.randint(3, 20), rng.randint(3, 20))
    share = 0.08 if large else rng.uniform(0.02, 0.25)
    inner = [["#" if rng.random() < share else "." for _ in range(cols - 2)] for _ in range(rows - 2)]
    inner[0][0] = "."
    print(rows, cols)
    print("#" * cols)
    for row in inner:
        print("#" + "".join(row) + "#")
    print("#" * cols)


if __name__ == "__main__":
    main()
