"""Usage: python3 gen.py SEED small|max|large. Prints one swap-numbers input."""

import random
import sys


def build(rng: random.Random, n: int, turns: int, shuffled: bool = True) -> list[str]:
    numbers = list(range(1, n * n + 1))
    if shuffled:
        rng.shuffle(numbers)
    elif rng.random() < 0.5:
        numbers.reverse()
    return [f"{n} {turns}"] + [" ".join(map(str, numbers[r * n : r * n + n])) for r in range(n)]


def small(rng: random.Random) -> list[str]:
    turns = rng.choice([1, 1, 2, 3, rng.randint(1, 20)])
    return build(rng, rng.randint(2, 6), turns, shuffled=rng.random() < 0.9)


def maximum(rng: random.Random) -> list[str]:
    return build(rng, 20, 100)


def large(rng: random.Random) -> list[str]:
    return build(rng, 200, 800)


def main() -> None:
    sizes = {"small": small, "max": maximum, "large": large}
    if len(sys.argv) != 3 or sys.argv[2] not in sizes:
        sys.exit(__doc__)
    print("\n".join(sizes[sys.argv[2]](random.Random(int(sys.argv[1])))))


if __name__ == "__main__":
    main()
