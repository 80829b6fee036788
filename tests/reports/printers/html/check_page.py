"""Uses tilecost's pages in headless Chromium as a person would. Usage: check_page.py TILECOST"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium

ROOT = Path(__file__).resolve().parents[4]
FRAMES = ROOT / "tests/data/office"
TILECOST = sys.argv.pop(1)


def cell(column: int, row: int) -> str:
    return f"""#grid [data-choice='{{"column":{column},"row":{row}}}']"""


class PageCheck(unittest.TestCase):
    folder: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.browser = Chromium(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        problems, self.browser.problems = self.browser.problems, []
        self.assertEqual(problems, [])

    def open(self, *command: str | Path) -> Chromium:
        page = self.folder / f"{self.id()}.html"
        subprocess.run([TILECOST, *command, "-o", page], check=True, stdout=subprocess.DEVNULL)
        self.browser.open(page)
        return self.browser

    def test_a_click_gives_the_multiplication_reason_and_cause(self) -> None:
        page = self.open("analyze", FRAMES / "scene.json")
        page.click(cell(2, 0))
        self.assertIn("1024 × 1024 × 4 B × 0.5 coverage = 2,097,152", page.text("#details"))
        self.assertIn("Cause: Transparent", page.text("#details"))
        self.assertEqual(page.count(cell(1, 0) + ".cause"), 1)

    def test_the_switch_shows_the_other_plan(self) -> None:
        page = self.open("analyze", FRAMES / "scene.json")
        self.assertEqual((page.count(".merge.joined"), page.count(".tag.memoryless")), (1, 1))
        self.assertIn("10.0 MB a frame", page.text(".head"))
        page.click("#switch button:first-child")
        self.assertEqual((page.count(".merge.joined"), page.count(".tag.memoryless")), (0, 0))
        self.assertIn("34.0 MB a frame", page.text(".head"))
        self.assertEqual(page.text(cell(1, 1)).split(), ["L", "S", "8.0"])

    def test_a_diff_highlights_the_cause_and_the_cells_that_pay(self) -> None:
        page = self.open("diff", FRAMES / "scene.json", FRAMES / "scene-split.json")
        self.assertEqual(page.text(".tag.change"), "new")
        self.assertEqual(page.count(".cell.rose"), 4)
        self.assertEqual(page.text(".cell.rose").split()[-1], "+4.0")
        page.click("[data-places]")
        self.assertIn("+16.0 MB", page.text("#details"))
        page.click("#switch button:first-child")
        self.assertEqual(page.text(".pass-name.absent"), "newOutline")

    def test_names_stay_text_and_can_be_searched(self) -> None:
        page = self.open("analyze", FRAMES / "odd-names.json")
        self.assertIn("</script><!--", page.text(".names"))
        self.assertEqual(page.count("img"), 0)
        page.click("#filter")
        page.call("Input.insertText", text="ﾃｸｽﾁｬ")
        self.assertEqual((page.count(".resource"), page.count(".pass-name")), (1, 2))
        self.assertEqual(page.count(".label.chosen"), 1)

    def test_show_marks_the_shipped_plan_whatever_was_searched_or_switched(self) -> None:
        page = self.open("analyze", FRAMES / "scene-split.json")
        page.click("#switch button:first-child")
        page.click("#filter")
        page.call("Input.insertText", text="post")
        self.assertEqual(page.text(".pass-name.chosen"), "Post")
        page.click("[data-places]")
        self.assertIn("After", page.text("#switch [aria-pressed=true]"))
        self.assertIn("Outline", page.text(".pass-name.chosen"))
        page.click(".merge")
        self.assertIn("In all: 8.0 MB a frame", page.text("#details"))

    def test_paper_gets_every_pass_in_bands(self) -> None:
        page = self.open("analyze", ROOT / "corpus/frames/ssao-decals.json")
        page.call("Runtime.evaluate", expression="dispatchEvent(new Event('beforeprint'))")
        self.assertEqual(page.count("#paper .pass-name"), page.count("#grid .pass-name"))
        self.assertGreater(page.count("#paper .grid"), 1)

    def test_a_long_frame_is_drawn_a_window_at_a_time(self) -> None:
        page = self.open("analyze", ROOT / "bench/frames/mixed-1000.json", "--platform", "desktop")
        self.assertEqual(page.count(".pass-name"), 250)
        page.click(".seen + .slice")
        page.click("#later")
        self.assertRegex(page.text("#window"), "^251 to 500 of")
        page.click(".slice:last-child")
        self.assertEqual(page.count(".pass-name.chosen"), 1)

    def test_a_frame_without_passes_and_a_sweep_load(self) -> None:
        (self.folder / "empty.json").write_text('{"version": 1}')
        self.assertIn("Nothing", self.open("analyze", self.folder / "empty.json").text("#details"))
        self.assertIn("10.0", self.open("sweep", FRAMES / "scene.json", "--fps", "30,60").text("table"))


if __name__ == "__main__":
    unittest.main()
