// @ts-check
// Chrome shows a given address with a stray letter as xn--…, where nobody can mend the letter.
// Typed text it leaves alone, so this types the address in again.

const address = document.querySelector("#email");
if (address instanceof HTMLInputElement && address.value !== address.defaultValue) {
  address.focus();
  address.select();
  document.execCommand("insertText", false, address.defaultValue);
}
