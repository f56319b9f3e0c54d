"""Prints a random list of caverns whose octopuses come to flash together: gen.py SEED small|large."""

import random
import sys


def synchronises(energy: list[int]) -> bool:
    near = [
        [j for j in range(100) if j != i and abs(i // 10 - j // 10) < 2 and abs(i % 10 - j % 10) < 2]
        for i in range(100)
    ]
    for _ in range(500):
        energy = [e + 1 for e in energy]
        flashed = [i for i, e in enumerate(energy) if e == 10]
        for i in flashed:
            for j in near[i]:
                energy[j] += 1
                if energy[j] == 10:
                    flashed.append(j)
        if len(flashed) == 100:
            return True
        for i in flashed:
            energy[i] = 0
    return False


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    caverns: list[str] = []
    while len(caverns) < (100 if large else rng.randint(1, 2)):
        energy = [rng.randint(0, 9) for _ in range(100)]
        if synchronises(energy):
            caverns.append("\n".join("".join(map(str, energy[i : i + 10])) for i in range(0, 100, 10)))
    print("\n\n".join(rng.choices(caverns, k=1200) if large else caverns))


if __name__ == "__main__":
    main()
