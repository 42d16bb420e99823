from playwright.sync_api import expect

from goodguess.mines.replays import avf, read, to_rawvf
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording

# Sent from inside the page, since a round trip for each event could not keep up the pace.
PLAY = """async ([events, speed]) => {
    const rows = [...document.querySelectorAll("[role=row]")];
    const start = performance.now();
    let buttons = 0;
    for (const [name, ms, [row, column]] of events) {
        const wait = start + ms / speed - performance.now();
        if (wait > 0) await new Promise((done) => setTimeout(done, wait));
        const [button, bit] = { l: [0, 1], m: [1, 4], r: [2, 2] }[name[0]];
        const down = name[1] === "c";
        buttons = down ? buttons | bit : buttons & ~bit;
        const target = rows[row]?.children[column] ?? document.body;
        const box = target.getBoundingClientRect();
        const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
        const state = { bubbles: true, cancelable: true, button, buttons, ...at };
        target.dispatchEvent(new MouseEvent(down ? "mousedown" : "mouseup", state));
    }
}"""


def test_a_real_expert_game_wins_through_the_page_at_ten_times_its_speed(sit, server, shared):
    data = (shared / "mines" / "replays" / "expert.avf").read_bytes()
    recording, table = read(data, "expert.avf"), sit()
    table.choose("Expert")
    expect(table.page.get_by_role("gridcell")).to_have_count(480)
    server.query("UPDATE mines_storedgame SET layout = ?", str(recording.layout))

    events = [[event.button.value, event.ms, list(event.cell)] for event in avf.parse(data).events]
    table.page.evaluate(PLAY, [events, 10])

    game = recording.new_game()
    useful = [(*move.cell, len(changes)) for move, changes in recording.replay(game) if changes]
    table.shows(game.board.replace("\n", " "))
    assert server.query("SELECT state FROM mines_storedgame") == [("won",)]
    stored = 'SELECT "row", "column", changed FROM mines_storedmove WHERE changed ORDER BY id'
    assert server.query(stored) == useful


def test_a_folder_is_taken_in_and_refused_files_are_named(page, server, audit, tmp_path):
    folder = tmp_path / "games"
    (folder / "old").mkdir(parents=True)
    for n in range(1, 31):
        moves = (Move(Action.CLICK, (0, 3)), Move(Action.CLICK, (2, 0), n * 100))
        data = to_rawvf(Recording(Layout.parse("*...\n....\n...*"), moves, "<i>Ada"))
        (folder / f"{n}.rawvf").write_bytes(data)
    (folder / "old" / "copy.rawvf").write_bytes(data)
    (folder / "old" / "notes.txt").write_text("My best games")

    page.goto("/mines/history/")
    page.locator("input[webkitdirectory]").set_input_files(folder)
    expect(page.locator("#tally .badge")).to_have_text(
        ["30 games added", "1 game was here already", "1 file refused"], timeout=20_000
    )
    expect(page.locator("#refused")).to_contain_text("games/old/notes.txt: This is not")
    expect(page.get_by_role("rowheader", name="<i>Ada")).to_have_count(30)
    audit(page, "mines:history")

    page.get_by_role("button", name="Remove the replay").first.click()
    expect(page.get_by_text("29 finished games")).to_be_visible()
    page.get_by_role("button", name="Remove all imported games").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Remove all").click()
    expect(page.get_by_text("No finished game fits")).to_be_visible()
