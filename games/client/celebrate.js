// A win: the cards leave the foundations and weave a wreath, and stitched stars drift down.

const STARS = 36;
const COLOURS = ["#ffd66b", "#f0564a", "#fffdf8", "#6db8ff"];
const WEAVE_MS = 650;

const between = (low, high) => low + Math.random() * (high - low);

// Resolves when the wreath is woven. The layer goes when the result's dialog does.
export function celebrate(table, dialog) {
  if (!dialog.isConnected) return null;
  const layer = document.createElement("div");
  layer.className = "celebration";
  layer.setAttribute("aria-hidden", "true");
  dialog.before(layer);
  const area = layer.getBoundingClientRect();
  const woven = weave(layer, area, [...table.querySelectorAll(".face")].slice(-52));
  for (let count = 0; count < STARS; count++) dropStar(layer, area, COLOURS[count % COLOURS.length]);
  return woven;
}

function weave(layer, area, faces) {
  const wreath = layer.appendChild(document.createElement("div"));
  wreath.className = "wreath";
  const boxes = faces.map((face) => face.closest("[data-pile]").querySelector("[data-card]:last-child .face").getBoundingClientRect());
  const { height } = boxes[0];
  const radius = Math.min(area.width / 2 - height * 0.55, wreath.offsetTop - height * 0.55, height * 3);
  const flights = faces.map((face, index) => {
    const x = boxes[index].x + boxes[index].width / 2 - area.x - wreath.offsetLeft;
    const y = boxes[index].y + height / 2 - area.y - wreath.offsetTop;
    const transform = [
      `translate(${x}px, ${y}px) rotate(0turn) translateY(0)`,
      `translate(0, 0) rotate(${index / faces.length - 0.5}turn) translateY(${-radius}px)`,
    ];
    const timing = { duration: WEAVE_MS, delay: index * 6, easing: "ease-in-out", fill: "both" };
    return wreath.appendChild(face.cloneNode(true)).animate({ transform }, timing).finished;
  });
  wreath.animate({ rotate: ["0turn", "-.25turn"] }, { duration: 4000, delay: 900, easing: "ease-in-out", fill: "forwards" });
  return Promise.allSettled(flights);
}

function dropStar(layer, area, colour) {
  layer.insertAdjacentHTML("beforeend", '<svg class="star"><use href="#rosette"/></svg>');
  const star = layer.lastElementChild;
  const x = between(0, area.width);
  const size = between(0.5, 1.2);
  star.style.color = colour;
  const transform = [
    `translate(${x}px, -50px) scale(${size}) rotate(0turn)`,
    `translate(${x + between(-80, 80)}px, ${area.height + 50}px) scale(${size}) rotate(${between(-1, 1)}turn)`,
  ];
  const timing = { duration: between(2200, 3400), delay: between(0, 1500), easing: "ease-in", fill: "both" };
  star.animate({ transform }, timing).onfinish = () => star.remove();
}
