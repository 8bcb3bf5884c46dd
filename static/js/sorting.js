// A column's heading sorts its list in place. Without this script it is a plain link.
import { closest, dataOf, find, isField } from "./dom.js";

document.addEventListener("click", (event) => {
  const heading = closest(event.target, "a[data-sort]");
  const form = heading?.closest("form");
  if (!heading || !form || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  for (const name of ["sort", "order"]) {
    const field = find(form, `[name=${name}]`);
    if (isField(field)) field.value = dataOf(heading)[name];
  }
  htmx.trigger(form, "refresh");
});

// On a phone the table scrolls sideways, and a new one would start with its sorted column hidden.
function showSortedColumn() {
  const heading = document.querySelector(".listing th[aria-sort]");
  const scroller = heading?.closest(".listing");
  if (!heading || !scroller) return;
  const overhang = heading.getBoundingClientRect().right - scroller.getBoundingClientRect().right;
  if (overhang > 0) scroller.scrollLeft += overhang;
}

document.addEventListener("live:updated", showSortedColumn);
showSortedColumn();
