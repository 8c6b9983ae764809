"""Whatever is uploaded as a menu, it is read or refused with its faults."""

import contextlib

from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.folder import DEMO, FolderError, read_menu
from fufan.folder.sheets import write_csv, write_xlsx

HEADER, *DISHES = [line.split(",") for line in (DEMO / "menu.csv").read_text("utf-8-sig").splitlines()[:6]]
FILES = {"menu.csv": write_csv([HEADER, *DISHES]), "menu.xlsx": write_xlsx([HEADER, *DISHES])}
ODD = ["", "\0", '"', "\r", "9" * 5000, "1e999", "-0", "nan", "大份", "1/2/3", "、" * 500, "25:61-", "米饭×0", "合计"]
CELLS = st.sampled_from([*ODD, *HEADER, *DISHES[0]]) | st.text(max_size=5)
SEEDED = settings(derandomize=True, deadline=None, max_examples=200)


@SEEDED
@given(st.lists(st.tuples(st.integers(0, len(DISHES)), st.integers(0, len(HEADER) - 1), CELLS), max_size=6))
def test_any_cells(changes):
    rows = [list(row) for row in (HEADER, *DISHES)]
    for row, column, cell in changes:
        rows[row][column] = cell
    with contextlib.suppress(FolderError):
        assert read_menu(write_csv(rows), "menu.csv").dishes


@SEEDED
@given(st.sampled_from(list(FILES)), st.floats(0, 1), st.integers(0, 50), st.binary(max_size=8))
def test_any_damage(name, where, lost, added):
    data = FILES[name]
    start = int(where * len(data))
    with contextlib.suppress(FolderError):
        assert read_menu(data[:start] + added + data[start + lost :], name).dishes
