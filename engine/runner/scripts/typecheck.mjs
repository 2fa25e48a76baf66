// Type-checks files that need not be on disk. Reads one JSON request from
// stdin (typeCheck in typescript.go) and prints the diagnostics as JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// Importing it would first scan all 9 MB for the names that it exports.
/** @type {typeof import("typescript")} */
const ts = createRequire(join(process.cwd(), "index.js"))("typescript");

/** @type {{files: Record<string, string>, config: string, lenient: boolean}} */
const request = JSON.parse(readFileSync(0, "utf8"));
const paths = Object.keys(request.files);
const unresolvedImport = new Set([2307, 2580, 2591, 2792, 2875, 7016, 7026]);

/** @returns {{options: import("typescript").CompilerOptions, declarations: string[]}} */
function settings() {
  if (request.config) {
    const { config } = ts.readConfigFile(request.config, ts.sys.readFile);
    const parsed = ts.parseJsonConfigFileContent(config ?? {}, ts.sys, dirname(request.config));
    return { options: parsed.options, declarations: parsed.fileNames.filter((name) => name.endsWith(".d.ts")) };
  }
  return {
    declarations: [],
    options: {
      strict: true,
      esModuleInterop: true,
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ES2022,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      moduleDetection: ts.ModuleDetectionKind.Force,
      jsx: ts.JsxEmit.Preserve,
      typeRoots: [join(process.cwd(), "node_modules", "@types")],
      types: request.lenient && ts.sys.directoryExists(join("node_modules", "@types", "node")) ? ["node"] : [],
    },
  };
}

const { options, declarations } = settings();
Object.assign(options, { noEmit: true, skipLibCheck: true, incremental: false, composite: false });

const host = ts.createCompilerHost(options);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
host.readFile = (/** @type {string} */ path) => request.files[path] ?? ts.sys.readFile(path);
host.fileExists = (/** @type {string} */ path) => path in request.files || ts.sys.fileExists(path);
host.directoryExists = (/** @type {string} */ dir) => ts.sys.directoryExists(dir) || paths.some((path) => path.startsWith(dir + "/"));

const program = ts.createProgram([...paths, ...declarations], options, host);
const diagnostics = paths.flatMap((path) => {
  const file = program.getSourceFile(path);
  if (!file) return [];
  const syntax = program.getSyntacticDiagnostics(file);
  return (syntax.length > 0 ? syntax : program.getSemanticDiagnostics(file))
    .filter((found) => !(request.lenient && unresolvedImport.has(found.code)))
    .map((found) => ({
      file: path,
      line: file.getLineAndCharacterOfPosition(found.start ?? 0).line + 1,
      message: ts.flattenDiagnosticMessageText(found.messageText, " "),
    }));
});
process.stdout.write(JSON.stringify(diagnostics));
