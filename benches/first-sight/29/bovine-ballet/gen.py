"""Prints an input for bovine-ballet: gen.py SEED small|max|large."""

import random
import sys

FEET = ["FL", "FR", "RL", "RR"]
TURNS: dict[str, complex] = {"F": 1, "B": -1, "L": 1j, "R": -1j}


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 1, "large": 3000}[size]
    print(cases)
    for _ in range(cases):
        length = rng.randint(1, 20) if size == "small" else 1000
        careful = size == "max" or rng.random() < (0.5 if size == "small" else 0.9)
        feet = [0j, 1 + 0j, -1j, 1 - 1j]
        facing = 1j
        print(length)
        while length:
            foot, way = rng.randrange(4), rng.choice("FBLRP")
            if way == "P":
                feet = [feet[foot] + (p - feet[foot]) * -1j for p in feet]
                facing *= -1j
            else:
                target = feet[foot] + facing * TURNS[way]
                if careful and target in feet:
                    continue
                feet[foot] = target
            print(FEET[foot] + way)
            length -= 1


if __name__ == "__main__":
    main()
