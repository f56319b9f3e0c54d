"""Prints an input for mowing-field: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 10, "large": 25000}[size]
    print(cases)
    for _ in range(cases):
        orders = rng.randint(1, 12) if size == "small" else 100
        turning = rng.random() < 0.8
        print(orders)
        ways = [rng.choice(["NS", "EW"][i % 2] if turning else "NSEW") for i in range(orders)]
        lengths = rng.choices(range(1, 11), k=orders)
        print("\n".join(f"{way} {length}" for way, length in zip(ways, lengths, strict=True)))


if __name__ == "__main__":
    main()
