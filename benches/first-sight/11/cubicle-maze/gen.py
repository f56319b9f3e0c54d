"""Prints an input for cubicle-maze: gen.py SEED small|large."""

import random
import sys

LIMIT = 512


def is_open(favourite: int, x: int, y: int) -> bool:
    return x >= 0 and y >= 0 and (x * x + 3 * x + 2 * x * y + y + y * y + favourite).bit_count() % 2 == 0


def room(favourite: int) -> list[tuple[int, int]]:
    """The places that can be reached from 1,1; none if that is a wall, or if they stretch as far as LIMIT."""
    if not is_open(favourite, 1, 1):
        return []
    places = [(1, 1)]
    seen = set(places)
    for x, y in places:
        if max(x, y) >= LIMIT:
            return []
        for place in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if place not in seen and is_open(favourite, *place):
                seen.add(place)
                places.append(place)
    return places


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    # The walls close off most starts within a few hundred places, so a large input has many offices, all roomy.
    offices: list[tuple[int, list[tuple[int, int]]]] = []
    while len(offices) < (500 if large else 5):
        favourite = rng.randint(1, 100000 if large else 2000)
        places = room(favourite)
        if len(places) >= (300 if large else 1):
            offices.append((favourite, places))
    cases = 18000 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        favourite, places = rng.choice(offices)
        x, y = rng.choice(places) if rng.random() < 0.8 else (rng.randint(0, 50), rng.randint(0, 50))
        print(favourite, x, y, rng.randint(0, 200 if large else 50))


if __name__ == "__main__":
    main()
