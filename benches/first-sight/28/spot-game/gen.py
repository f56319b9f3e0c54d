"""Prints an input for spot-game: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 5, "max": 20, "large": 600}[size]):
        side = rng.randint(2, 5) if size == "small" else 50
        removal = rng.choice([0.0, 0.05, 0.3])
        spots: list[tuple[int, int]] = []
        print(side)
        for _ in range(2 * side):
            if len(spots) == side * side or (spots and rng.random() < removal):
                print(*spots.pop(rng.randrange(len(spots))), "-")
                continue
            while (spot := (rng.randint(1, side), rng.randint(1, side))) in spots:
                pass
            spots.append(spot)
            print(*spot, "+")
    print(0)


if __name__ == "__main__":
    main()
