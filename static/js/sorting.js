// A column's heading sorts its list in place. Without this script it is a plain link.
document.addEventListener("click", (event) => {
  const heading = event.target.closest("a[data-sort]");
  if (!heading || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const form = heading.closest("form");
  form.elements.sort.value = heading.dataset.sort;
  form.elements.order.value = heading.dataset.order;
  htmx.trigger(form, "refresh");
});

// On a phone the table scrolls sideways, and a new one would start with its sorted column hidden.
function showSortedColumn() {
  const heading = document.querySelector(".listing th[aria-sort]");
  const scroller = heading?.closest(".listing");
  if (!scroller) return;
  const overhang = heading.getBoundingClientRect().right - scroller.getBoundingClientRect().right;
  if (overhang > 0) scroller.scrollLeft += overhang;
}

document.addEventListener("live:updated", showSortedColumn);
showSortedColumn();
