"use strict";
const PAGE = 100;
const list = document.getElementById("list"), form = document.getElementById("filters");
const statusLine = document.getElementById("status"), more = document.getElementById("more"), openAll = document.getElementById("open-all");
const rows = [...list.children].map(element => ({
  element, source: element.querySelector("noscript"), agent: element.dataset.agent,
  scenario: element.dataset.scenario, kinds: element.dataset.kinds.split(" "), text: null,
}));
let matching = [], limit = PAGE;

// The source was escaped when the report was written, so a model's text stays text.
function build(element) {
  if (!element.querySelector(".body")) element.insertAdjacentHTML("beforeend", element.querySelector("noscript").textContent);
}

const folded = text => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s{2,}|[^\S ]/g, " ");
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'" };

function textOf(row) {
  return row.text ??= folded(
    `${row.scenario} ${row.element.firstElementChild.textContent} ` +
    row.source.textContent.replace(/<[^>]*>/g, "").replace(/&[#\w]+;/g, entity => ENTITIES[entity]));
}

// Read ahead in short slices, so that the first search does not wait for it.
function readAhead(next = 0) {
  for (const until = performance.now() + 8; next < rows.length && performance.now() < until; next++) textOf(rows[next]);
  if (next < rows.length) setTimeout(readAhead, 0, next);
}

function filter() {
  const { kind, agent, scenario, text } = Object.fromEntries(new FormData(form)), sought = folded(text).trim();
  const found = rows.filter(row => (!agent || row.agent === agent) && (!scenario || row.scenario === scenario)
    && (!sought || textOf(row).includes(sought)));
  const ofKind = (among, wanted) => wanted ? among.filter(row => row.kinds.includes(wanted)) : among;
  for (const choice of form.elements.kind) choice.nextElementSibling.textContent = ofKind(found, choice.value).length;
  matching = ofKind(found, kind);
  limit = PAGE;
  const kept = new Set(matching);
  for (const row of rows) row.element.hidden = !kept.has(row);
  const chosen = [kind && form.querySelector(":checked").nextSibling.textContent.trim(), agent, scenario, sought && `“${text.trim()}”`].filter(Boolean);
  statusLine.firstElementChild.textContent = `${matching.length} of ${rows.length} conversations${chosen.length ? ": " : ""}${chosen.join(", ")}`;
  statusLine.querySelector("[type=reset]").hidden = !chosen.length;
  show();
}

function show() {
  const shown = new Set(matching.slice(0, limit));
  for (const row of rows) row.element.classList.toggle("shown", shown.has(row));
  more.hidden = matching.length <= limit;
  openAll.textContent = allOpen() ? "Close all" : more.hidden ? "Open all" : `Open these ${limit}`;
}

const allOpen = () => matching.length > 0 && matching.slice(0, limit).every(row => row.element.open);

function reveal(id) {
  const row = rows.find(each => each.element.id === id);
  if (!row) return;
  if (!row.element.classList.contains("shown")) {
    Object.entries({ kind: "", text: "", agent: row.agent, scenario: row.scenario }).forEach(([name, value]) => form.elements[name].value = value);
    filter();
    limit = Math.max(PAGE, matching.indexOf(row) + 1);
    show();
  }
  build(row.element);
  row.element.open = true;
  row.element.scrollIntoView();
  row.element.firstElementChild.focus({ preventScroll: true });
}

function lightQuotes(event) {
  for (const mark of list.querySelectorAll(".lit")) mark.classList.remove("lit");
  const grade = event.target.closest(".grade");
  const marks = grade ? grade.closest(".turn").querySelectorAll(`.q${grade.dataset.n}`) : [];
  for (const mark of marks) mark.classList.add("lit");
  return marks;
}

form.addEventListener("input", filter);
form.addEventListener("submit", event => event.preventDefault());
form.addEventListener("reset", () => setTimeout(() => { filter(); form.querySelector(":checked").focus(); }));
form.elements.text.addEventListener("focus", () => readAhead(), { once: true });
more.addEventListener("click", () => {
  const first = matching[limit];
  limit += 2 * PAGE;
  show();
  first.element.firstElementChild.focus();
});
openAll.addEventListener("click", () => {
  const open = !allOpen();
  for (const { element } of matching.slice(0, limit)) {
    if (open) build(element);
    element.open = open;
  }
  show();
});
list.addEventListener("toggle", ({ target }) => target.parentElement === list && build(target), true);
list.addEventListener("mouseover", lightQuotes);
list.addEventListener("focusin", lightQuotes);
list.addEventListener("click", event => {
  const button = event.target.closest("button");
  if (button?.dataset.turn) {
    const turn = button.closest(".body").querySelectorAll(".turn")[button.dataset.turn];
    turn.scrollIntoView();
    turn.focus({ preventScroll: true });
  } else if (button) lightQuotes(event)[0]?.scrollIntoView({ block: "nearest" });
});
// A click on the link that is already in the address changes no hash.
document.addEventListener("click", ({ target }) => target.closest("a")?.hash === location.hash && reveal(location.hash.slice(1)));
addEventListener("hashchange", () => reveal(location.hash.slice(1)));
addEventListener("keydown", event => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("[type=search], select")) return;
  event.preventDefault();
  form.elements.text.focus();
});

for (const choice of form.elements.kind) {
  choice.parentElement.hidden = !["", "fail"].includes(choice.value) && !rows.some(row => row.kinds.includes(choice.value));
}
form.hidden = statusLine.hidden = false;
filter();
reveal(location.hash.slice(1));
