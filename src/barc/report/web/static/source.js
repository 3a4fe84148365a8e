// Where pages come from: the bundles inside this file, or the server. Pages are HTML that barc has already escaped.

const main = document.querySelector("main");
const bundles = new Map([...document.querySelectorAll("script[data-task]")].map((each) => [each.dataset.task, each]));
const live = bundles.size === 0;
const summary = main.innerHTML;

async function unpack(task) {
  const bytes = Uint8Array.from(atob(bundles.get(task).textContent), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function ask(path, fields) {
  const post = fields && { method: "POST", body: JSON.stringify(fields) };
  const response = await fetch(path, { headers: { "X-Barc": "1" }, ...post }).catch(() => {
    throw new Error("barc view is no longer running.");
  });
  if (!response.ok) throw new Error(await response.text());
  const answer = await response.json();
  if (answer?.problem) throw new Error(answer.problem);
  return answer;
}

function loadGrid() {
  return live ? ask("grid") : unpack("");
}

async function loadPage(view, where) {
  if (live) return ask(`page/${encodeURIComponent(view)}?${where}`);
  if (view === "report") return summary;
  const task = where.get("task")?.replace(/~twin$/, "");
  const bundle = task && bundles.has(task) ? await unpack(task) : { pages: {} };
  const key = [view, where.get("run") ?? "0", where.get("task"), where.get("n"), where.get("try")].filter(Boolean);
  const page = bundle.pages[key.join(" ")];
  if (!Array.isArray(page)) throw new Error("This file does not hold that page. barc view shows the whole of a run.");
  return page.map((piece) => bundle.pieces[piece]).join("");
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function link(view, where) {
  const given = Object.entries(where).filter(([, value]) => value !== "");
  return `#${view}${given.length ? "?" : ""}${new URLSearchParams(given)}`.replaceAll("%2F", "/").replaceAll("%7E", "~");
}
