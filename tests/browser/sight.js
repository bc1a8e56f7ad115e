// What a player can see and press on the table. Evaluated in the page by the tests of long games and lessons.

async (size) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = [];

  // tests/js/test_layout.py has where the cards lie. This sees that the page puts them there.
  function checkCards(showing) {
    const felt = box(document.querySelector(".felt"));
    for (const card of all('.pile:not(.overlapped, .pairs) > [data-card]:not([data-card="down"], [inert])')) {
      const fault = (text) => faults.push(`${showing}: ${card.value} ${text}`);
      const face = box(card.firstElementChild);
      const shown = card.nextElementSibling ? box(card) : face;
      if (!within(face, screen) || !within(face, felt)) fault("is cut off");
      const xs = [shown.left + 2, shown.right - 2];
      const ys = shown.height < 6 ? [shown.top + shown.height / 2] : [shown.top + 1.5, shown.bottom - 1.5];
      const isCovered = card.matches(".fan > :not(:last-child)");
      if (!isCovered && !xs.every((x) => ys.every((y) => document.elementFromPoint(x, y) === card)))
        fault("misses its own tap");
    }
  }

  function checkMessage(message, name) {
    const words = document.createRange();
    words.selectNodeContents(message);
    if (!box(message).height) faults.push(`${name} does not show`);
    if (!within(box(words), box(message)) || !within(box(message), screen)) faults.push(`${name} is cut off`);
    for (const other of all(".felt, .controls > *, .masthead summary"))
      if (overlap(box(message), box(other))) faults.push(`${name} overlaps ${other.className || other.textContent}`);
  }

  function checkControls() {
    for (const control of all(".controls > *, .turner > *")) {
      const { width, height } = box(control);
      const isReadable = Number.parseFloat(getComputedStyle(control).fontSize) >= 14;
      const isWhole = control.scrollWidth <= control.clientWidth && within(box(control), screen);
      if (Math.min(width, height) < 43.5 || !isReadable || !isWhole)
        faults.push(`${control.dataset.action} is cramped`);
    }
  }

  document.documentElement.dataset.size = size;
  const [ending, notice] = all(".ending, .notice");
  const banners = all(".banners > *");
  function show(name) {
    ending.innerHTML = window.panels[name] ?? "";
    notice.textContent = window.notices[name] ?? "";
    for (const banner of banners) banner.hidden = banner.dataset.banner !== name;
    return ending.firstElementChild ?? banners.find((banner) => !banner.hidden) ?? notice;
  }

  let tallest = ["", 0];
  const names = [...Object.keys({ ...window.panels, ...window.notices }), ...banners.map((one) => one.dataset.banner)];
  for (const name of names) {
    const message = show(name);
    checkMessage(message, name);
    if (box(message).height > tallest[1]) tallest = [name, box(message).height];
  }
  // The cards have least room under the tallest message.
  for (const name of [tallest[0], "no message"]) {
    show(name);
    await drawn();
    checkCards(name);
    checkControls();
  }
  return faults;
};
