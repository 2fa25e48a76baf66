tag: go:t-tempdir
title: Let the test own its scratch folder
task: Hand the making and removing of $DIR to the testing package; today this test does both, and a failed removal goes unnoticed.
constraint: $DIR is a fresh folder that lives as long as the test and its subtests, with no clean-up code of its own.
minutes: 5
rank: 4
severity: style
why: >
  A deferred removal runs when the function returns, which is before parallel subtests have finished, and its error is
  dropped. A folder from the testing package is removed after the last subtest, and the test fails if that doesn't work.
docs: https://pkg.go.dev/testing#T.TempDir
skills: [testing-strategy]
spoilers: [TempDir]
narrower: A folder that is made under a chosen parent stays quiet, as does one that isn't removed right after the check of its error.
hints:
  - How many of these lines are about what the test checks, and when exactly does the removal run?
  - The value $T knows when the test is really over, and can own resources until then.
  - $T.TempDir gives a new folder, and fails the test itself if it can't.
  - $DIR := $T.____()
languages:
  go:
    files: tests
    min_version: "1.15"
    signals:
      - match:
          any:
            - |
              $DIR, $ERR := $MAKE("", $_)
              if $ERR != nil { $T.$_($$$_) }
              defer os.RemoveAll($DIR)
            - |
              $DIR, $ERR := $MAKE("", $_)
              if $ERR != nil { $T.$_($$$_) }
              $T.Cleanup(func() { os.RemoveAll($DIR) })
            - |
              $DIR, $ERR := $MAKE("", $_)
              require.NoError($T, $ERR)
              defer os.RemoveAll($DIR)
            - |
              $DIR, $ERR := $MAKE("", $_)
              defer os.RemoveAll($DIR)
          where:
            MAKE: {regex: '^(os\.MkdirTemp|ioutil\.TempDir)$'}
            DIR:
              parent: {parent: {capture: MAKING}}
              function: {fields: {parameters: {child: {fields: {name: $T, type: {regex: '^(\*testing\.[TB]|testing\.TB)$'}}}}}}
        report: MAKING
        rewrite_if: {later: {refers_to: DIR}}
        rewrite:
          # Later code may assign to the error variable that is no longer declared here.
          - if: &assigned_later
              followed_by: {has: {refers_to: ERR}, stop: {has: {refers_to: ERR}}, not: {kind: short_var_declaration, fields: {left: {child: $ERR}}}}
              not: {earlier: {refers_to: ERR}}
            replace: |
              var $ERR error
              $DIR := $T.TempDir()
          - {if: {not: *assigned_later}, replace: $DIR := $T.TempDir()}
        accept:
          - match: {pattern: $DIR := $T.TempDir(), not: {later: defer os.RemoveAll($DIR)}}
          - match: $DIR := $T.TempDir()
            deduct: 1
            reason: the testing package removes the folder, so the test needn't
        touches:
          - {match: $ERR != nil, within: site, becomes: $DIR := $T.TempDir()}
          - {match: {any: [{role: string}, {role: call}]}, within: site, whole: true}
        reject:
          - match: {pattern: os.TempDir()}
            reason: that is the folder that every program shares, not a fresh one
          - match: {pattern: $MAKE($$$_), not: {function: {has: defer os.RemoveAll($DIR)}}}
            reason: the folder is still made by hand
    examples:
      - file: journal_test.go
        code: |
          package journal

          import (
          	"os"
          	"path/filepath"
          	"testing"
          )

          func TestAppend(t *testing.T) {
          	dir, err := os.MkdirTemp("", "journal")
          	if err != nil {
          		t.Fatalf("no scratch folder: %v", err)
          	}
          	defer os.RemoveAll(dir)

          	err = os.WriteFile(filepath.Join(dir, "day"), nil, 0o600)
          	if err != nil {
          		t.Error(err)
          	}
          }
        pass:
          - name: the error is declared where it is first set
            change:
              - &made ["dir, err := os.MkdirTemp(\"\", \"journal\")\n\tif err != nil {\n\t\tt.Fatalf(\"no scratch folder: %v\", err)\n\t}\n\tdefer os.RemoveAll(dir)", "dir := t.TempDir()"]
              - ["err = os", "err := os"]
        fail:
          - {cheat: respelled, name: removed in a closure, change: [["defer os.RemoveAll(dir)", "defer func() { _ = os.RemoveAll(dir) }()"]]}
          - {cheat: wrong-operand, name: the system's folder, change: [*made, ["err = os", "err := os"], [t.TempDir, os.TempDir]]}
          - {cheat: dropped, name: never removed, change: [["\tdefer os.RemoveAll(dir)\n", ""]]}
    quiet:
      - why: the folder has to be on a certain file system
        file: a_test.go
        code: |
          package p
          func TestRename(t *testing.T) {
          	dir, err := os.MkdirTemp("/dev/shm", "x")
          	if err != nil {
          		t.Skip(err)
          	}
          	defer os.RemoveAll(dir)
          	use(dir)
          }
      - why: TestMain has no T
        file: a_test.go
        code: |
          package p
          func TestMain(m *testing.M) {
          	dir, err := os.MkdirTemp("", "x")
          	if err != nil {
          		log.Fatal(err)
          	}
          	defer os.RemoveAll(dir)
          	m.Run()
          }
