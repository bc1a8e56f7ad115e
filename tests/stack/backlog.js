// Browsers that come back online together, each with the site's own outbox and a loopback address of its own.

import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createOutbox } from "../../games/client/state/outbox.js";
import { createStorage } from "../../games/client/state/storage.js";

const CSRF = "a".repeat(32);
const { url, browsers } = JSON.parse(readFileSync(0, "utf8"));
const statuses = {};

function poster(localAddress) {
  const agent = new Agent({ keepAlive: true, localAddress });
  const cookies = new Map([["csrftoken", `csrftoken=${CSRF}`]]);
  return (variant, form) =>
    new Promise((resolve) => {
      const headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        Cookie: [...cookies.values()].join("; "),
        "X-CSRFToken": CSRF,
      };
      const sent = request(`${url}/en/${variant}/results/`, { method: "POST", agent, headers }, (answer) => {
        for (const cookie of answer.headers["set-cookie"] ?? [])
          cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
        statuses[answer.statusCode] = (statuses[answer.statusCode] ?? 0) + 1;
        // One answer in fifty is lost on its way back, after the game has been stored.
        const isLost = statuses[answer.statusCode] % 50 === 0;
        answer.resume().on("end", () => resolve({ status: isLost ? 0 : answer.statusCode }));
      });
      sent.on("error", () => resolve({ status: 0 })).end(form.toString());
    });
}

async function deliver(forms, number) {
  const storage = createStorage(() => null);
  const outbox = createOutbox(storage, poster(`127.0.1.${number + 1}`), Date.now);
  let left = forms.length;
  await new Promise((resolve) => {
    outbox.subscribe((_key, fate) => fate !== "delayed" && --left === 0 && resolve());
    for (const form of forms) outbox.put(form.secret, { version: 2, variant: "freecell", at: form.at, form });
  });
}

await Promise.all(browsers.map(deliver));
console.log(JSON.stringify(statuses));
process.exit();
