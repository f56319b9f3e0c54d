"""Prints an input for voyager-signal: gen.py SEED small|large."""

import random
import sys


def winding(rows: int, cols: int) -> list[list[str]]:
    """A map whose planets lead a signal along every row in turn."""
    return [[planet, *"." * (cols - 2), planet] for planet in ("\\/"[row % 2] for row in range(rows))]


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 110 if large else rng.randint(1, 6)
    print(cases)
    for _ in range(cases):
        rows, cols = (500, 500) if large else (rng.randint(1, 12), rng.randint(1, 12))
        if large:
            space = winding(rows, cols)
            row, col = rng.randrange(rows), rng.randrange(1, cols - 1)
        else:
            space = [rng.choices("./\\C", [rng.randint(1, 20), 10, 10, 1], k=cols) for _ in range(rows)]
            row, col = rng.randrange(rows), rng.randrange(cols)
            if row + 1 < rows and 0 < col < cols - 1 and rng.random() < 0.4:
                # A closed loop through the probe.
                space[row][col - 1 : col + 2] = "/.\\"
                space[row + 1][col - 1 : col + 2] = "\\./"
        space[row][col] = "."
        print(rows, cols)
        print("\n".join("".join(cells) for cells in space))
        print(row + 1, col + 1)


if __name__ == "__main__":
    main()
