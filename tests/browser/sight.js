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
  const LEAST_RANK_PX = 8;
  const faults = [];

  function checkCards(showing) {
    const tops = '.board > :not(.piles-t) [data-card]:last-child:not([data-card="down"])';
    for (const card of all(`.piles-t [data-card]:not([data-card="down"]), ${tops}`)) {
      const own = box(card);
      const face = box(card.firstElementChild);
      const isLast = !card.nextElementSibling;
      // Spider's finished suits lie in one fan, and take no input.
      if (card.closest(".spider .piles-f")) continue;
      const fault = (text) => faults.push(`${showing}: ${card.value} ${text}`);
      const shown = isLast ? face : own;
      if (!within(shown, screen)) fault("is off the screen");
      const xs = [shown.left + 2, shown.right - 2];
      const ys = shown.height < 6 ? [shown.top + shown.height / 2] : [shown.top + 1.5, shown.bottom - 1.5];
      if (!xs.every((x) => ys.every((y) => document.elementFromPoint(x, y) === card))) fault("misses its own tap");
      const index = Number(getComputedStyle(card).getPropertyValue("--a-index"));
      const rankPx = own.width * 0.35 * index;
      if (!index && isLast) fault("is folded");
      if (index && own.height < rankPx) fault("has its rank cut off");
      if (index && rankPx < LEAST_RANK_PX) fault(`has a rank of ${rankPx.toFixed(1)} px`);
    }
  }

  function checkMessage(message, name) {
    const words = document.createRange();
    words.selectNodeContents(message);
    if (!box(message).height) faults.push(`${name} does not show`);
    if (!within(box(words), box(message)) || !within(box(message), screen)) faults.push(`${name} is cut off`);
    for (const other of all("[data-pile], .controls > *, .masthead nav"))
      if (overlap(box(message), box(other))) faults.push(`${name} overlaps ${other.dataset.pile ?? other.textContent}`);
  }

  function checkControls() {
    for (const control of all(".controls > *")) {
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
  // No card bears on a message, so later in a game only the tallest is shown again.
  const look = [innerWidth, innerHeight, size].join();
  for (const name of window.tallest?.[look] ?? names) {
    const message = show(name);
    checkMessage(message, name);
    if (box(message).height > tallest[1]) tallest = [name, box(message).height];
  }
  if (window.tallest) window.tallest[look] = [tallest[0]];
  // The cards have least room under the tallest message.
  for (const name of [tallest[0], "no message"]) {
    show(name);
    await drawn();
    checkCards(name);
    checkControls();
  }
  return faults;
};
