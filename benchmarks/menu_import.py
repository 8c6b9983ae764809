"""Times a menu import up to its preview: `python benchmarks/menu_import.py`."""

from statistics import median
from timeit import repeat

from sizes import enlarged

from fufan.folder import DEMO, compare, faults_in, menu_rows, read_folder, read_menu, with_menu
from fufan.folder.sheets import MAX_ROWS, write_csv, write_xlsx
from fufan.restaurant.catalogue import Catalogue


def seconds_to_preview(catalogue: Catalogue, data: bytes) -> float:
    def preview() -> None:
        new = with_menu(catalogue, read_menu(data, "menu", catalogue.option_groups))
        faults_in(new)
        compare(catalogue, new)

    return median(repeat(preview, number=1, repeat=3))


if __name__ == "__main__":
    demo = read_folder(DEMO).catalogue
    for size in 2_000, MAX_ROWS:
        rows = menu_rows(enlarged(demo, size))
        for form, write in ("CSV", write_csv), ("Excel", write_xlsx):
            print(f"{size:>6} dishes, {form:<5} {seconds_to_preview(demo, write(rows)):.2f} s")
