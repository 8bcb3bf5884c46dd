// The sequence's buttons edit the Steps input at once. Sent as buttons, a tap would be lost whenever
// the next one replaced its request.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button[name=add], button[name=remove]");
  if (!button) return;
  event.preventDefault();
  const input = document.getElementById("steps");
  const steps = input.value.split(/[\s,;]+/).filter(Boolean);
  if (button.name === "add") {
    steps.push(button.value);
  } else {
    // Rows that were removed since the last reply are hidden, and no longer count.
    const row = button.closest("tr");
    steps.splice([...row.parentElement.querySelectorAll("tr:not([hidden])")].indexOf(row), 1);
    row.hidden = true;
  }
  input.value = steps.join(",");
  htmx.trigger(input.form, "refresh");
});
