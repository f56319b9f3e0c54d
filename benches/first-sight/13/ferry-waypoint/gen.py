"""Prints an input for ferry-waypoint: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    orders: list[str] = []
    for action in rng.choices("NSEWLRFF", k=2_400_000 if large else rng.randint(1, 60)):
        value = rng.choice([90, 180, 270]) if action in "LR" else rng.randint(1, 100 if action == "F" else 5)
        orders.append(f"{action}{value}")
    print("\n".join(orders))


if __name__ == "__main__":
    main()
