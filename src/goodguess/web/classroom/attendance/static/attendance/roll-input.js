// Keeping stray clicks and keys from marking anybody.

/** Longer than the gap in a double click, by any system's default. */
const DOUBLE_CLICK_MS = 500;

/**
 * A click on a roll changes what lies under the pointer, so the second half of a double click would
 * act on somebody else. `repeats(target)` names the controls that are meant to be clicked twice.
 * @param {(target: HTMLElement) => unknown} repeats
 */
export function ignoreDoubleClicks(repeats = () => false) {
  let last;
  const check = (event) => {
    const second = last && event.detail > 1 && event.timeStamp - last.timeStamp < DOUBLE_CLICK_MS;
    if (!second || repeats(event.target)) {
      last = event;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", check, { capture: true });
}

/**
 * Keys must not mark a past lesson that Projector is hiding.
 * @param {Roll.Lesson} lesson @param {Record<string, () => unknown>} keys
 */
export const whileShown = (lesson, keys) =>
  Object.fromEntries(
    Object.entries(keys).map(([key, act]) => [key, () => (lesson.today || !("projector" in document.documentElement.dataset)) && act()]),
  );
