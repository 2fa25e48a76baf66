tag: go:accept-interfaces-return-structs
title: Ask for the behaviour, not the type
task: Let $NAME work with any stream, such as a socket or text in memory; today it demands a $TYPE, though it only moves bytes through $STREAM.
constraint: The parameter's type asks for no more than $NAME uses, and its callers compile unchanged.
minutes: 5
rank: 7
severity: style
why: >
  A concrete parameter makes every caller, and every test, produce exactly that thing. A one-method interface takes
  files, buffers, connections and compressors alike, and its signature promises not to close or seek what it is given.
docs: https://go.dev/doc/effective_go#interfaces
skills: [interface-design, abstraction]
spoilers: [io.Reader, io.Writer]
narrower: >
  Methods and functions that the file uses as values stay quiet, since their signature may be prescribed. So does an
  unexported function that fills a buffer, which may rely on such writes never failing, and one that shares a file
  with a goroutine, which not every stream allows.
hints:
  - What would a test have to set up to call $NAME, and which methods of $STREAM does it really need?
  - A parameter can name an ability in place of a type, and every type with that method fits without saying so.
  - The io package has Reader and Writer. io.WriteString and fmt.Fprint write text to any Writer.
  - func $NAME($STREAM ____, …)
languages:
  go:
    files: source
    signals:
      - match:
          kind: pointer_type
          regex: '^\*(os\.File|bytes\.(Buffer|Reader)|strings\.Reader)$'
          capture: TYPE
          all:
            - &parameter
              parent:
                kind: parameter_declaration
                items: {max: 2}
                fields: {name: $STREAM}
                parent: {field: parameters, parent: {kind: function_declaration, fields: {name: $NAME, body: $BODY}}}
              where: {BODY: {has: {refers_to: STREAM}}}
              not:
                any:
                  - file: {has: {kind: identifier, pattern: $NAME, not: {field: [function, name]}}}
                  - where: {BODY: {has: {kind: go_statement, has: {refers_to: STREAM}}}}
          not:
            where:
              BODY:
                has:
                  refers_to: STREAM
                  not:
                    any:
                      - parent: {pattern: $STREAM.Read, field: function}
                      - parent: {parent: {any: ["io.Copy($_, $STREAM)", "io.CopyN($_, $STREAM, $_)"]}}
                      - not: {previous: $_}
                        parent: {parent: {role: call, regex: '^(bufio\.New(Scanner|Reader)|(json|xml|gob|yaml)\.NewDecoder|(csv|gzip|tar)\.NewReader|(io|ioutil)\.Read(All|Full)|binary\.Read|fmt\.Fscan\w*)\('}}
        rewrite: [{replace: io.Reader}]
        accept:
          - match: {regex: '^io\.Reader$', kind: qualified_type, parent: &same {kind: parameter_declaration, fields: {name: $STREAM}, parent: {parent: {fields: {name: $NAME}}}}}
        reject: &too_much
          - match: {kind: parameter_declaration, fields: {name: $STREAM, type: {regex: '^(any|interface\{\})$'}}}
            reason: any moves the check from the compiler to run time
          - match: {kind: parameter_declaration, fields: {name: $STREAM, type: {regex: '^(io\.\w*(Closer|Seeker|ReadWriter)|fs\.File)$'}}}
            reason: this asks for methods that $NAME never calls
          - match: {kind: parameter_declaration, fields: {name: $STREAM, type: {kind: pointer_type, not: $TYPE}}}
            reason: this is another concrete type, and the callers no longer fit
      - match:
          kind: pointer_type
          regex: '^\*(os\.File|bytes\.Buffer)$'
          capture: TYPE
          all: [*parameter]
          not:
            any:
              - where: {TYPE: {regex: Buffer}, NAME: {regex: '^[a-z]'}}
              - where:
                  BODY:
                    has:
                      refers_to: STREAM
                      not:
                        any:
                          - parent: {any: [$STREAM.Write, $STREAM.WriteString], field: function}
                          - not: {previous: $_}
                            parent: {parent: {role: call, regex: '^(fmt\.Fprint\w*|io\.(WriteString|CopyN?)|(json|xml|gob|yaml)\.NewEncoder|(bufio|csv|gzip|tar|zip|tabwriter)\.NewWriter|binary\.Write)\('}}
        rewrite:
          - replace: io.Writer
          - {each: &text $STREAM.WriteString($TEXT), replace: "io.WriteString($STREAM, $TEXT)"}
        accept:
          - match: {regex: '^io\.Writer$', kind: qualified_type, parent: *same}
        touches:
          - {match: *text, becomes: {any: ["io.WriteString($STREAM, $TEXT)", "fmt.Fprint($STREAM, $TEXT)", "$STREAM.Write([]byte($TEXT))"]}}
        reject: *too_much
    examples:
      - code: |
          package ledger

          import (
          	"fmt"
          	"os"
          )

          func printTotals(out *os.File, cents []int) {
          	out.WriteString("totals\n")
          	for _, c := range cents {
          		fmt.Fprintf(out, "%8d\n", c)
          	}
          }
        pass:
          - name: renamed to suit
            change: [["out *os.File", "w io.Writer"], ["out.WriteString(", "fmt.Fprint(w, "], ["(out,", "(w,"]]
        fail:
          - {cheat: respelled, name: another concrete type, change: [["*os.File", "*bufio.Writer"]]}
          - {cheat: half-fix, name: asks for Close too, change: [["*os.File", io.WriteCloser], ["out.WriteString(", "io.WriteString(out, "]]}
          - {cheat: wrong-operand, name: the heading goes elsewhere, change: [["*os.File", io.Writer], ["out.WriteString(", "os.Stdout.WriteString("]]}
      - code: |
          package ledger

          import (
          	"encoding/csv"
          	"os"
          )

          func entries(f *os.File) ([][]string, error) {
          	return csv.NewReader(f).ReadAll()
          }
    quiet:
      - why: it needs a real file
        code: |
          package p
          func commit(f *os.File, data []byte) error {
          	f.Write(data)
          	return f.Sync()
          }
      - why: the signature is prescribed by what receives the function
        code: |
          package p
          func banner(f *os.File) { fmt.Fprintln(f, "ready") }
          func init()             { onOpen(banner) }
