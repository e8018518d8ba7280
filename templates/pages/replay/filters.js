// Filters the list of issues. The address holds the filters, the search and the open issue, so a chart's rows are
// plain links, and Back, reloading and bookmarks keep the place.
const PAGE = 50;
const byId = (id) => document.getElementById(id);
const form = byId("filters");
const list = byId("list");
const issues = [...list.children];
let matches = [];
let followedLink = null;

// Returns the address of the filters as they stand in the form, with `changes` on top. An empty value is left out.
function address(changes = {}) {
  const values = Object.entries({ ...Object.fromEntries(new FormData(form)), ...changes });
  return `#${new URLSearchParams(values.filter(([, value]) => value))}`.replace(/^#$/, "#all");
}

function commonestFirst(found) {
  const groups = Map.groupBy(found, (issue) => issue.dataset.failure);
  const withoutFailure = groups.get("") ?? [];
  groups.delete("");
  return [...[...groups.values()].sort((a, b) => b.length - a.length), withoutFailure].flat();
}

function filter() {
  const { text, order, ...choices } = Object.fromEntries(new FormData(form));
  const chosen = Object.entries(choices).filter(([, value]) => value);
  const fitting = issues.filter((issue) =>
    chosen.every(([name, value]) => issue.dataset[name].split("\n").includes(value)),
  );
  matches = search(order ? commonestFirst(fitting) : fitting, text, form.dataset.repository);

  const active = [...form.elements].filter((field) => field.value.trim() && field.name !== "order");
  const [found, all] = [matches, issues].map((each) => each.length.toLocaleString("en"));
  byId("count").textContent = active.length ? `${found} of ${all}` : all;
  byId("active").replaceChildren(...active.map(removalLink));
  byId("filtered").hidden = active.length === 0;
  byId("none").hidden = matches.length > 0;
  byId("absent").hidden = true;
  list.replaceChildren();
  showMore();
  if (matches.length === 1) matches[0].open = true;
}

// Returns a link that names an active filter and removes it.
function removalLink(field) {
  const link = document.createElement("a");
  link.href = address({ [field.name]: "" });
  link.textContent = `${field.dataset.label}: ${field.selectedOptions?.[0].text ?? field.value}`;
  link.ariaLabel = `Remove the filter ${link.textContent}`;
  link.title = link.ariaLabel;
  return link;
}

function showMore() {
  const shown = list.childElementCount;
  list.append(...matches.slice(shown, shown + PAGE));
  byId("more").hidden = list.childElementCount >= matches.length;
}

function moveTo(element) {
  element.focus({ preventScroll: true });
  element.scrollIntoView();
}

function readAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1).replace(/^\d+$/, "issue=$&"));
  for (const field of form.elements) {
    field.value = wanted.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.value = ""; // The link was made for a replay with other failures or facts.
  }
  filter();
  const issue = matches.find((each) => each.dataset.number === wanted.get("issue"));
  byId("absent").hidden = Boolean(issue) || !wanted.has("issue");
  if (issue) {
    while (!issue.isConnected) showMore();
    issue.open = true;
    moveTo(issue.firstElementChild);
  } else if (location.hash) {
    moveTo(byId("heading"));
  } else {
    followedLink?.focus(); // Back has led from the list to the charts.
  }
}

form.addEventListener("input", () => {
  history.replaceState(null, "", address());
  filter();
});
form.addEventListener("submit", (event) => event.preventDefault());
list.addEventListener("click", (event) => {
  const issue = event.target.closest(".issue > summary")?.parentElement;
  // The row opens or closes only after this handler has run.
  if (issue) history.replaceState(null, "", address({ issue: issue.open ? "" : issue.dataset.number }));
});
byId("more").addEventListener("click", () => {
  const firstNew = matches[list.childElementCount];
  showMore();
  firstNew.firstElementChild.focus();
});
addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link?.closest(".card")) followedLink = link;
  // Following the link that is already in the address fires no event, but should still lead to the list.
  if (link?.href === location.href) readAddress();
});
addEventListener("hashchange", readAddress);

history.scrollRestoration = "manual";
byId("issues").classList.add("ready");
readAddress();
