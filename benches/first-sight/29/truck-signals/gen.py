"""Prints an input for truck-signals: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 5, "max": 20, "large": 15000}[size]):
        rows, cols = (rng.randint(2, 8), rng.randint(2, 8)) if size == "small" else (20, 20)
        town = [rng.choices("#.", [3, 1], k=cols) for _ in range(rows)]
        lights = rng.randint(0, min(10, rows * cols // 3)) if size == "small" else 10
        for mark, spot in zip("AB0123456789"[: lights + 2], rng.sample(range(rows * cols), lights + 2), strict=True):
            town[spot // cols][spot % cols] = mark
        print(rows, cols)
        for row in town:
            print("".join(row))
        for number in range(lights):
            print(number, rng.choice("-|"), rng.randint(1, 20), rng.randint(1, 20))
        print()
    print(0, 0)


if __name__ == "__main__":
    main()
