"""Prints an input for word-grid: gen.py SEED small|large."""

import random
import string
import sys


def traced(rng: random.Random, tray: list[str]) -> str:
    """The letters along a random path, so that the tray holds at least one word."""
    path = [rng.randrange(16)]
    for _ in range(rng.randint(0, 7)):
        r, c = divmod(path[-1], 4)
        free = [i for i in range(16) if i not in path and abs(i // 4 - r) <= 1 and abs(i % 4 - c) <= 1]
        if not free:
            break
        path.append(rng.choice(free))
    return "".join(tray[i] for i in path)


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    letters = string.ascii_uppercase[: 12 if large else rng.choice([3, 6, 26])]
    trays = [rng.choices(letters, k=16) for _ in range(400 if large else rng.randint(1, 5))]
    words = {traced(rng, tray) for tray in trays}
    for _ in range(100_000 if large else rng.randint(1, 200)):
        words.add("".join(rng.choices(letters, k=rng.randint(1, 8))))
    print(len(words))
    print("\n".join(rng.sample(sorted(words), len(words))))
    print()
    print(len(trays))
    print("\n\n".join("\n".join("".join(tray[i : i + 4]) for i in range(0, 16, 4)) for tray in trays))


if __name__ == "__main__":
    main()
