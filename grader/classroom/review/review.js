// Single keys work the page. An element names its own in data-key; j and k walk the data-row links.
"use strict";

function isTyping(event) {
  const field = event.target;
  if (!field.matches("input:not([type=checkbox])")) return false;
  if (field.id !== "points") return true;
  // Letters are shortcuts until points are typed, lest a comment begun there give full marks.
  return !(field.value === field.defaultValue ? /^[a-z]$/ : /^c$/).test(event.key);
}

function walk(step) {
  const rows = [...document.querySelectorAll("[data-row]")];
  const next = rows[Math.max(rows.indexOf(document.activeElement) + step, 0)];
  next?.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.getElementById("points")?.focus();
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (control) {
    event.preventDefault();
    // A key held down must not give marks on the pages that follow.
    if (event.repeat) return;
    if (control.matches("input")) control.focus();
    else control.click();
  } else if (event.key === "j" || event.key === "k") {
    event.preventDefault();
    walk(event.key === "j" ? 1 : -1);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});

document.getElementById("points")?.select();

const waiting = document.querySelector("[data-reload-when-idle]");
if (waiting) {
  const timer = setInterval(async () => {
    const status = await (await fetch(waiting.dataset.reloadWhenIdle)).json();
    if (!status.busy) {
      clearInterval(timer);
      location.reload();
    }
  }, 500);
}
