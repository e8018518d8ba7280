// Runs on the page that hands the App's manifest to GitHub.
const form = document.querySelector("form");

// A proxy may hide the server's public scheme, host or port from it, but the browser knows where it is.
const manifest = JSON.parse(form.manifest.value);
manifest.redirect_url = new URL("setup/done", location).href;
form.manifest.value = JSON.stringify(manifest);

// The setup may have been finished in another tab since this page was loaded. If so, reloading says that.
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const stillOpen = await fetch(location, { method: "HEAD" }).then((response) => response.ok, () => false);
  if (stillOpen) form.submit();
  else location.reload();
});
