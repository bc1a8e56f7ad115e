// @ts-check
// Chrome shows a given address with a stray letter as xn--…, where nobody can mend the letter.
// Typed text it leaves alone, so this types the address in again.

const field = document.querySelector("#email");
if (field instanceof HTMLInputElement && field.value !== field.defaultValue) {
  field.focus();
  field.select();
  document.execCommand("insertText", false, field.defaultValue);
}
