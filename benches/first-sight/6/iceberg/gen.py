"""Write an input for iceberg: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (155, 155) if large else (rng.randint(5, 10), rng.randint(5, 10))
    print(rows, cols)
    for r in range(rows):
        # Even ice melts from the rim inward without splitting, which makes the run long.
        inner = [10 if large else rng.randint(1, 10) for _ in range(cols - 2)]
        print(0, *(inner if 0 < r < rows - 1 else [0] * (cols - 2)), 0)


if __name__ == "__main__":
    main()
