// Sends the report without leaving the page, so that no refusal or broken connection can lose the text.
// Without scripts, the form is posted in the ordinary way.
const form = document.querySelector("form");
const button = form.querySelector("button");
const answer = document.getElementById("answer");

function notice(className, text) {
  return Object.assign(document.createElement("p"), { className, textContent: text });
}

function problem(text) {
  return Object.assign(notice("problem", text), { role: "alert" });
}

// Returns the elements to show: the server's answer, or the reason why there is none.
async function ask() {
  if (new Blob([form.body.value]).size > form.dataset.maxBytes) return [problem(form.dataset.tooLong)];
  try {
    const response = await fetch(form.action, { method: "POST", body: new FormData(form) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const answered = page.getElementById("answer");
    if (answered) return answered.children;
    const reason = page.querySelector("[role=alert]")?.textContent;
    return [problem(reason ?? `The server answered with status ${response.status}. Try again in a moment.`)];
  } catch {
    return [problem("The server could not be reached. Try again in a moment.")];
  }
}

// On a phone the answer stands above the form, where it would be out of sight.
function show(elements) {
  answer.replaceChildren(...elements);
  const section = answer.parentElement;
  section.classList.add("answered");
  if (section.getBoundingClientRect().top < 0) section.scrollIntoView();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true"; // A button that is really disabled would lose the keyboard's focus.
  show([notice("empty busy", "Reading the report…")]);
  // The form no longer holds the example that the address and the links name.
  history.replaceState(null, "", form.action);
  document.querySelector("nav [aria-current]")?.removeAttribute("aria-current");

  show(await ask());
  button.ariaDisabled = null;
});
