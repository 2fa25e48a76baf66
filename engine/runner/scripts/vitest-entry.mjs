// The one test file that vitest-host.mjs runs. Its worker starts ahead of time
// and waits here, so that a save pays only for loading and running the tests.
import { writeSync } from "node:fs";
import { format } from "node:util";
import { beforeEach } from "vitest";

/** @typedef {{group: string, name: string}} Name */

/** @type {Name} */
let current = { group: "", name: "" };

// Writes are synchronous, so they name a test even if it never yields again.
/** @param {object} event */
function report(event) {
  writeSync(3, JSON.stringify(event) + "\n");
}

/** @param {string} text */
function print(text) {
  const piece = 600; // a longer line may interleave with the host's
  for (let at = 0; at < text.length; at += piece) {
    report({ type: "output", case: current, text: text.slice(at, at + piece) });
  }
  return true;
}

for (const method of /** @type {const} */ (["log", "info", "debug", "warn", "error", "dir", "trace"])) {
  console[method] = (/** @type {unknown[]} */ ...values) => void print(format(...values) + "\n");
}
process.stdout.write = process.stderr.write = (/** @type {unknown} */ chunk) => print(String(chunk));

const channel = new BroadcastChannel("chiron");
/** @type {{tests: string[], only: string}} */
const request = await new Promise((resolve) => {
  channel.onmessage = (message) => resolve(message.data);
  channel.postMessage("ready");
});
channel.close();
report({ type: "loading" });

beforeEach(({ task, skip, onTestFinished }) => {
  const groups = [];
  for (let suite = task.suite; suite && suite !== task.file; suite = suite.suite) groups.unshift(suite.name);
  if (request.only && request.only !== [...groups, task.name].join(" > ")) skip();
  current = { group: groups.join(" > "), name: task.name };
  report({ type: "start", case: current });
  onTestFinished(() => {
    const error = task.result?.errors?.[0];
    report({ type: "case", case: { ...current, status: error ? "failed" : "passed", message: error?.message.slice(0, 300) } });
    current = { group: "", name: "" };
  });
});

for (const test of request.tests) await import(/* @vite-ignore */ `/${test}`);
