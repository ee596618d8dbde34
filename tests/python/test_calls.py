"""What goes in, and what comes out."""

import itertools
import re

import pytest
import windoku
from samples import BROKEN, EMPTY, ENDLESS, UNIQUE

SOLUTION = windoku.solve(UNIQUE)["solution"]


def statuses(records):
    return [record["status"] for record in records]


@pytest.mark.parametrize(
    ("given", "flags", "sentence"),
    [
        (UNIQUE[1:], {}, "the puzzle has 80 cells, not 81"),
        (UNIQUE[1:], {"format": "line"}, "the puzzle has 80 cells, not 81"),
        ("", {}, "no puzzle"),
        (UNIQUE.encode("utf-16"), {}, "UTF-8"),
        (f"{UNIQUE}\n{UNIQUE}", {}, "several puzzles; pass a list"),
        (f"{UNIQUE}\n{UNIQUE[1:]}", {}, "80 cells"),
        (UNIQUE, {"rules": "chess"}, "chess"),
        ([], {"engine": "fast"}, "--engine takes one of"),
        (iter([]), {"time_limit": -1}, "--time-limit takes a number of seconds"),
        (UNIQUE, {"all": "yes"}, "--all takes true or false"),
    ],
)
def test_a_bad_request_is_refused_at_once_and_harms_nothing(given, flags, sentence):
    with pytest.raises(ValueError, match=re.escape(sentence)):
        windoku.solve(given, **flags)
    assert windoku.solve(UNIQUE)["solution"] == SOLUTION


def test_a_grid_of_numbers_is_told_how_to_pass():
    grid = [[int(cell) for cell in UNIQUE.replace(".", "0")[row : row + 9]] for row in range(0, 81, 9)]
    with pytest.raises(TypeError, match=re.escape("str(grid)")):
        windoku.solve(grid)
    assert windoku.solve(str(grid))["solution"] == SOLUTION


def test_a_list_keeps_unreadable_items_in_place():
    items = [UNIQUE, "", f"{BROKEN}\n{UNIQUE}", UNIQUE[1:]]
    assert statuses(windoku.solve(items)) == ["unique", "invalid", "none", "unique", "invalid"]
    assert windoku.solve([]) == list(windoku.solve(iter([]))) == []
    model, refused = windoku.export([UNIQUE, "?"])
    assert (model, refused["status"]) == (windoku.export(UNIQUE), "invalid")


def test_nothing_leaks_from_one_item_to_the_next():
    items = [f"Rules: x\nNote: mine\n{UNIQUE}", UNIQUE, f"{UNIQUE}\nNote: stray", UNIQUE] * 50
    assert windoku.convert(items) == [windoku.convert(item) for item in items]


def test_records_pass_on_with_their_rules():
    made = list(windoku.generate(seed=1, count=2, rules="jigsaw"))
    solutions = [record["solution"] for record in made]
    assert windoku.solve(made[0])["solution"] == solutions[0]
    for records in (
        windoku.check(made),
        windoku.rate(windoku.generate(seed=1, count=2, rules="jigsaw")),
        windoku.explain(made),
        windoku.candidates(made),
    ):
        assert [record["solution"] for record in windoku.solve(records)] == solutions
    assert next(windoku.generate(from_=made[1], clues=40))["solution"] == solutions[1]


def test_all_gives_a_list_and_warns_only_if_it_is_cut_short():
    loose = SOLUTION.replace("1", ".").replace("2", ".")
    assert len(windoku.solve(loose, all=True)) == windoku.count(loose)["count"] > 1
    with pytest.warns(windoku.WindokuWarning, match="--limit ended the list"):
        assert len(windoku.solve(EMPTY, all=True, limit=3)) == 3


def test_warnings_point_at_the_caller():
    record = {"puzzle": UNIQUE, "rules": "x"}
    with pytest.warns(windoku.WindokuWarning, match="replaces the record's own rules") as caught:
        _ = windoku.solve(record, rules="windoku"), next(windoku.solve(iter([record]), rules="windoku"))
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_a_fault_that_no_record_tells_is_a_warning():
    with pytest.warns(windoku.WindokuWarning, match="input:2: the puzzle has 80 cells"):
        windoku.solve([UNIQUE, UNIQUE[1:]], format="line")
    with pytest.warns(windoku.WindokuWarning, match="item 1: "):
        assert windoku.decode(["s UNSATISFIABLE"]) == []


def test_streams_are_lazy_and_independent():
    source = iter([UNIQUE, BROKEN, "untouched"])
    solved = windoku.solve(source)
    made = windoku.generate(seed=1, count=ENDLESS)
    pairs = list(zip(itertools.islice(solved, 2), made, strict=False))
    assert statuses(pair[0] for pair in pairs) == ["unique", "none"]
    assert [pair[1] for pair in pairs] == list(windoku.generate(seed=1, count=2))
    assert list(source) == ["untouched"]


def test_a_drawn_seed_repeats_the_run():
    drawn = windoku.generate(count=2)
    again = windoku.generate(count=2, seed=drawn.seed)
    assert (again.seed, list(again)) == (drawn.seed, list(drawn))


def test_rules_are_one_record():
    assert windoku.rules(rules="x")["rules"] == "x"


def test_exclude_takes_puzzles_and_warns_of_each_that_it_drops():
    old, new = windoku.generate(seed=1, count=2, rules="x", engine="hybrid")
    with pytest.warns(windoku.WindokuWarning, match="equivalent to exclude:1"):
        assert [kept["puzzle"] for kept in windoku.convert([old, new], exclude=[old])] == [new["puzzle"]]
    with pytest.warns(windoku.WindokuWarning, match="dropped"):
        assert windoku.convert(old, exclude=old) is None
