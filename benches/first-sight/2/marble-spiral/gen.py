"""Print a random spiral of marbles with no gaps and no run of four, and random spells."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    n, spells = (199, 300) if large else (rng.randrange(3, 14, 2), rng.randint(1, 30))
    track: list[int] = []
    place, leg = n * n // 2, 0
    while len(track) < n * n - 1:
        for _ in range(leg // 2 + 1):
            place += [-1, n, 1, -n][leg % 4]
            track.append(place)
        leg += 1
    cells = [0] * (n * n)
    chain: list[int] = []
    for place in track[: rng.randint(n * n // 2, n * n - 1)]:
        chain.append(rng.choice([kind for kind in (1, 2, 3) if chain[-3:] != [kind] * 3]))
        cells[place] = chain[-1]
    print(n, spells)
    for r in range(n):
        print(*cells[r * n : (r + 1) * n])
    for _ in range(spells):
        print(rng.randint(1, 4), rng.randint(1, n // 2))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
