title: TypeScript
left_out:
  ts:default-export: Many frameworks and tools demand a default export, which the file doesn't show, and the fix has to change every importer.
