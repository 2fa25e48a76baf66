tag: go:context-propagation
title: Pass the caller's context down
task: Make this call stop when the caller gives up; today it runs on, out of reach of the caller's deadline and cancellation.
constraint: The call is bound to the context that the function was given, with its other arguments unchanged.
minutes: 5
rank: 8
severity: bug
why: >
  Cancellation travels only along an unbroken chain of contexts. One call that starts from a fresh context, or takes
  none, keeps a connection or a process busy for a client that has left, and drops the request's trace on the way.
docs: https://go.dev/blog/context
skills: [failure-modes, interface-design]
spoilers: [WithContext, QueryContext, CommandContext]
narrower: Work that may be meant to outlive the caller stays quiet, which is anything in a closure, a clean-up, a shutdown, or a function that starts a goroutine.
hints:
  - The client hangs up while this line is running. How would the call find out?
  - This function was handed something that knows when to stop. Every slow call below it needs that same thing, or one derived from it.
  - Pass the function's own context, or r.Context() in a handler. Older APIs have a twin that takes one, such as NewRequestWithContext, QueryContext and CommandContext.
  - call(____, …), or call____(____, …) where the API has a twin
languages:
  go:
    files: source
    signals:
      - match:
          all:
            - &fresh
              any: [context.Background(), context.TODO()]
              parent: {any: [{kind: argument_list, parent: {not: {regex: '^context\.WithCancel'}}}, {parent: {kind: short_var_declaration}}]}
            - &given
              function:
                fields: {parameters: {child: {fields: {name: {capture: CTX, not: {regex: '^_$'}}, type: {regex: '^context\.Context$'}}}}}
            - &attached
              not:
                any:
                  - inside: {kind: [defer_statement, communication_case], stop: {role: closure}}
                  - inside: {kind: if_statement, fields: {condition: {regex: '(?i)err\b|err\(|ctx|context'}, consequence: {has: {any: [context.Background(), context.TODO()]}}}}
                  - function: {any: [{has: {kind: go_statement}}, {regex: '(?i)shutdown|detach|outlive|cleanup|rollback|//.*(independent|even (if|when)|already|on purpose|intentional|deliberate|do(n.t| not) (use|want))'}]}
                  - earlier: <-$_.Done()
        rewrite_if: {not: {any: [{parent: {parent: {kind: short_var_declaration}}}, {earlier: {kind: expression_list, field: left, child: {capture: CTX}}}]}}
        rewrite: [{replace: $CTX}]
        accept:
          - match: {kind: identifier, capture: CTX, parent: {kind: [argument_list, expression_list], not: {field: left}}}
        reject: &cut_off
          - match: {any: [context.WithoutCancel($_), "context.Context(nil)"]}
            reason: this context is never cancelled either
          - match: {any: [context.Background(), context.TODO()]}
            reason: a fresh context knows nothing of the caller's deadline
      - match:
          all:
            - *fresh
            - function: {fields: {parameters: {regex: 'http\.ResponseWriter', child: {fields: {name: {capture: REQ, not: {regex: '^_$'}}, type: {regex: '^\*http\.Request$'}}}}}}
            - *attached
        rewrite_if: {not: {earlier: {kind: expression_list, field: left, child: {capture: REQ}}}}
        rewrite: [{replace: $REQ.Context()}]
        accept:
          - match: $REQ.Context()
        reject: *cut_off
      - match:
          pattern: $API.$VERB($$$ARGS)
          all:
            - any:
                - where: {API: {regex: '^http$'}, VERB: {regex: '^NewRequest$'}}
                  not: {any: [{later: $_.WithContext($_)}, {later: {role: call, has: {kind: identifier, type: '^context\.Context$'}}}]}
                - where: {API: {regex: '^exec$'}, VERB: {regex: '^Command$'}}
                  function: {has: {kind: field_identifier, regex: '^(Run|Output|CombinedOutput)$'}, not: {has: {kind: field_identifier, regex: '^(Start|Done)$'}}}
                  not: {later: {kind: argument_list, child: {kind: identifier, declared: {has: exec.Command($$$_)}}}}
                - where: {VERB: {regex: '^(Query|QueryRow|Exec|Prepare|Ping)$'}, API: {type: '^\*sql\.(DB|Tx|Stmt)$'}}
            - *given
            - *attached
        let:
          TWIN: {from: VERB, replace: '^(NewRequest)$', with: '${1}With'}
          TWIN_NAME: {from: TWIN, replace: '$', with: Context}
        rewrite: [{replace: "$API.$TWIN_NAME($CTX, $$$ARGS)"}]
        accept:
          - match:
              pattern: $API.$TWIN_NAME($PASSED, $$$ARGS)
              where: &derived {PASSED: {any: [{capture: CTX}, {declared: {has: {role: call, regex: '^context\.With(Timeout|Deadline|Cancel|Value)', has: {capture: CTX}}}}]}}
          - match: {pattern: $REQUEST = $REQUEST.WithContext($CTX), earlier: "$REQUEST, $_ := http.NewRequest($$$ARGS)"}
            in_place: http.NewRequest($$$ARGS)
            deduct: 1
            reason: WithContext copies the request, and NewRequestWithContext builds it right the first time
        reject: *cut_off
      - match:
          any: [http.Get($URL), {pattern: $CLIENT.Get($URL), where: {CLIENT: {any: [{regex: '^http\.DefaultClient$'}, {type: '^\*?http\.Client$'}]}}}]
          all: [*given, *attached]
        accept:
          - match:
              pattern: $REQUEST, $_ := http.NewRequestWithContext($PASSED, $METHOD, $URL, $BODY)
              all: [{where: *derived}]
              where: {METHOD: {regex: '^(http\.MethodGet|"GET")$'}, BODY: {regex: '^(nil|http\.NoBody)$'}}
              next: {kind: if_statement, fields: {condition: $_ != nil, consequence: {child: {kind: return_statement}}}}
            in_place:
              pattern: $CLIENT.Do($REQUEST)
              parent: {parent: {any: [{kind: return_statement}, {field: initializer}, {next: {kind: if_statement, fields: {consequence: {child: {kind: [return_statement, continue_statement, expression_statement]}}}}}]}}
        reject: *cut_off
    examples:
      - code: |
          package orders

          import "context"

          type Store interface {
          	Total(ctx context.Context, customer string) (int, error)
          }

          func overLimit(ctx context.Context, store Store, customer string) (bool, error) {
          	total, err := store.Total(context.TODO(), customer)
          	return total > 500, err
          }
        fail:
          - {cheat: respelled, name: the other empty context, change: [[context.TODO(), context.Background()]]}
          - {cheat: half-fix, name: the values without the cancellation, change: [[context.TODO(), context.WithoutCancel(ctx)]]}
          - {cheat: constant, name: no context, change: [[context.TODO(), nil]]}
      - code: |
          package sessions

          import (
          	"context"
          	"database/sql"
          	"time"
          )

          func expire(ctx context.Context, db *sql.DB, before time.Time) error {
          	_, err := db.Exec("DELETE FROM sessions WHERE seen < ?", before)
          	return err
          }
        pass:
          - name: with a tighter limit of its own
            change: [["\t_, err := db.Exec(", "\tlimited, cancel := context.WithTimeout(ctx, time.Minute)\n\tdefer cancel()\n\t_, err := db.ExecContext(limited, "]]
        fail:
          - {cheat: wrong-operand, name: the twin with a fresh context, change: [["db.Exec(", "db.ExecContext(context.Background(), "]]}
      - code: |
          package status

          import (
          	"context"
          	"net/http"
          )

          func healthy(ctx context.Context, url string) (bool, error) {
          	resp, err := http.Get(url)
          	if err != nil {
          		return false, err
          	}
          	defer resp.Body.Close()
          	return resp.StatusCode == http.StatusOK, nil
          }
        pass:
          - name: a request that carries the context
            change: [["resp, err := http.Get(url)", "req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)\n\tif err != nil {\n\t\treturn false, err\n\t}\n\tresp, err := http.DefaultClient.Do(req)"]]
      - code: |
          package api

          import (
          	"context"
          	"net/http"
          )

          var search func(context.Context, string) []byte

          func handleSearch(w http.ResponseWriter, r *http.Request) {
          	ctx := context.Background()
          	w.Write(search(ctx, r.FormValue("q")))
          }
    quiet:
      - why: the caller's context has already ended
        code: |
          package p
          func serve(ctx context.Context, srv *Server) error {
          	<-ctx.Done()
          	return srv.Drain(context.Background())
          }
      - why: there is no context to pass on
        code: |
          package p
          func main() { run(context.Background()) }
