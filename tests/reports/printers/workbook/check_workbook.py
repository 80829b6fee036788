"""Has LibreOffice recalculate tilecost's workbooks, as written and after edits. Usage: check_workbook.py TILECOST"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Iterator

import openpyxl  # type: ignore[import]

ROOT = Path(__file__).resolve().parents[4]
FRAMES = ROOT / "corpus/frames"
TILECOST = sys.argv.pop(1)
MB = 1024**2
GB = 1024**3
EDITED_FPS = 90

COMMANDS: dict[str, list[str | Path]] = {
    "analyze": ["analyze", FRAMES / "forward-msaa4.json", "--device", "mali-g76"],
    "names": ["analyze", ROOT / "tests/data/office/odd-names.json"],
    "diff": ["diff", FRAMES / "forward-mobile.json", FRAMES / "camera-stack.json"],
    "rates": ["diff", ROOT / "tests/data/office/scene.json", FRAMES / "forward-mobile.json"],
    "capture": ["analyze", ROOT / "corpus/captures/deferred-shadows.renderdoc.xml.gz", "--units", "decimal"],
    "sweep": ["sweep", FRAMES / "forward-msaa4.json", "--msaa", "1,4", "--fps", "30,60"],
    "advise": ["advise", ROOT / "corpus/project"],
    "review": ["sweep", ROOT / "corpus/project", "--limit", "60 MB"],
    "gate": ["check", "--budget", ROOT / "tests/data/office/budget.json"],
}


def row_of(sheet: Any, label: str) -> Any:
    return next(row for row in sheet.iter_rows() if str(row[0].value).startswith(label))


def rate_cells(book: Any) -> Iterator[Any]:
    """Every number under a heading that ends in GB/s."""
    for sheet in book:
        for column in sheet.iter_cols():
            is_rate = False
            for cell in column:
                if isinstance(cell.value, str):
                    is_rate = cell.value.endswith("GB/s")
                elif is_rate and cell.value is not None:
                    yield cell


class WorkbookCheck(unittest.TestCase):
    folder: Path
    reports: dict[str, Any] = {}

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        (cls.folder / "stripped").mkdir()
        for name, command in COMMANDS.items():
            cls.write_variants(name, command)
        # LibreOffice trusts cached values. openpyxl saves none, so every formula is calculated.
        profile = f"-env:UserInstallation={(cls.folder / 'profile').as_uri()}"
        convert = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", f"{cls.folder}/calculated"]
        subprocess.run([*convert, *cls.folder.glob("stripped/*")], check=True, capture_output=True, timeout=300)

    @classmethod
    def write_variants(cls, name: str, command: list[str | Path]) -> None:
        path = cls.folder / f"{name}.xlsx"
        run = subprocess.run([TILECOST, *command, "--format", "json", "-o", path], stdout=subprocess.PIPE)
        cls.reports[name] = json.loads(run.stdout)
        book = openpyxl.load_workbook(path)
        book.save(cls.folder / f"stripped/{name}.xlsx")
        if name == "gate":
            return
        row_of(book["Summary"], "Frame rate")[1].value = EDITED_FPS
        book.save(cls.folder / f"stripped/{name}-fps.xlsx")
        if name == "review":
            row_of(book["Summary"], "Budget")[1].value = 10_000
            book.save(cls.folder / "stripped/review-generous.xlsx")
        if name == "analyze":
            transfers = book["Transfers"]
            width = next(cell.column for cell in transfers[3] if cell.value == "Width")
            transfers.cell(4, width).value *= 2
            book.save(cls.folder / "stripped/analyze-wider.xlsx")

    def values(self, name: str) -> Any:
        return openpyxl.load_workbook(self.folder / f"{name}.xlsx", data_only=True)

    def test_every_cached_value_is_what_its_formula_gives(self) -> None:
        for name in COMMANDS:
            cached, calculated = self.values(name), self.values(f"calculated/{name}")
            book = openpyxl.load_workbook(self.folder / f"{name}.xlsx")
            formulas = [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
            self.assertGreater(len(formulas), 20)
            for cell in formulas:
                tab, place = cell.parent.title, cell.coordinate
                with self.subTest(f"{name}: {tab}!{place} {cell.value}"):
                    self.assertAlmostEqual(cached[tab][place].value, calculated[tab][place].value, places=7)

    def test_nothing_passes_a_limit_that_makes_excel_repair_a_file(self) -> None:
        for name in COMMANDS:
            for sheet in openpyxl.load_workbook(self.folder / f"{name}.xlsx"):
                merged = [cell for area in sheet.merged_cells.ranges for cell in area.cells]
                self.assertEqual(len(merged), len(set(merged)), f"{name}: merged cells overlap in {sheet.title}")
                self.assertTrue(all(column.width <= 255 for column in sheet.column_dimensions.values()))
                self.assertTrue(all((row.height or 0) <= 409 for row in sheet.row_dimensions.values()))
                for cell in (cell for row in sheet for cell in row if isinstance(cell.value, str)):
                    is_formula = cell.data_type == "f"
                    self.assertLessEqual(len(cell.value), 8192 if is_formula else 32767)
                    for quoted in re.findall('"([^"]*)"', cell.value) if is_formula else []:
                        self.assertLessEqual(len(quoted), 255)

    def test_totals_equal_the_json_also_at_another_frame_rate(self) -> None:
        for name, plan in [("analyze", "before"), ("analyze", "after"), ("diff", "old"), ("diff", "new")]:
            totals = self.reports[name][plan]["totals"]
            for variant, rate in [("", totals["bytes_per_second"]), ("-fps", totals["total_bytes"] * EDITED_FPS)]:
                row = row_of(self.values(f"calculated/{name}{variant}")["Summary"], f"{plan.capitalize()} (")
                self.assertEqual(round(row[1].value * MB), totals["total_bytes"])
                self.assertEqual(round(row[2].value * GB), rate)
                self.assertEqual(round(row[3].value * MB), self.reports[name][plan]["memory"]["allocated_bytes"])

    def test_the_frame_rate_cell_moves_every_rate_and_the_headline(self) -> None:
        for name, own_rates in [("analyze", [60]), ("diff", [60]), ("sweep", [30, 60])]:
            edited = self.values(f"calculated/{name}-fps")
            cells = [cell for cell in rate_cells(self.values(name)) if cell.value]
            self.assertGreater(len(cells), 10)
            for cell in cells:
                own_fps = EDITED_FPS * cell.value / edited[cell.parent.title][cell.coordinate].value
                self.assertIn(round(own_fps, 5), own_rates, f"{name}: {cell}")
        self.assertIn(f"at {EDITED_FPS} fps", self.values("calculated/analyze-fps")["Summary"]["A3"].value)

    def test_the_budget_cell_decides_how_many_frames_fit(self) -> None:
        cells = self.reports["review"]["cells"]
        fitting = sum(cell["totals"]["total_bytes"] <= 60 * MB for cell in cells)
        for name, count in [("review", fitting), ("review-generous", len(cells))]:
            verdict = row_of(self.values(f"calculated/{name}")["Summary"], "Within")[0].value
            self.assertIn(f": {count} of {len(cells)}", verdict)

    def test_a_wider_transfer_raises_the_total_by_its_price(self) -> None:
        after = self.reports["analyze"]["after"]
        row = row_of(self.values("calculated/analyze-wider")["Summary"], "After (")
        self.assertEqual(round(row[1].value * MB), after["totals"]["total_bytes"] + after["transfers"][0]["bytes"])


if __name__ == "__main__":
    # openpyxl warns of every data bar that it cannot keep.
    unittest.main(warnings="ignore")
