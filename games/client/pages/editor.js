// @ts-check
// The article's form in the admin.

// The site refuses a request that is too large without reading it,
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

// A picture that is pasted as text is pages of letters, which nobody could take out by hand.
const DATA = "<?data:[\\w/+.-]+;base64,[\\w+/=]*>?";
const INLINE = new RegExp(`!\\[[^\\]\\n]*\\]\\(${DATA}[^)\\n]*\\)|<img [^>]*?${DATA}[^>]*>|\\ufffc`, "g");
const DEFINED = new RegExp(`^\\[([^\\]\\n]+)\\]: *${DATA}.*`, "gm");

addEventListener("paste", (event) => {
  const { target, clipboardData } = event;
  const note = document.getElementById("no-pictures");
  if (!(target instanceof HTMLTextAreaElement && clipboardData && note)) return;
  const pasted = clipboardData.getData("text/plain");
  const names = Array.from(pasted.matchAll(DEFINED), ([, name]) => name);
  const words = pasted
    .replace(INLINE, "")
    .replace(DEFINED, "")
    .replace(/!\[[^\]\n]*\]\[([^\]\n]+)\]/g, (picture, name) => (names.includes(name) ? "" : picture));
  // A word processor leaves its pictures out of the text by itself, and says nothing.
  if (words === pasted && !clipboardData.getData("text/html").includes("<img")) return;
  event.preventDefault();
  target.setRangeText(words, target.selectionStart, target.selectionEnd, "end");
  target.closest(".form-row")?.before(note);
  note.hidden = false;
});
