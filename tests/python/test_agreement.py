"""The module gives exactly what the program gives."""

import json
import subprocess

import pytest
import windoku
from samples import BROKEN, DATA, UNIQUE, lines

MINIMAL = lines("minimal.txt", 5)
AMBIGUOUS = UNIQUE.replace("9", ".", 1)
REQUESTS = [
    ("solve", [*MINIMAL, BROKEN, UNIQUE[1:], UNIQUE + "\tà la carte 数独"], {}),
    ("solve", lines("hard.txt", 300), {"engine": "hybrid"}),
    ("solve", MINIMAL, {"engine": "elimination"}),
    ("solve", [UNIQUE], {"all": True}),
    ("solve", [(DATA / "with-rules/jigsaw-windoku-link.txt").read_text()], {}),
    ("solve", [(DATA / "with-rules/pencil-marks.txt").read_text()], {}),
    ("count", [UNIQUE, AMBIGUOUS], {"limit": 50}),
    ("count", MINIMAL, {"rules": "x", "engine": "hybrid"}),
    ("check", [UNIQUE, *lines("typos.txt", 3)], {}),
    ("rate", MINIMAL, {"sort": True}),
    ("rate", lines("hard.txt", 2), {"no_hidden_windows": True}),
    ("explain", MINIMAL[:2], {}),
    ("explain", [UNIQUE], {"hint": 2}),
    ("convert", MINIMAL, {"canonical": True}),
    ("convert", MINIMAL * 2, {"distinct": True}),
    ("convert", [(DATA / "layouts/titled-grids.txt").read_text()], {}),
    ("generate", None, {"seed": 1, "count": 3}),
    ("generate", None, {"seed": 2, "difficulty": "hard", "symmetry": "rotate180", "engine": "hybrid"}),
    ("generate", None, {"seed": 3, "start": 5, "count": 2, "clues": "24-26", "rules": "windoku+asterisk"}),
    ("generate", None, {"seed": 2**64 - 1, "from_": UNIQUE, "clues": 30}),
    ("generate", None, {"seed": 4, "rules": "jigsaw"}),
]


def program(command, texts, flags):
    words = ["windoku", command]
    for name, value in flags.items():
        words += ["--" + name.strip("_").replace("_", "-")] + ([] if value is True else [str(value)])
    output = subprocess.run(words, input="\n".join(texts or []), capture_output=True, text=True).stdout
    assert output
    return output


@pytest.mark.parametrize(("command", "texts", "flags"), REQUESTS)
def test_records(command, texts, flags):
    function = getattr(windoku, command)
    expected = [json.loads(line) for line in program(command, texts, flags | {"format": "json"}).splitlines()]
    # By repr, so that the order of keys counts, and 1 is neither 1.0 nor True.
    assert repr(list(function(texts, **flags) if texts else function(**flags))) == repr(expected)


@pytest.mark.parametrize("layout", ["line", "grid", "csv", "sudokupad"])
def test_texts(layout):
    expected = program("convert", MINIMAL, {"format": layout})
    assert windoku.convert(MINIMAL, format=layout) == expected
    pieces = list(windoku.convert(iter(MINIMAL), format=layout))
    assert (len(pieces), "".join(pieces)) == (len(MINIMAL), expected)


def test_files():
    assert windoku.export(UNIQUE, format="lp") == program("export", [UNIQUE], {"format": "lp"})
    assert windoku.export(rules_only=True) == program("export", None, {"rules_only": True})
    files = windoku.prove(UNIQUE)["files"]
    assert files.keys() == {"solution.txt", "unique.cnf", "unique.drat"}
    assert files["solution.txt"].strip() == windoku.solve(UNIQUE)["solution"]


@pytest.mark.parametrize("path", sorted((DATA / "layouts").iterdir()), ids=lambda path: path.name)
def test_every_way_to_pass_a_file(path):
    expected = [
        json.loads(line) for line in program("convert", [path.read_text()], {"format": "json"}).splitlines()
    ]
    assert windoku.convert([path.read_text()]) == expected
    with path.open() as text, path.open("rb") as binary:
        assert list(windoku.convert(text)) == list(windoku.convert(binary)) == expected
    assert list(windoku.convert(iter(path.read_text().splitlines()))) == expected
