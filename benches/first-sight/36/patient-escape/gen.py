"""Prints an input for patient-escape: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 15, "max": 3, "large": 70}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(2, 7), rng.randint(2, 7)) if size == "small" else (100, 200)
        field = [rng.choices("02", [0.82, 0.18], k=cols) for _ in range(rows)]
        if size == "small":
            for _ in range(rng.randint(0, 2)):
                field[rng.randrange(rows)][rng.randrange(cols)] = "1"
        else:
            # A winding corridor along the bottom gives the walker a start on the fire.
            for r in range(rows - 6, rows):
                field[r][:-3] = ["0" if r % 2 else "2"] * (cols - 3)
                field[r][-3:] = ["2", "0", "0"]
            field[rows - 2][cols - 4] = field[rows - 4][0] = field[rows - 6][rng.randrange(cols // 2, cols - 3)] = "0"
            field[rows - 1][rng.randrange(cols // 2)] = "1"
        field[0][0] = field[-1][-1] = "0"
        print(rows, cols)
        for row in field:
            print(" ".join(row))


if __name__ == "__main__":
    main()
