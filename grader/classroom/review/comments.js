// The student's page: saved comments move the points, and a click on a line opens the editor there.

const mark = document.getElementById("mark");
const editor = document.getElementById("line-comment");

function followTicks() {
  const { points, start, out_of: outOf } = mark.elements;
  const ticks = [...mark.querySelectorAll("[name=applied]")];
  const costs = (boxes) => boxes.reduce((sum, box) => sum + Number(box.dataset.costs), 0);
  const ticked = () => ticks.filter((box) => box.checked);
  const typed = () => parseFloat(points.value.replace(",", "."));
  const tidy = (number) => String(Number(number.toFixed(4)));

  points.addEventListener("input", () => {
    start.value = isNaN(typed()) ? "" : tidy(typed() + costs(ticked()));
  });
  for (const box of ticks) {
    box.addEventListener("input", () => {
      // Points that only a tick put there go again with it, so that Enter cannot give them.
      if (!start.value && isNaN(typed())) points.dataset.wasEmpty = "";
      start.value ||= isNaN(typed()) ? start.dataset.unmarked : tidy(typed());
      points.value = tidy(Math.min(Math.max(start.value - costs(ticked()), 0), outOf.value));
      if ("wasEmpty" in points.dataset && !ticked().length) points.value = start.value = "";
      points.defaultValue = points.value; // so letters stay shortcuts
      points.focus({ preventScroll: true });
      points.select();
    });
  }
  points.addEventListener("input", () => delete points.dataset.wasEmpty);

  const address = new URL(location);
  const wanted = ticks.find((box) => box.value === address.searchParams.get("tick"));
  if (wanted && !wanted.checked) wanted.click();
  address.searchParams.delete("tick");
  history.replaceState(null, "", address);
}

function offerEditor() {
  const { id, line, position, text, saved } = editor.elements;
  let unchanged = "";
  let isSent = false;
  const hasUnsavedText = () => !editor.hidden && text.value !== unchanged;

  function open(file, number) {
    position.value = file;
    line.value = number;
    const row = document.getElementById(`L${file}-${number}`);
    row?.after(editor);
    if (row) row.closest("details").open = true;
    editor.hidden = false;
    (number ? text : line).focus();
  }

  function fill(name, words) {
    id.value = name;
    text.value = unchanged = words;
    if (saved) saved.value = "";
    follow();
  }

  function follow() {
    const chosen = saved?.selectedOptions[0].dataset.text;
    if (chosen) text.value = chosen;
    document.getElementById("keeping")?.toggleAttribute("hidden", Boolean(chosen));
  }

  function begin(file, number) {
    if (!hasUnsavedText()) fill("", ""); // otherwise what is typed moves to this line
    open(file, number);
  }

  document.addEventListener("click", (event) => {
    const row = event.target.closest("#source .gr-line");
    const { edit, text: words } = event.target.dataset;
    if (row && getSelection().isCollapsed) {
      begin(...row.id.slice(1).split("-"));
    } else if (edit && hasUnsavedText()) {
      text.focus();
    } else if (edit) {
      fill(edit, words);
      open(event.target.form.elements.position.value, event.target.form.elements.line.value);
    } else if (event.target.id === "by-number") {
      event.preventDefault();
      begin(position.value, "");
    } else if (event.target.id === "cancel") {
      editor.hidden = true;
      mark?.elements.points.focus({ preventScroll: true });
    }
  });
  saved?.addEventListener("change", follow);
  text.addEventListener("input", () => {
    if (saved) saved.value = "";
    follow();
  });
  editor.elements.costs?.addEventListener("input", () => (editor.elements.keeps.checked = true));
  editor.addEventListener("submit", () => (isSent = true));
  addEventListener("beforeunload", (event) => hasUnsavedText() && !isSent && event.preventDefault());
}

if (mark) followTicks();
if (editor) offerEditor();
