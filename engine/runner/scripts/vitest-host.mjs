// Keeps vitest warm. Reads one JSON request a line from stdin, and reports
// events on descriptor 3 (readVitest in vitest.go), which tests don't print to.
import { writeSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { createVitest } from "vitest/node";

/** @typedef {{message?: string, name?: string, stack?: string, diff?: string, expected?: string, actual?: string}} Failure */

const [root = "", entryName = ""] = process.argv.slice(-2);
const entry = join(root, entryName);

// Worker threads would take this for an option of their own.
process.execArgv = [];

const vitest = await createVitest(
  "test",
  {
    root,
    config: false,
    watch: false,
    include: [entryName],
    pool: "threads",
    fileParallelism: false,
    isolate: true,
    cache: false,
    allowOnly: true,
    disableConsoleIntercept: true,
    reporters: [{}],
  },
  { cacheDir: join(root, ".vite"), logLevel: "silent", server: { watch: null, ws: false } },
);
await vitest.init();
const specification = vitest.getRootProject().createSpecification(entry);

/** @param {string | undefined} text */
function plain(text) {
  return stripVTControlCharacters(text ?? "").replaceAll(root + "/", "").slice(0, 8000);
}

/** @param {string | undefined} value as vitest prints it, over many lines */
function oneLine(value) {
  return plain(value).replace(/(?:Array|Object) ([[{])/g, "$1").replace(/,?\n\s*([\]}])/g, "$1").replace(/([[{])\n\s*/g, "$1").replace(/\n\s*/g, " ");
}

/** @param {Failure} failure */
function describe(failure) {
  const stack = (failure.stack ?? "").split("\n").filter((frame) => /^\s+at /.test(frame) && frame.includes(root) && !/node_modules/.test(frame) && !frame.includes(entry));
  const place = /([^\s(]+):(\d+):\d+\)?$/.exec(plain(stack[0]));
  const prefix = failure.name && !/^(Assertion)?Error$/.test(failure.name) ? failure.name + ": " : "";
  return {
    message: plain(prefix + failure.message),
    detail: plain([prefix + failure.message, failure.diff, stack.join("\n")].filter(Boolean).join("\n\n")),
    file: place?.[1] ?? "",
    line: Number(place?.[2] ?? 0),
  };
}

/** @param {import("vitest/node").TestCase} test */
function caseOf(test) {
  const { state, errors } = test.result();
  const name = { group: test.parent.type === "suite" ? test.parent.fullName : "", name: test.name };
  /** @type {Failure | undefined} */
  const failure = errors?.[0];
  if (!failure) return { ...name, status: state === "passed" ? "passed" : "skipped" };
  const compared = failure.diff ? { expected: oneLine(failure.expected), received: oneLine(failure.actual) } : {};
  return { ...name, status: "failed", ...describe(failure), ...compared };
}

/** @param {Failure} failure */
function problemOf(failure) {
  const message = plain(failure.message);
  const syntax = /^(.+):(\d+):\d+: ERROR: (.*)$/m.exec(message);
  if (syntax) return { kind: "compile", file: syntax[1], line: Number(syntax[2]), message: "syntax error: " + syntax[3], detail: message };
  const missing = /(?:Cannot find (?:module|package)|Failed to load url) '?([^' ]+)'?/.exec(message);
  if (missing) return { ...describe(failure), kind: "import", message: `the import of "${missing[1]}" is broken: there is no such file or package` };
  if (message.includes("No test suite found")) return null;
  return { ...describe(failure), kind: /memory/i.test(message) ? "memory" : "crash" };
}

const channel = new BroadcastChannel("chiron");
const requests = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

for (;;) {
  const ready = new Promise((resolve) => (channel.onmessage = resolve));
  const run = vitest.runTestSpecifications([specification]);
  const request = await requests.next();
  if (request.done) process.exit(0);
  await Promise.race([ready, run]);

  const graph = vitest.vite.moduleGraph;
  for (const file of graph.fileToModulesMap.keys()) {
    if (file.startsWith(root) && file !== entry) vitest.invalidateFile(file);
  }
  channel.postMessage(JSON.parse(request.value));

  const { testModules, unhandledErrors } = await run;
  const failures = /** @type {Failure[]} */ ([
    ...testModules.flatMap((module) => [module, ...module.children.allSuites()].flatMap((suite) => suite.errors())),
    ...unhandledErrors,
  ]);
  const cases = testModules.flatMap((module) => [...module.children.allTests()].map(caseOf));
  writeSync(3, JSON.stringify({ type: "done", cases, problem: failures[0] ? problemOf(failures[0]) : null }) + "\n");
}
