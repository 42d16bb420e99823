// After a game: the way to its review and, after a loss, how fast it was going.

import { post } from "../shared/api.js";
import { $, $$ } from "../shared/dom.js";
import { gameUrl } from "./courier.js";
import { isOver, subscribe } from "./game.js";

let shown = "";

subscribe(async (game) => {
  const ending = isOver() ? game.key : "";
  if (ending === shown) return;
  shown = ending;
  $("#pace").textContent = "";
  $("#ending").hidden = !ending;
  for (const link of $$("a[data-review]")) link.href = gameUrl(game, "review");
  if (game.state !== "lost") return;
  // The review has the same figures, so a failure here is not worth a message.
  /** @type {Promise<{ words: string }>} */
  const asking = post(gameUrl(game, "pace"));
  const { words } = await asking.catch(() => ({ words: "" }));
  if (shown === ending) $("#pace").textContent = words;
});
