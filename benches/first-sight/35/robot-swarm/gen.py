"""Prints an input for robot-swarm: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": rng.randint(3, 16), "max": 1000, "large": 1400}[size]
    hours = rng.randint(1, 4) if size == "small" else 25
    rock = rng.uniform(0, 0.15) if size == "small" else 0.01
    inner = [rng.choices("#S.", [rock, 0.0001, 1 - rock], k=side - 2) for _ in range(side - 2)]
    rng.choice(inner)[rng.randrange(side - 2)] = "S"
    print(side, hours)
    print("#" * side)
    for row in inner:
        print("#" + "".join(row) + "#")
    print("#" * side)


if __name__ == "__main__":
    main()
