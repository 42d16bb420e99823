// Arranging the room and seating the class. The server decides, and answers with the whole room.

import { post } from "../shared/api.js";
import { $, $$, element, field, pageData, shortcuts } from "../shared/dom.js";
import { confirmed, toast } from "../shared/prompts.js";
import { complain } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { offerFullScreen } from "./full-screen.js";
import { desk, drawRoom, placeName, refill, steer } from "./seating-room.js";

/** @type {InClass.Person[]} */
const everyone = pageData("people");
/** @type {Map<number | undefined, InClass.Person>} */
const people = new Map(everyone.map((person) => [person.id, person]));
const [size, tray] = [$("form#size"), $("#standing > div")];
/** @type {InClass.Room} */
let room = pageData("room-data");
let arranging = false;
/** @type {number | null} */
let held = null;
/** How often this page has been found behind. Changes queued before that were meant for another room. */
let catchUps = 0;
let changes = Promise.resolve();

const isSeated = (id) => room.seats.some((seat) => seat[2] === id);

function change(what) {
  hold(null);
  const queuedAt = catchUps;
  changes = changes.then(async () => {
    if (queuedAt !== catchUps) return;
    try {
      room = await post($("#seating").dataset.url, { ...what, seen: room.version });
      if (room.behind) {
        catchUps++;
        toast(t("The seating had changed since this page showed it. This is how it stands: make your change again if you still want it."), "warn");
      }
    } catch (error) {
      complain(error);
    }
    draw();
  });
}

/** Picks a student up, or with null puts them down. It redraws nothing, which would end a drag. */
function hold(id) {
  held = id;
  for (const node of $$(".desk[data-id]")) node.ariaPressed = String(Number(node.dataset.id) === id);
  $("#unseat").hidden = !isSeated(id);
  $("#hint").textContent = hint();
}

function hint() {
  if (arranging) return t("Click a desk to remove it, or between desks to make an aisle.");
  if (held) return t("Choose a desk for {name}.", { name: people.get(held)?.name });
  return t("Drag a face to a desk, or choose a face and then a desk.");
}

const movable = (id) => ({
  "data-id": id,
  draggable: "true",
  ondragstart: ({ dataTransfer }) => {
    dataTransfer.setData("application/x-student", id);
    hold(id);
  },
  ondragend: () => hold(null),
});

function acceptDrops(node, place) {
  node.addEventListener("dragover", (event) => held && event.preventDefault());
  node.addEventListener("drop", (event) => {
    event.preventDefault();
    change({ do: "move", id: held, ...place });
  });
  return node;
}

/** @param {InClass.Desk} spot */
function seat({ id, gap, ...place }) {
  if (gap) return null;
  const person = people.get(id);
  const onclick = () => {
    if (held && held !== id) change({ do: "move", id: held, ...place });
    else hold(held || !person ? null : id);
  };
  const label = person ? `${person.name}, ${placeName(place)}` : placeName(place);
  return acceptDrops(desk(person, { "aria-label": label, title: person?.full_name, onclick, ...(person && movable(id)) }), place);
}

/** @param {InClass.Desk} spot */
const deskSwitch = ({ id, gap, ...place }) =>
  desk(people.get(id), {
    class: gap ? "desk gap" : "desk",
    role: "checkbox",
    "aria-checked": String(!gap),
    "aria-label": placeName(place),
    onclick: () => change({ do: "desk", ...place }),
  });

const aisleSwitch = (column, open) =>
  element("button", {
    class: "aisle",
    "aria-pressed": String(open),
    "aria-label": t("Aisle after desk {n}", { n: column + 1 }),
    onclick: () => change({ do: "aisle", column }),
  });

function draw() {
  $("#seating").classList.toggle("arranging", arranging);
  $(`#side input[value=${room.teachersSide ? "teacher" : "class"}]`).checked = true;
  drawRoom($("#room"), room, arranging ? deskSwitch : seat, arranging && aisleSwitch);
  const standing = [...people.values()].filter(({ id }) => !isSeated(id));
  const waiting = (person) =>
    desk(person, { "data-key": person.id, onclick: () => hold(held === person.id ? null : person.id), ...movable(person.id) });
  refill(tray, standing.map(waiting));
  $("#standing").classList.toggle("nobody", !standing.length);
  hold(held);
}

$("#arrange").addEventListener("click", ({ currentTarget }) => {
  arranging = !arranging;
  held = null;
  currentTarget.ariaPressed = String(arranging);
  size.hidden = !arranging;
  for (const side of ["rows", "columns"]) field(size, side).value = room[side];
  draw();
});

size.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [rows, columns] = ["rows", "columns"].map((side) => field(size, side).valueAsNumber);
  const unseats = room.seats.some(([row, column]) => row >= rows || column >= columns);
  if (unseats && !(await confirmed(t("Some students will lose their seats. Go on?"), t("Resize the room")))) return;
  change({ do: "resize", rows, columns });
});

for (const button of $$("[data-fill]")) {
  button.addEventListener("click", async () => {
    const anew = [...people.keys()].every(isSeated);
    if (anew && !(await confirmed(t("Everyone has a seat. Seat the whole class anew?"), button.textContent))) return;
    change({ do: "fill", random: button.dataset.fill === "random" });
  });
}

$("#clear").addEventListener("click", async () => {
  if (await confirmed(t("Take everyone out of their seats?"), t("Empty every seat"))) change({ do: "clear" });
});

const unseat = () => held && change({ do: "move", id: held });
$("#unseat").addEventListener("click", unseat);
$("#side").addEventListener("change", () => change({ do: "turn", teachers_side: $("#side input:checked").value === "teacher" }));
$("#print").addEventListener("click", () => print());
addEventListener("beforeprint", () => arranging && $("#arrange").click());
shortcuts({ Delete: unseat, Backspace: unseat });
document.addEventListener("keydown", ({ key }) => key === "Escape" && hold(null));
acceptDrops($("#standing"), {});
offerFullScreen($("#room"));
[$("#room"), tray].forEach(steer);
draw();
