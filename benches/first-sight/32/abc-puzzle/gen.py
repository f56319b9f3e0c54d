"""Prints an input for abc-puzzle: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 4, "max": 1, "large": 25000}[size]
    print(cases)
    for _ in range(cases):
        side = rng.randint(3, 5) if size == "small" else 5
        print(side)
        if rng.random() < 0.5:
            print("".join(rng.choices("ABC", k=side)))
            print("".join(rng.choices("ABC", k=side)))
            continue
        marks = rng.sample("ABC.."[:side], side)
        down, across = rng.sample(range(side), side), rng.sample(range(side), side)
        for starts, shifts in ((down, across), (across, down)):
            lines = ["".join(marks[(start + shift) % side] for shift in shifts) for start in starts]
            print("".join(line.lstrip(".")[0] for line in lines))


if __name__ == "__main__":
    main()
