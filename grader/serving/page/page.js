"use strict";

const FILE_NAMES = {
  c: "main.c", cpp: "main.cpp", python: "main.py", java: "Main.java", processing: "sketch.pde",
};
// Editors and tools fill these folders with thousands of files that are no part of the work.
const LITTER = /(^|\/)(\.git|\.venv|venv|\.vs|\.idea|node_modules|__pycache__)\//;
const WORDS = { passed: "passed", failed: "failed", review: "for a person", manual: "pending" };

const byId = (id) => document.getElementById(id);
const earlier = new Map(); // the last result of each assignment, until the page is closed
let course = null;
let pass = remembered("pass");
let latest = 0; // counts uploads, so that only the last one is followed

function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key) || "";
  } catch {
    return value || ""; // storage is switched off
  }
}

async function call(path, options = {}, secret = pass) {
  const headers = { Authorization: `Bearer ${encodeURI(secret)}` };
  const response = await fetch(`api/${path}`, { ...options, headers }).catch(() => {
    throw new Error("The server cannot be reached, or a file could not be read. Try again.");
  });
  if (response.ok) return response;
  if (response.status === 401) showEntry();
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.error || `The server refused this (${response.status}). Try again.`);
}

function reporting(action) {
  return async (event) => {
    event?.preventDefault();
    byId("problem").textContent = "";
    try {
      await action(event);
    } catch (error) {
      say("");
      byId("problem").textContent = error.message;
    }
  };
}

function say(text, share) {
  if (byId("status").textContent !== text) byId("status").textContent = text;
  byId("progress").hidden = share === undefined;
  byId("progress").value = share ?? 0;
}

function showEntry() {
  pass = remembered("pass", "");
  byId("desk").hidden = true;
  byId("entry").hidden = false;
  byId("code").value ||= remembered("code");
  byId("code").focus();
}

async function enter(secret) {
  course = await (await call("assignments", {}, secret)).json();
  pass = remembered("pass", course.new_pass || secret);
  remembered("code", course.code);
  const last = remembered("assignment");
  const options = course.assignments.map((a) => new Option(a.title, a.name, false, a.name === last));
  byId("assignment").replaceChildren(...options);
  showAssignment();
  byId("entry").hidden = true;
  byId("desk").hidden = false;
  byId("assignment").focus();
}

function showAssignment() {
  const chosen = course.assignments[byId("assignment").selectedIndex];
  const name = encodeURIComponent(chosen.name);
  remembered("assignment", chosen.name);
  latest += 1;
  say("");
  byId("result").hidden = true;
  byId("description").textContent = chosen.description;
  byId("language").replaceChildren(...chosen.languages.map(([key, title]) => new Option(title, key)));
  byId("curl").textContent = `curl -H "Authorization: Bearer ${course.code}" -F handin=@FILE `
    + new URL(`api/check/${name}`, location.href);
  byId("starters").replaceChildren(...Object.entries(chosen.starters).map(([language, title]) => {
    const button = document.createElement("button");
    button.textContent = `Download the starter (${title})`;
    button.onclick = reporting(() => download(`starter/${name}/${language}`, `${chosen.name}.zip`));
    return button;
  }));
}

async function download(path, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await call(path)).blob());
  link.download = name;
  link.click();
}

async function filesIn(entry) {
  if (LITTER.test(`${entry.fullPath}/`)) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((ok, no) => entry.file(ok, no))]];
  const reader = entry.createReader();
  const found = [];
  while (found.length <= course.most_files) {
    const batch = await new Promise((ok, no) => reader.readEntries(ok, no));
    if (!batch.length) break;
    for (const inner of batch) found.push(...await filesIn(inner));
  }
  return found;
}

async function check(named) {
  const files = named.filter(([name]) => !LITTER.test(name));
  if (!files.length) throw new Error("There is no file in that.");
  if (files.length > course.most_files) {
    throw new Error(`That is more than ${course.most_files} files. Choose only your own.`);
  }
  if (files.reduce((sum, [, file]) => sum + file.size, 0) > course.most_bytes) {
    throw new Error(`That is more than ${course.most_bytes / 1e6} MB. Choose only your source files.`);
  }
  const body = new FormData();
  for (const [name, file] of files) body.append("handin", file, name);
  const assignment = byId("assignment").value;
  const mine = ++latest;
  byId("result").hidden = true;
  say("Sending your work.", 0);
  let state = await (await call(`queue/${encodeURIComponent(assignment)}`, { method: "POST", body })).json();
  while (!state.report && mine === latest) {
    showProgress(state);
    await new Promise((resolve) => setTimeout(resolve, state.ahead > 3 ? 2000 : 500));
    if (mine === latest) state = await (await call(`ticket/${state.ticket}`)).json();
  }
  if (mine === latest) showResult(assignment, state);
}

function showProgress({ ahead, seconds, usual_seconds: usual }) {
  if (ahead !== null) return say(`Waiting: you are number ${ahead + 1} in the queue.`, 0);
  const isSlow = seconds > 4 * usual + 5;
  const text = isSlow ? "Still playing your program. An endless loop takes a while." : "Playing your program.";
  return say(text, seconds / (seconds + usual));
}

function showResult(assignment, result) {
  const report = new DOMParser().parseFromString(result.report, "text/html").body;
  // The page has its own title and main part.
  for (const [old, tag] of [["h1", "h2"], ["main", "div"]]) {
    const element = report.querySelector(old);
    const other = document.createElement(tag);
    other.append(...element.childNodes);
    element.replaceWith(other);
  }
  byId("report").replaceChildren(...report.childNodes);
  const before = earlier.get(assignment);
  earlier.set(assignment, result);
  byId("changes").hidden = !before;
  byId("changes").querySelector("ul").replaceChildren(...(before ? changes(before, result) : []).map((text) => {
    const item = document.createElement("li");
    item.textContent = text;
    return item;
  }));
  const pending = result.pending ? `, with ${result.pending} pending` : "";
  say(`Checked: ${result.score} out of ${result.max_score}${pending}.`);
  byId("result").hidden = false;
  byId("result").focus();
}

function changes(before, now) {
  const mark = (c) => `${WORDS[c.status] || c.status}, ${c.points}/${c.max_points}`;
  const lines = now.criteria.flatMap((criterion) => {
    const old = before.criteria.find(({ id }) => id === criterion.id);
    const differs = old && mark(old) !== mark(criterion);
    return differs ? [`${criterion.title}: was ${mark(old)}; now ${mark(criterion)}.`] : [];
  });
  return lines.length ? lines : ["No mark has changed."];
}

byId("entry").onsubmit = reporting(() => enter(byId("code").value.trim()));
byId("assignment").onchange = showAssignment;
byId("paste").onsubmit = reporting(() => {
  return check([[FILE_NAMES[byId("language").value], new Blob([byId("source").value])]]);
});
for (const id of ["files", "folder"]) {
  byId(`choose-${id}`).onclick = () => byId(id).click();
  byId(id).onchange = reporting(() => {
    const files = [...byId(id).files].map((file) => [file.webkitRelativePath || file.name, file]);
    byId(id).value = ""; // so that the same file can be chosen again once it is mended
    return check(files);
  });
}
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = reporting(async ({ dataTransfer }) => {
  document.body.classList.remove("dragging");
  if (byId("desk").hidden) throw new Error("Enter the class code first.");
  const entries = [...dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  const plain = [...dataTransfer.files].map((file) => [file.name, file]);
  await check(entries.length ? (await Promise.all(entries.map(filesIn))).flat() : plain);
});
if (pass) reporting(() => enter(pass))(); else showEntry();
