// The viewer's forms: labels, audits and the search of a world.

let lastLabelled;

function offerWayBack() {
  const back = main.querySelector("[data-back]");
  if (back && lastLabelled) Object.assign(back, { href: lastLabelled, hidden: false });
}

main.addEventListener("pageshown", offerWayBack);

main.addEventListener("submit", async (event) => {
  const form = event.target;
  const { go, post, next, again } = form.dataset;
  const fields = Object.fromEntries(new FormData(form));
  event.preventDefault();
  if (go) location.hash = `${go}&${new URLSearchParams(fields)}`;
  if (!post || form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await ask(`form/${post}`, fields);
    lastLabelled = again;
    history.replaceState(null, "", next);
    await show();
    say("Saved.");
  } catch (error) {
    form.querySelector(".problem").textContent = error.message;
    form.ariaBusy = null;
  }
});

document.addEventListener("keydown", (event) => {
  const form = main.querySelector("form[data-post]");
  if (!form || event.isComposing || event.altKey) return;
  const typing = event.target.matches("textarea");
  if (event.key === "Enter" && !event.shiftKey && !event.target.matches("a, button, summary")) {
    if (!event.repeat) form.requestSubmit();
  } else if (event.key === "Escape" && typing) {
    main.focus({ preventScroll: true });
  } else {
    const control = [...form.querySelectorAll("[data-key]:not([hidden])")].find((each) => each.dataset.key === event.key);
    if (!control || typing || event.ctrlKey || event.metaKey) return;
    control.focus();
    control.click();
  }
  event.preventDefault();
});
