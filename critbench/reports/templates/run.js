"use strict";
const PAGE = 100;
const list = document.getElementById("list"), form = document.getElementById("filters");
const statusLine = document.getElementById("status"), more = document.getElementById("more"), openAll = document.getElementById("open-all");
const rows = [...list.children].map(element => ({
  element, source: element.querySelector("noscript"), agent: element.dataset.agent,
  scenario: element.dataset.scenario, kinds: ["all", ...element.dataset.kinds.split(" ")], markup: null,
}));
let matching = [], limit = PAGE;

// The source was escaped when the report was written, so a model's text stays text.
function build(element) {
  if (!element.querySelector(".body")) element.insertAdjacentHTML("beforeend", element.querySelector("noscript").textContent);
}

const TAG = "<[^>]*>";
const APOSTROPHE = "(?:&#39;|['‘’])", QUOTE = '(?:&#34;|["“”])';
const SPELLINGS = {
  "&": "&amp;", "<": "&lt;", ">": "&gt;", " ": `\\s(?:\\s|${TAG})*`,
  "'": APOSTROPHE, "‘": APOSTROPHE, "’": APOSTROPHE, '"': QUOTE, "“": QUOTE, "”": QUOTE,
};

// Searches the markup as it stands, which spares an index: a phrase may run across tags, but not lie in a tag or an entity.
function finder(phrase) {
  const [first, ...rest] = [...phrase.replace(/\s+/g, " ")].map(letter => SPELLINGS[letter] ?? letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
  const pattern = new RegExp(`${[`${first}(?<!&[#\\w]{1,4})`, ...rest].join(`(?:${TAG})*`)}(?![^<]*>)`, "i");
  return row => (row.markup ??= [row.scenario, row.element.firstElementChild.innerHTML, row.source.textContent]).some(each => pattern.test(each));
}

function filter() {
  const { kind, agent, scenario, finding, text } = Object.fromEntries(new FormData(form)), sought = text.trim();
  const hasText = sought ? finder(sought) : () => true;
  const found = rows.filter(row => (!agent || row.agent === agent) && (!scenario || row.scenario === scenario)
    && (!finding || row.kinds.includes(finding)) && hasText(row));
  const ofKind = (among, wanted) => among.filter(row => row.kinds.includes(wanted));
  for (const choice of form.elements.kind) choice.nextElementSibling.textContent = ofKind(found, choice.value).length;
  matching = ofKind(found, kind);
  limit = PAGE;
  const kept = new Set(matching);
  for (const row of rows) row.element.hidden = !kept.has(row);
  const chosen = [kind !== "all" && form.querySelector(":checked").nextSibling.textContent.trim(), agent, scenario, finding, sought && `“${sought}”`].filter(Boolean);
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

function filterBy(choices) {
  form.elements.kind.value = choices.kind ?? "all";
  for (const name of ["text", "agent", "scenario", "finding"]) form.elements[name].value = choices[name] ?? "";
  filter();
}

function reveal(id) {
  const row = rows.find(each => each.element.id === id);
  if (!row) return;
  if (!row.element.classList.contains("shown")) {
    filterBy({ agent: row.agent, scenario: row.scenario });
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
form.addEventListener("reset", () => {
  filterBy({});
  form.querySelector(":checked").focus(); // the button that had the focus is now hidden
});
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
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link?.hash === "#conversations") filterBy(link.dataset);
  else if (link?.hash === location.hash) reveal(link.hash.slice(1)); // the same link again changes no hash
});
for (const type of ["pageshow", "hashchange"]) addEventListener(type, () => reveal(location.hash.slice(1)));
addEventListener("keydown", event => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("[type=search], select")) return;
  event.preventDefault();
  form.elements.text.focus();
});

for (const choice of form.elements.kind) {
  choice.parentElement.hidden = choice.value !== "fail" && !rows.some(row => row.kinds.includes(choice.value));
}
form.hidden = statusLine.hidden = false;
filter();
