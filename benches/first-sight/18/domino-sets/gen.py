"""Prints an input for domino-sets: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 2500 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        # Start from upright dominoes, and turn pairs that fill a square.
        mate = {(r, c): (r ^ 1, c) for r in range(8) for c in range(7)}
        for _ in range(200):
            r, c = rng.randrange(7), rng.randrange(6)
            a, b, d, e = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
            if mate[a] == d and mate[b] == e:
                mate.update({a: b, b: a, d: e, e: d})
            elif mate[a] == b and mate[d] == e:
                mate.update({a: d, d: a, b: e, e: b})
        dominoes = [rng.sample([low, high], 2) for low in range(7) for high in range(low, 7)]
        rng.shuffle(dominoes)
        pips: dict[tuple[int, int], int] = {}
        for one, other in mate.items():
            if one < other:
                pips[one], pips[other] = dominoes.pop()
        if rng.random() < 0.1:
            pips[rng.randrange(8), rng.randrange(7)] = rng.randrange(7)
        print("\n".join("".join(str(pips[r, c]) for c in range(7)) for r in range(8)))


if __name__ == "__main__":
    main()
