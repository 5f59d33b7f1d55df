// Single keys work the page. An element names its own in data-key; j and k walk the data-row links.
// A key only chooses a button, which Enter then presses, so a stray word changes nothing.
"use strict";

const WORD_GAP_MS = 1000; // keys closer than this are a word, not shortcuts
const LEAVING_DELAY_MS = 300; // time for a word's second letter to arrive

const points = document.getElementById("points");
const markForm = document.getElementById("mark");
let word = "";
let lastKeyAt = -Infinity;
let takeBack = () => {};

function isTyping(event) {
  const field = event.target;
  if (!field.matches("input:not([type=checkbox]), textarea, select")) return false;
  if (field !== points) return true;
  if (field.value !== field.defaultValue) return event.key !== "c";
  // Until points are typed there, letters are shortcuts.
  return !word && !/^\p{L}$/u.test(event.key);
}

function walk(step) {
  const rows = [...document.querySelectorAll("[data-row]")];
  const next = rows[Math.max(rows.indexOf(document.activeElement) + step, 0)];
  next?.focus();
}

function choose(button) {
  const before = document.activeElement;
  button.dataset.chosenByKey = "";
  button.focus();
  takeBack = () => {
    delete button.dataset.chosenByKey;
    if (document.activeElement !== button) return;
    button.blur();
    before.focus();
  };
}

function obey(key) {
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!control) {
    if (key === "j" || key === "k") walk(key === "j" ? 1 : -1);
  } else if (control.matches("button")) {
    choose(control);
  } else if (control.matches("[type=checkbox]")) {
    control.click();
    takeBack = () => {
      takeBack = () => {};
      if (word) control.click(); // the key began a word
    };
  } else if (control.matches("textarea") && document.activeElement === points) {
    word = "";
    control.focus();
    control.setSelectionRange(control.value.length, control.value.length);
  } else {
    const go = () => (control.matches("a") ? control.click() : control.focus());
    const timer = setTimeout(go, LEAVING_DELAY_MS);
    takeBack = () => clearTimeout(timer);
  }
}

function isWord(keys) {
  return keys.length > 1 && !/^([jk]+|[0-9]+)$/.test(keys);
}

document.addEventListener("keydown", (event) => {
  if (event.timeStamp - lastKeyAt > WORD_GAP_MS) word = "";
  if (event.key === "Escape") {
    word = "";
    takeBack();
    points?.focus();
  } else if (event.key === "Enter") {
    // A key held down must not give marks on the pages that follow.
    if (event.repeat || isWord(word)) event.preventDefault();
    else if ((event.ctrlKey || event.metaKey) && event.target.matches("textarea")) {
      event.target.form.requestSubmit(event.target.form.querySelector("button"));
    }
  } else if (event.key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey)) {
    const isOrdinarySpace = event.key === " " && !word && !event.target.matches("[data-chosen-by-key]");
    if (isTyping(event) || isOrdinarySpace) return;
    event.preventDefault();
    takeBack();
    word += event.key;
    lastKeyAt = event.timeStamp;
    if (!isWord(word)) obey(event.key);
  }
});

document.addEventListener("pointerdown", () => (word = ""));

points?.focus({ preventScroll: true });
points?.select();

markForm?.addEventListener("input", async () => {
  const typedAt = markForm.elements.typed_at;
  typedAt.value = Math.max(Date.now(), Number(typedAt.value) + 1);
  const note = document.getElementById("draft");
  const body = new URLSearchParams(new FormData(markForm));
  const reply = await fetch(markForm.dataset.drafts, { method: "POST", body, keepalive: true }).catch(() => null);
  note.firstElementChild.textContent = reply?.ok
    ? "This is a draft. It does not count until you save it."
    : "This draft could not be kept. Is the review still running?";
  note.hidden = false;
});

// A pair's two sources scroll to the same passage.
for (const link of document.querySelectorAll("[data-beside]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    document.querySelectorAll(".pane [aria-current]").forEach((line) => (line.ariaCurrent = null));
    for (const id of [link.hash.slice(1), link.dataset.beside]) {
      const line = document.getElementById(id);
      if (!line) continue;
      line.closest("details").open = true;
      line.closest(".pane").scrollTop = line.offsetTop - 40;
      line.ariaCurrent = "true";
    }
  });
}

const waiting = document.querySelector("[data-reload-when-idle]");
if (waiting) {
  const timer = setInterval(async () => {
    const status = await (await fetch(waiting.dataset.reloadWhenIdle)).json();
    if (!status.busy && !document.activeElement.matches("input")) {
      clearInterval(timer);
      location.reload();
    }
  }, 500);
}
