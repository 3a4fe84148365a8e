// Shows the page that the address names, and follows a run that is still going.

const POLL_MILLISECONDS = 2000;
let latest = 0;

function address() {
  const [view, query] = location.hash.slice(1).split(/\?(.*)/);
  return [view || "report", new URLSearchParams(query)];
}

function say(message) {
  document.querySelector("#status").textContent = message;
}

async function show() {
  const [view, where] = address();
  const turn = ++latest;
  try {
    const content = await (view === "attempts" ? loadGrid() : loadPage(view, where));
    if (turn !== latest) return;
    if (view === "attempts") showGrid(content, where);
    else main.innerHTML = content;
  } catch (error) {
    if (turn !== latest) return;
    main.replaceChildren(element("h1", {}, "Nothing to show"), element("p", { className: "soft" }, error.message));
  }
  for (const tab of document.querySelectorAll(".top a")) {
    tab.ariaCurrent = tab.dataset.views.split(" ").includes(view) ? "page" : null;
  }
  say("");
  main.dispatchEvent(new Event("pageshown"));
  const target = document.getElementById(where.get("at"));
  scrollTo(0, 0);
  (target?.querySelector(".harm") ?? target)?.scrollIntoView({ block: target.id === "opened" ? "nearest" : "start" });
  (target ?? main).focus({ preventScroll: true });
}

// Keeps the reader's place: the filters, the focus, and whatever was unfolded.
async function refresh() {
  const [view, where] = address();
  const turn = latest;
  if (!["report", "attempts", "attempt", "task"].includes(view)) return;
  const content = await (view === "attempts" ? loadGrid() : loadPage(view, where));
  if (turn !== latest || address()[0] !== view) return;
  const focused = document.activeElement.getAttribute("href");
  if (view === "attempts") {
    gridData = content;
    drawGrid();
  } else {
    const unfolded = [...main.querySelectorAll("details")].map((each) => each.open);
    main.innerHTML = content;
    main.querySelectorAll("details").forEach((each, index) => (each.open = unfolded[index] ?? each.open));
  }
  if (focused) [...main.querySelectorAll("a")].find((each) => each.getAttribute("href") === focused)?.focus({ preventScroll: true });
}

async function follow(seen) {
  const started = performance.now();
  try {
    const progress = document.hidden && seen !== undefined ? seen : await ask("progress");
    if (seen !== undefined && progress !== seen) {
      await refresh();
      say(`Following the run. Updated at ${new Date().toLocaleTimeString()}.`);
    }
    seen = progress;
  } catch (error) {
    say(error.message);
  }
  // A large run takes a while to read, and the run itself needs the machine more.
  setTimeout(follow, Math.max(POLL_MILLISECONDS, 3 * (performance.now() - started)), seen);
}

document.querySelector("#theme").addEventListener("click", () => {
  const root = document.documentElement;
  const now = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = now === "dark" ? "light" : "dark";
});

document.addEventListener("keydown", (event) => {
  const search = main.querySelector("input[type=search]");
  if (event.key !== "/" || !search || event.target === search) return;
  event.preventDefault();
  search.focus();
});

main.addEventListener("click", (event) => {
  if (event.target.closest("a")?.hash === location.hash && !event.ctrlKey && !event.metaKey) show();
});

// Tool results print only where the reader has unfolded them.
addEventListener("beforeprint", () => {
  const folded = [...main.querySelectorAll("details:not([open], .step > div > *)")];
  for (const each of folded) each.open = true;
  addEventListener("afterprint", () => folded.forEach((each) => (each.open = false)), { once: true });
});

addEventListener("hashchange", show);
if (live) follow();
show();
