"""Open our files with programs that users have: qpdf, Ghostscript, poppler, MuPDF and ezdxf.

Set YUTKIT to the binary.
"""

import itertools
import math
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from ezdxf.entities.lwpolyline import LWPolyline
from ezdxf.filemanagement import readfile
from PIL import Image, ImageChops

GAMES = ("yut", "cetkaik")
DPI = 100
ROSTER = Path(__file__).resolve().parent.parent / "tests/rosters/long.csv"
VIEWERS = {
    "ghostscript": f"gs -q -dSAFER -dPDFSTOPONERROR -dPDFSTOPONWARNING -sDEVICE=png16m -r{DPI} "
    "-dTextAlphaBits=4 -dGraphicsAlphaBits=4 -o ghostscript-%02d.png kit.pdf",
    "poppler": f"pdftoppm -r {DPI} -png kit.pdf poppler",
    "mupdf": f"mutool draw -q -r {DPI} -o mupdf-%02d.png kit.pdf",
}


def length(points: list[tuple[float, float]], closed: bool) -> float:
    return sum(itertools.starmap(math.dist, itertools.pairwise(points + points[:closed])))


class OutsideReaders(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_here(self, *command: str) -> str:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        # Debian's MuPDF says this about every file.
        complaints = done.stderr.replace("warning: ICC support is not available\n", "")
        self.assertEqual((done.returncode, complaints), (0, ""), command)
        return done.stdout

    def yutkit(self, *args: str) -> None:
        self.run_here(os.environ["YUTKIT"], *args, "--quiet")

    def take_pictures(self, pattern: str) -> list[Image.Image]:
        paths = sorted(
            self.folder.glob(pattern), key=lambda path: int(re.findall(r"\d+", path.name)[0])
        )
        pictures = [Image.open(path).convert("RGB") for path in paths]
        for path in paths:
            path.unlink()
        self.assertTrue(pictures)
        return pictures

    def drawn_by(self, viewer: str) -> list[Image.Image]:
        self.run_here(*VIEWERS[viewer].split())
        return self.take_pictures(f"{viewer}-*.png")

    def test_pdfs_are_sound_and_keep_out_of_the_margins(self) -> None:
        for game, lang, paper in itertools.product(GAMES, ("ko", "en", "fi"), ("a4", "letter")):
            with self.subTest(game=game, lang=lang, paper=paper):
                self.yutkit(
                    "make", "--game", game, "--lang", lang, "--paper", paper, "-o", "kit.pdf"
                )
                self.run_here("qpdf", "--check", "kit.pdf")
                for page in self.drawn_by("ghostscript"):
                    left, top, right, bottom = ImageChops.invert(page).getbbox() or (0, 0, 0, 0)
                    # An edge true to the margin may shade the pixel that the margin ends in.
                    self.assertGreater(min(left, page.width - right) + 1, 6.5 / 25.4 * DPI)
                    self.assertGreater(min(top, page.height - bottom) + 1, 13 / 25.4 * DPI)

    def test_repeated_pages_draw_like_our_own_png_in_every_viewer(self) -> None:
        # Left to itself, a PDF has its card pages last, and pictures keep each kit together.
        parts = "teacher,board,pieces,sticks,rules,guide"
        batch = ("batch", str(ROSTER), "--lang", "ko", "--parts", parts)
        self.yutkit(*batch, "-o", "kit.pdf")
        self.yutkit(*batch, "-o", "ours.png", "--dpi", str(DPI))
        self.run_here("qpdf", "--check", "kit.pdf")
        # Many printers are sent what this makes, and it reads every form's list of resources.
        self.run_here("pdftops", "-l", "8", "kit.pdf", "kit.ps")
        ours = self.take_pictures("ours-*.png")
        for viewer in VIEWERS:
            for number, (mine, theirs) in enumerate(
                zip(ours, self.drawn_by(viewer), strict=True), 1
            ):
                with self.subTest(viewer=viewer, page=number):
                    # Blocks of 6 mm forgive each viewer's own way of thickening thin lines.
                    blocks = [page.crop((0, 0, 816, 1152)).reduce(24) for page in (mine, theirs)]
                    self.assertLess(max(ImageChops.difference(*blocks).tobytes()), 48)

    def test_text_can_be_copied(self) -> None:
        self.yutkit("make", "-t", "똠뷁 3x4", "-t", "靑龍", "--lang", "ko", "-o", "kit.pdf")
        for command in ("pdftotext kit.pdf -", "mutool draw -q -F txt kit.pdf"):
            text = self.run_here(*command.split())
            for words in ("똠뷁 3x4", "靑龍", "놀이 방법"):
                self.assertIn(words, text)

    def test_the_rules_have_a_bookmark_in_each_language(self) -> None:
        self.yutkit("make", "--lang", "ko,en,fi", "--parts", "board,rules", "-o", "kit.pdf")
        self.run_here("qpdf", "--check", "kit.pdf")
        outline = self.run_here("mutool", "show", "kit.pdf", "outline")
        self.assertEqual(
            re.findall(r'"(.+)"\s+#(?:page=)?(\d)', outline),
            [("말판", "1"), ("놀이 방법", "2"), ("How to play", "3"), ("Peliohjeet", "4")],
        )

    def test_names_in_other_scripts_can_be_copied(self) -> None:
        # In these, one glyph serves several letters, or a letter is drawn out of its order.
        names = ("بنت ثابت", "سلام", "נועה כהן", "किरण शर्मा", "น้ำใจ")
        for name in names:
            with self.subTest(name=name):
                self.yutkit("make", "--title", name, "--parts", "board", "-o", "kit.pdf")
                self.assertIn(name, self.run_here("pdftotext", "kit.pdf", "-"))

    def test_dxf_audits_clean_with_the_lengths_of_the_svg(self) -> None:
        for game, part in itertools.product(GAMES, ("pieces", "sticks")):
            with self.subTest(game=game, part=part):
                for name in ("part.dxf", "part.svg"):
                    self.yutkit("make", "--game", game, "--parts", part, "-o", name)
                drawing = readfile(self.folder / "part.dxf")
                audit = drawing.audit()
                self.assertEqual(
                    ([e.message for e in audit.errors + audit.fixes], drawing.units), ([], 4)
                )
                lines = [line for line in drawing.modelspace() if isinstance(line, LWPolyline)]
                self.assertTrue(lines)
                svg = ElementTree.parse(self.folder / "part.svg")
                for layer in ("cut", "mountain", "valley"):
                    on_layer = [line for line in lines if line.dxf.layer == layer.upper()]
                    found = sum(
                        length([(x, y) for x, y in line.vertices()], line.closed)
                        for line in on_layer
                    )
                    paths = "".join(path.attrib["d"] for path in svg.findall(f"*[@id='{layer}']/*"))
                    expected = sum(
                        length(
                            [
                                (float(x), float(y))
                                for x, y in re.findall(r"([\d.]+) ([\d.]+)", path)
                            ],
                            "Z" in path,
                        )
                        for path in paths.split("M")
                    )
                    self.assertAlmostEqual(found, expected, delta=0.1)


if __name__ == "__main__":
    unittest.main()
