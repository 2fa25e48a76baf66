version: "2"
run:
  build-tags: [llama]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, misspell, nilerr, nolintlint, revive, thelper, unconvert, unparam, usetesting]
  settings:
    errcheck:
      # These only give back what was borrowed or read.
      exclude-functions:
        - os.RemoveAll
        - (*os.File).Close
        - (io.ReadCloser).Close
        - (*database/sql.Rows).Close
        - (*database/sql.Stmt).Close
        - (*github.com/gofrs/flock.Flock).Close
        - (*github.com/fsnotify/fsnotify.Watcher).Close
        - fmt.Fprintf
        - fmt.Fprintln
    thelper:
      test: {begin: false}
      benchmark: {begin: false}
      tb: {begin: false}
    # Imports point one way; docs/architecture.md draws them.
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test", "!**/apptest/**"]
          deny:
            - {pkg: github.com/rivo/tview, desc: the engine runs without a terminal}
            - {pkg: github.com/gdamore/tcell, desc: the engine runs without a terminal}
            - {pkg: database/sql, desc: the engine is handed a Store}
            - {pkg: chiron/storage, desc: the engine is handed a Store}
            - {pkg: chiron/packs, desc: the engine is handed an fs.FS}
            - {pkg: chiron/ui, desc: the front ends import the engine}
            - {pkg: chiron/panes, desc: the front ends import the engine}
            - {pkg: chiron/themes, desc: the front ends import the engine}
        tree-sitter:
          files: ["!**/engine/syntax/**"]
          deny: [{pkg: github.com/smacker/go-tree-sitter, desc: only engine/syntax parses}]
        below-app:
          files: ["**/engine/**", "**/storage/**", "**/panes/**", "**/themes/**", "!**/engine/app/**", "!$test"]
          deny:
            - {pkg: chiron/engine/app, desc: only the front ends call the app}
            - {pkg: chiron/engine/drill, desc: only the app and the front ends know the modes}
            - {pkg: chiron/engine/interview, desc: only the app and the front ends know the modes}
            - {pkg: chiron/engine/coach, desc: only the app and the front ends know the modes}
            - {pkg: chiron/engine/gauntlet, desc: only the app and the front ends know the modes}
            - {pkg: chiron/engine/explain, desc: only the app and the front ends know the modes}
            - {pkg: chiron/ui, desc: only cmd opens the screen}
        below-progress:
          files: ["**/engine/**", "!**/engine/{app,drill,interview,coach,gauntlet}/**"]
          deny: [{pkg: chiron/engine/progress, desc: only the modes and the app read the history}]
        below-session:
          files: ["**/engine/**", "!**/engine/{app,drill,interview,coach,gauntlet,progress}/**"]
          deny: [{pkg: chiron/engine/session, desc: sessions are built on the rest of the engine}]
        screen:
          files: ["**/ui/**", "**/panes/**", "**/themes/**", "!$test"]
          deny: [{pkg: chiron/storage, desc: the screen goes through the app}]
formatters:
  enable: [gofmt]
