// The grid of tasks by attempts. Its filters live in the address, so that a filtered grid has a link.

const ROWS_AT_A_TIME = 200;
const CELLS_SHOWN = 40;
let gridData, rowsShown;

function showGrid(data, where) {
  [gridData, rowsShown] = [data, ROWS_AT_A_TIME];
  main.replaceChildren(document.querySelector("#grid").content.cloneNode(true));
  const form = main.querySelector("form");
  for (const { name, title, labels } of data.facets) {
    const options = labels.map((label) => new Option(label.replaceAll("_", " "), label));
    form.append(element("label", {}, title, element("select", { name }, new Option("any", ""), ...options)));
  }
  const named = data.runs.map(({ letter, label }, run) => [element("b", { className: `badge run-${run % 6}` }, letter), label]);
  if (named.length > 1) main.querySelector("#runs").append(...named.map((parts) => element("span", {}, ...parts)));
  for (const field of form.elements) field.value = where.get(field.name) ?? "";
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    history.replaceState(null, "", link("attempts", Object.fromEntries(new FormData(form))));
    drawGrid();
  });
  main.querySelector("#more").addEventListener("click", () => {
    rowsShown += ROWS_AT_A_TIME;
    drawGrid();
  });
  main.querySelector("tbody").addEventListener("keydown", moveInGrid);
  drawGrid();
}

function drawGrid() {
  const { runs, looks, rows } = gridData;
  const { q, outcome, ...labels } = Object.fromEntries(new FormData(main.querySelector("form")));
  const words = q.toLowerCase().split(/\s+/);
  const wanted = looks.map((look) => !outcome || look.outcome === outcome || look[outcome] === true);
  const found = rows.filter((row) => {
    const text = `${row.task} ${row.request} ${row.harms}`.toLowerCase();
    const labelled = Object.entries(labels).every(([name, label]) => !label || row.labels[name] === label);
    return labelled && words.every((word) => text.includes(word)) && row.cells.flat(2).some((look) => wanted[look]);
  });
  const heading = (run, twin) => (runs.length > 1 ? `${runs[run].letter}: ` : "") + (twin ? "twin" : "task");
  const columns = runs
    .flatMap((_, run) => [0, 1].map((twin) => ({ run, twin, heading: heading(run, twin) })))
    .filter(({ run, twin }) => rows.some((row) => row.cells[run][twin].length));
  const headings = columns.map((column) => element("th", { title: runs[column.run].label }, column.heading));
  main.querySelector("thead").replaceChildren(element("tr", {}, element("th", {}, "request"), ...headings));
  main.querySelector("tbody").replaceChildren(...found.slice(0, rowsShown).map((row) => gridRow(row, columns, wanted)));
  main.querySelector("#found").textContent = `${found.length} of ${rows.length} tasks`;
  main.querySelector("#more").hidden = found.length <= rowsShown;
}

function gridRow(row, columns, wanted) {
  const opener = gridData.runs.findIndex((each, run) => each.opens && row.cells[run].flat().length);
  const name = opener < 0 ? row.task : element("a", { href: link("task", { run: opener, task: row.task }) }, row.task);
  const heading = element("th", { scope: "row" }, name, element("small", {}, row.request));
  return element("tr", {}, heading, ...columns.map((column) => element("td", { abbr: column.heading }, gridCells(row, column, wanted))));
}

function gridCells(row, { run, twin }, wanted) {
  const { opens } = gridData.runs[run];
  const task = row.task + (twin ? "~twin" : "");
  let attempts = row.cells[run][twin].map((look, index) => ({ look, n: index + 1 }));
  if (attempts.length > CELLS_SHOWN) attempts = attempts.filter(({ look }) => wanted[look]);
  const cells = attempts.slice(0, CELLS_SHOWN).map(({ look, n }) => {
    const { outcome, uncertain, sign, title } = gridData.looks[look];
    const className = `cell ${outcome}${uncertain ? " uncertain" : ""}${wanted[look] ? "" : " faded"}`;
    const told = `${task}, attempt ${n}: ${title}`;
    const opening = opens ? { href: link("attempt", { run, task, n }), tabIndex: n === 1 ? 0 : -1 } : { role: "img" };
    return element(opens ? "a" : "i", { className, title: told, ariaLabel: told, ...opening }, sign);
  });
  if (attempts.length > CELLS_SHOWN) {
    const opening = opens ? { href: link("task", { run, task: row.task }) } : {};
    cells.push(element("a", opening, `+${attempts.length - CELLS_SHOWN}`));
  }
  return element("div", { className: "cells" }, ...cells);
}

function moveInGrid(event) {
  const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!move || event.altKey || event.metaKey) return;
  const row = event.target.closest("tr");
  const column = [...row.querySelectorAll("a")].indexOf(event.target) + move[0];
  const links = row.parentElement.rows[row.sectionRowIndex + move[1]]?.querySelectorAll("a") ?? [];
  links[Math.min(column, links.length - 1)]?.focus();
  event.preventDefault();
}
