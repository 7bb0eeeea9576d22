"""The playing board, read from the names of its cells. Cells are numbered 0 to 80."""

import re

from accessible import Node
from app import App
from waiting import NotYet, wait_for_value, wait_until

CELL_NAME = re.compile(r"Row (\d), column (\d), (?:(?P<digit>\d)(?P<given>, given)?|empty)\b")


def arrows(start: int, end: int) -> list[str]:
    """The keys that move the selection from one cell to another."""
    down, right = end // 9 - start // 9, end % 9 - start % 9
    return ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right


def empty_cells(grid: str) -> list[int]:
    return [cell for cell, digit in enumerate(grid) if digit == "."]


class Board:
    def __init__(self, app: App, givens: str | None = None) -> None:
        """Waits until the running game shows these givens, or any."""
        self._app = app
        self.cells = wait_until(self._find_cells, "a board of 81 cells")
        if givens is None:
            wait_until(lambda: self.givens().strip("."), "a puzzle")
        else:
            wait_for_value(self.givens, givens)

    def digit(self, cell: int) -> str:
        """A dot for an empty cell."""
        return self._read(cell)["digit"] or "."

    def digits(self) -> str:
        return "".join(self.digit(cell) for cell in range(81))

    def givens(self) -> str:
        names = (self._read(cell) for cell in range(81))
        return "".join(name["digit"] if name["given"] else "." for name in names)

    def select(self, cell: int) -> None:
        self._app.click(self.cells[cell])

    def enter(self, cell: int, digit: str) -> None:
        """Clicks a cell, types the digit, and waits for it to show."""
        self.select(cell)
        self._app.press(digit)
        wait_for_value(lambda: self.digit(cell), digit)

    def fill(self, cells: list[int], solution: str) -> None:
        """Clicks the first of the cells, and types their digits with arrows in between."""
        self.select(cells[0])
        keys = []
        for previous, cell in zip(cells[:1] + cells, cells):
            keys += [*arrows(previous, cell), solution[cell]]
        self._app.press(*keys)

    def _find_cells(self) -> list[Node] | None:
        table = self._app.look_for(role="table")
        cells = [cell for row in table.children for cell in row.children] if table else []
        return cells if len(cells) == 81 else None

    def _read(self, cell: int) -> re.Match:
        name = self.cells[cell].name
        match = CELL_NAME.match(name)
        if not match or (int(match[1]) - 1, int(match[2]) - 1) != divmod(cell, 9):
            raise NotYet(f"cell {cell} is named {name!r}")
        return match
