import pytest
from playwright.sync_api import expect

# Two regions, opened from the top right and the bottom left.
LAYOUT = ["*...", "....", "...*"]


class Table:
    """A page of Minesweeper, as a player handles it."""

    def __init__(self, page, server):
        self.page, self.server = page, server

    def cell(self, row, column):
        return self.page.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(column)

    def centre(self, row, column):
        box = self.cell(row, column).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def shows(self, board):
        self.page.wait_for_function(
            """(board) => board === [...document.querySelectorAll("[role=row]")]
                .map((row) => [...row.children].map((cell) => cell.dataset.shows).join(""))
                .join(" ")""",
            arg=board,
        )

    def choose(self, item):
        self.page.locator(".menu > summary").click()
        self.page.locator(".menu > div").get_by_text(item).click()

    def custom(self, width, height, mines):
        self.choose("Custom…")
        for name, value in {"width": width, "height": height, "mines": mines}.items():
            self.page.locator(f"[name={name}]").fill(str(value))
        self.page.keyboard.press("Enter")

    def rig(self):
        """Start a small game whose layout is known."""
        self.custom(4, 3, 2)
        expect(self.page.get_by_role("gridcell")).to_have_count(12)
        self.server.query("UPDATE mines_storedgame SET layout = ?", "\n".join(LAYOUT))
        return self

    def stored_moves(self):
        return self.server.query('SELECT action, "row", "column" FROM mines_storedmove ORDER BY id')


@pytest.fixture
def sit(new_page, server):
    def open_table(**options):
        page = new_page(**options)
        page.goto("/mines/")
        return Table(page, server)

    return open_table
