// @ts-check
// The article's form in the admin. The site refuses a request that is too large without reading it,
// and so could not give the text back. Such a form is therefore not sent.

addEventListener("DOMContentLoaded", () => {
  const warning = document.getElementById("too-large");
  const form = warning?.closest("form");
  if (!warning || !form) return;
  form.addEventListener("submit", (event) => {
    let sent = "";
    new FormData(form).forEach((value) => {
      sent += value;
    });
    warning.hidden = new Blob([sent.replace(/\r?\n/g, "\r\n")]).size <= Number(warning.dataset.mostBytes);
    if (warning.hidden) return;
    event.preventDefault();
    warning.scrollIntoView({ block: "center" });
  });
});
