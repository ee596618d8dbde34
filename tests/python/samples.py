from pathlib import Path

DATA = Path(__file__).parent.parent / "data"
UNIQUE = "......9...7.8..3....6.1........4..............2..5......49..8.........3.....68..."
BROKEN = "1" + UNIQUE[1:]
EMPTY = "." * 81
ENDLESS = 10**15


def lines(name, count):
    return [line.split("\t")[0] for line in (DATA / name).read_text().splitlines()[:count]]
