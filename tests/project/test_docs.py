"""The docs lead nowhere that is gone, and every page can be found from the README."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
FOLDERS = ["data", "po", "src", "tests"]

LINK = r'\]\(([^)\s]+)\)|\bsrc="([^"]+)"'
HEADING = r"^#+ (.+)$"
# A path from the top of the tree, unless it goes on with a pattern or a placeholder.
PATH = rf"(?<![\w/.-])(?:{'|'.join(FOLDERS)})/[a-z][\w/.-]*\w(?![\w/.-]*[\w*])"
PAGE = r"\bdata/docs/[\w-]+\.md"
BOLD = r"\*\*([^*]+)\*\*"
# A string in C, or the text of an element in a template.
MESSAGE = r'(?<=[">])[^"<>\n]+(?=["<])'


def files(pattern: str) -> list[Path]:
    found = (path for folder in FOLDERS for path in (ROOT / folder).rglob(pattern))
    return sorted(path for path in found if path.is_file())


def links(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each link and picture that stays within the tree."""
    targets = ("".join(found).partition("#") for found in re.findall(LINK, page.read_text()))
    return [
        ((page.parent / name).resolve() if name else page, anchor)
        for name, _, anchor in targets
        if "://" not in name
    ]


def anchors(page: Path) -> set[str]:
    headings = re.findall(HEADING, page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_has_its_file_and_heading():
    found = [(page, *link) for page in [README, *files("*.md")] for link in links(page)]
    assert found
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page, target, anchor in found
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_is_reached_from_the_readme():
    reached = [README]
    for page in reached:
        reached += {to for to, _ in links(page) if to.suffix == ".md" and to.exists()} - {*reached}
    assert {*(ROOT / "data" / "docs").glob("*.md")} - {*reached} == set()


def missing(pattern: str, paths: list[Path]) -> list[str]:
    named = [
        (path, name)
        for path in paths
        for name in re.findall(pattern, path.read_text(errors="replace"))
    ]
    assert named
    return [f"{path.name}: {name}" for path, name in named if not (ROOT / name).exists()]


def test_the_manual_names_only_files_that_exist():
    assert missing(PATH, [README, *(ROOT / "data" / "docs").glob("*.md")]) == []


def test_the_source_names_only_pages_that_exist():
    assert missing(PAGE, [path for path in files("*") if path.suffix != ".pyc"]) == []


def test_every_label_in_the_guides_is_one_that_the_window_has():
    """The two pages for players use bold for nothing else."""
    source = "".join(path.read_text() for path in files("*.ui") + files("nonet-*.c"))
    labels = {text.replace("_", "").rstrip("…") for text in re.findall(MESSAGE, source)}
    guides = "".join((ROOT / "data/docs" / name).read_text() for name in ("guide.md", "online.md"))
    named = {" ".join(text.split()) for text in re.findall(BOLD, guides)}
    assert named
    assert {name for name in named if name.rstrip("…") not in labels} == set()
