tag: api:leaking-internal-errors
title: Keep a failure's details on the server
task: Make this failure tell the client only that it happened, and the operator what it was; today the text of $ERR goes out in the response.
constraint: The response keeps its status and holds nothing of $ERR, and $ERR is recorded on the server.
minutes: 6
rank: 7
severity: bug
why: >
  An unexpected error's text is written for developers, and holds queries, paths and host names. A client can do nothing
  with it except learn how the service is built, or start to depend on its wording. The person who can act on it reads the logs.
docs: https://cheatsheetseries.owasp.org/cheatsheets/Error_Handling_Cheat_Sheet.html
skills: [error-handling, interface-design]
spoilers: [logger, log.]
narrower: Only responses with status 500 count, since the text of a 4xx is often meant for the client. In Python the handler must catch Exception itself or a library's error, and a branch for debugging stays quiet.
hints:
  - What could $ERR say when the database is down, and who gets to read that?
  - Two readers need two messages. The client gets a fixed sentence, and the details go where the operator looks.
  - Log the error, then respond with a constant message and the same status.
  - log(____); respond(500, "____")
languages:
  go:
    files: source
    hints:
      - Log $ERR with log or slog, then answer with fixed text, such as http.StatusText gives.
      - |
        log.Printf("…: %v", ____)
        http.Error(w, "____", http.StatusInternalServerError)
    signals:
      - match:
          pattern: $SEND($$$_)
          where: {SEND: {regex: '^(http\.Error|\w+\.(JSON|String|IndentedJSON|AbortWithStatusJSON)|\w+\.Status\(.*\)\.(JSON|SendString))$'}}
          all:
            - &go_500 {has: {regex: '^(\w+\.StatusInternalServerError|500)$'}}
          has:
            capture: DETAIL
            any:
              - pattern: $ERR.Error()
              - {pattern: "fmt.Sprintf($_, $$$_)", fields: {arguments: {child: {capture: ERR}}}}
            where: {ERR: {kind: identifier, regex: '^(err\d?|\w+Err)$'}}
          not: &debugging {inside: {role: branch, fields: {condition: {regex: '(?i)debug|\bdev|NODE_ENV|errors\.(Is|As)|instanceof [A-Z]\w*[a-z]Error'}}}}
        rewrite_if: {parent: {kind: [expression_statement, expression_list]}, not: {any: [{has: {refers_to: ERR, times: {min: 2}}}, {imports: '/(log|slog)$'}, {file: {has: {kind: identifier, regex: '^log$', declared: $_}}}, {where: {DETAIL: {has: {kind: identifier, not: {any: [{regex: '^fmt$'}, {refers_to: ERR}]}}}}}]}}
        rewrite:
          - {if: {not: &go_logged {earlier: {kind: call_expression, fields: {function: &logs {regex: '(?i)log|console\.(error|warn)|capture|report|print(f|ln|_exc)?$'}, arguments: {has: {refers_to: ERR}}}, not: {regex: '^fmt\.[SF]'}, parent: {kind: expression_statement, followed_by: {has: {capture: SEND}}}}}}, before: 'log.Printf("request failed: %v", $ERR)'}
          - {at: DETAIL, replace: '"internal error"'}
        accept:
          - match:
              pattern: $SEND($$$_)
              all: [*go_500]
              inside:
                parent: {role: block}
                stop: {parent: {role: block}}
                any: [{preceded_by: &go_log {any: [{pattern: $LOG($$$_), where: {LOG: *logs}}, {pattern: $_.Error($$$_)}, {pattern: $_.Errorf($$$_)}], has: {refers_to: ERR}, not: {regex: '^(fmt\.[SF]|http\.)'}}}, {followed_by: *go_log}]
              not: {has: {refers_to: ERR}}
        touches:
          - {match: {any: [$ERR.Error(), fmt.Sprintf($$$_), {role: string, parent: {any: [{kind: binary_expression}, {parent: fmt.Sprintf($$$_)}]}}]}, within: site, whole: true}
        reject:
          - match: {pattern: $SEND($$$_), has: {refers_to: ERR, not: {parent: {kind: selector_expression}}}, not: {regex: 'fmt\.Sprintf'}}
            reason: &still $ERR still reaches the client
          - match: {pattern: $SEND($$$_), all: [*go_500], not: {any: [{has: {refers_to: ERR}}, {inside: {role: block, stop: {role: block}, has: {refers_to: ERR}}}]}}
            reason: &lost now nobody learns what went wrong, since $ERR is recorded nowhere
    examples:
      - code: |
          package invoices

          import "net/http"

          func download(w http.ResponseWriter, r *http.Request, render func(string) ([]byte, error)) {
          	pdf, err := render(r.URL.Path)
          	if err != nil {
          		http.Error(w, err.Error(), http.StatusInternalServerError)
          		return
          	}
          	w.Write(pdf)
          }
        pass:
          - {name: with slog, change: [["http.Error(w, err.Error(),", "slog.Error(\"rendering\", \"err\", err)\n\t\thttp.Error(w, http.StatusText(http.StatusInternalServerError),"]]}
        fail:
          - {cheat: respelled, name: formatted, change: [["err.Error()", "fmt.Sprint(err)"]]}
          - {cheat: dropped, name: never logged, change: [["err.Error()", '"internal error"']]}
          - {cheat: half-fix, name: logged and still sent, change: [["http.Error(", "log.Print(err)\n\t\thttp.Error("]]}
    quiet:
      - why: the client can act on what was wrong with its input
        code: |
          package p
          func h(w http.ResponseWriter, err error) { http.Error(w, err.Error(), http.StatusBadRequest) }
      - why: only while debugging
        code: |
          package p
          func h(w http.ResponseWriter, err error) { if debug { http.Error(w, err.Error(), 500) } }
  py:
    files: source
    imports: {logging: import logging}
    hints:
      - Inside a handler, logging.exception records the error with its traceback. Then respond with fixed text.
      - |
        logging.____("…")
        return {"error": "____"}, 500
    signals:
      - match:
          kind: [return_statement, raise_statement]
          all:
            - &py_500 {has: {regex: '^(500|[\w.]*INTERNAL_SERVER_ERROR|HttpResponseServerError)$'}}
            - inside: {kind: except_clause, stop: {kind: except_clause}, regex: '^except\s+(Exception|OSError|SQLAlchemyError|\w+\.(\w+\.)?\w*Error)\s+as\s+(?P<ERR>\w+)'}
          has:
            capture: DETAIL
            any:
              - {any: [str($ERR), repr($ERR), traceback.format_exc()], not: {inside: {role: string}}}
              - {role: string, child: {kind: interpolation, has: &py_error {kind: identifier, regex: '^(?P<ERR>\w+)$', not: {field: [cause, name, attribute]}}}}
          not: *debugging
        rewrite_if: {not: {any: [{has: {all: [*py_error], times: {min: 2}}}, {where: {DETAIL: {child: {kind: interpolation, times: {min: 2}}}}}]}}
        rewrite:
          - if:
              not:
                preceded_by: &py_log
                  pattern: $LOG($$$_)
                  any: [{where: {LOG: {regex: '\.(exception|print_exc)$'}}}, {where: {LOG: *logs}, has: {any: [*py_error, {regex: '^(exc_info|format_exc)$'}]}}]
            before: logging.exception("request failed")
          - {at: DETAIL, replace: '"internal error"'}
        accept:
          - match: {kind: [return_statement, raise_statement], all: [*py_500], preceded_by: *py_log, not: {has: {any: [*py_error, traceback.format_exc()]}}}
        touches:
          - {match: {any: [{capture: DETAIL}, str($ERR), {role: string, parent: {kind: binary_operator}}]}, within: site, whole: true}
          - {match: {kind: call, has: {capture: DETAIL}}, within: site}
          # The handler's variable can go once nothing reads it.
          - match: {kind: except_clause, regex: '^except\s+(?P<CAUGHT>[\w.]+)', has: {capture: DETAIL}}
            becomes: {kind: except_clause, regex: '^except\s+(?P<CAUGHT>[\w.]+)'}
          - {match: {kind: try_statement, child: {kind: except_clause, has: {capture: DETAIL}}}, becomes: {kind: try_statement}}
        reject:
          - {match: {kind: [return_statement, raise_statement], has: {all: [*py_error], not: {inside: {capture: DETAIL}}}}, reason: *still}
          - {match: {kind: except_clause, all: [*py_500], not: {has: {any: [*py_log, {capture: DETAIL}]}}}, reason: *lost}
    examples:
      - code: |
          from flask import jsonify


          def forecast(store, city):
              try:
                  return jsonify(store.load(city))
              except Exception as exc:
                  return jsonify({"problem": str(exc)}), 500
        pass:
          - {name: through the application's logger, change: [["        return jsonify({\"problem\": str(exc)", "        store.logger.error(\"loading %s: %s\", city, exc)\n        return jsonify({\"problem\": \"try again later\""]]}
          - {name: without the variable, change: [[" as exc:", ":\n        logging.exception(\"loading\")"], ["str(exc)", '"internal error"']]}
        fail:
          - {cheat: wrong-operand, name: catches something else, change: [["Exception as exc:", "KeyError:\n        logging.exception(\"loading\")"], ["str(exc)", '"internal error"']]}
          - {cheat: respelled, name: through args, change: [["str(exc)", "exc.args"]]}
          - {cheat: dropped, name: never logged, change: [["str(exc)", '"internal error"']]}
          - {cheat: half-fix, name: logged and still sent, change: [["as exc:\n", "as exc:\n        logging.exception(\"loading\")\n"]]}
    quiet:
      - why: the client can act on what was wrong with its input
        code: |
          def h():
              try:
                  parse()
              except ValueError as exc:
                  return {"error": str(exc)}, 400
      - why: a cause stays on the server
        code: |
          def h():
              try:
                  load()
              except Exception as exc:
                  raise HTTPException(500, "try again") from exc
  js:
    files: source
    docs: https://expressjs.com/en/guide/error-handling.html
    hints:
      - Pass $ERR to console.error or your logger and send fixed text, or hand it to next and let the error middleware answer.
      - |
        console.error(____);
        res.status(500).json({ error: "____" });
    signals:
      - match:
          kind: call_expression
          all:
            - &js_500 {regex: '^\w+\s*\.(status|code)\(500\)\s*\.(json|send|end)\(|^(Next)?Response\.json\((?s:.*)status: 500'}
            - inside:
                any:
                  - {kind: catch_clause, fields: {parameter: {kind: identifier, capture: ERR}}}
                  - {role: closure, child: {field: [parameter, parameters], any: [{kind: identifier, capture: ERR}, {has: {kind: identifier, capture: ERR}}]}, where: {ERR: {regex: '^(e|err|error)$'}}}
          child:
            kind: arguments
            has:
              capture: DETAIL
              any:
                - any: [$ERR.message, $ERR.stack, $ERR.sqlMessage, $ERR.toString(), String($ERR), {kind: member_expression, regex: '^\((?P<ERR>\w+) as \w+\)\.(message|stack)$'}]
                - {refers_to: ERR, parent: {kind: [arguments, pair, template_substitution], not: {parent: {kind: call_expression, not: *js_500}}}, not: {field: key}}
              not: {inside: {kind: ternary_expression, regex: '(?i)^[^?]*(dev|prod|debug)'}}
          not: *debugging
        rewrite_if: {parent: {kind: [expression_statement, return_statement], parent: {role: block}}, not: {any: [{has: {refers_to: ERR, times: {min: 2}}}, {where: {DETAIL: {parent: {kind: [template_substitution, binary_expression]}}}}]}}
        rewrite:
          - if: {not: {inside: &js_logged {parent: {role: block}, stop: {parent: {role: block}}, any: [{preceded_by: &js_log {pattern: $LOG($$$_), where: {LOG: *logs}, has: {any: [{refers_to: ERR}, {kind: shorthand_property_identifier, capture: ERR}]}}}, {followed_by: *js_log}]}}}
            before: console.error($ERR);
          - {at: DETAIL, replace: '"internal error"'}
        accept:
          - match: {kind: call_expression, all: [*js_500], inside: *js_logged, not: {has: {any: [{refers_to: ERR}, {kind: shorthand_property_identifier, capture: ERR}]}}}
          - match: next($ERR)
            touches: [{match: {role: [call, string]}, within: site, whole: true}]
        touches:
          - {match: {any: [{capture: DETAIL}, {kind: template_string}, {role: string, parent: {kind: binary_expression}}]}, within: site, whole: true}
        reject:
          - {match: {kind: call_expression, all: [*js_500], has: {refers_to: ERR, not: {any: [{capture: DETAIL}, {inside: {capture: DETAIL}}]}}}, reason: *still}
          - {match: {kind: call_expression, all: [*js_500], not: {inside: {role: block, stop: {role: block}, has: {capture: ERR, not: {field: key}}}}}, reason: *lost}
    examples:
      - file: example.ts
        code: |
          import express from "express";

          const app = express();
          declare function findRecipe(id: string): Promise<object>;

          app.get("/recipes/:id", async (req: any, res: any, next: any) => {
            try {
              res.json(await findRecipe(req.params.id));
            } catch (err: any) {
              res.status(500).json({ problem: err.message });
            }
          });
        pass:
          - {name: left to the error middleware, change: [["res.status(500).json({ problem: err.message })", "next(err)"]]}
        fail:
          - {cheat: respelled, name: serialised, change: [["err.message", "JSON.stringify(err)"]]}
          - {cheat: dropped, name: never logged, change: [["err.message", '"internal error"']]}
          - {cheat: half-fix, name: logged and still sent, change: [["res.status", "console.error(err);\n    res.status"]]}
    quiet:
      - why: the client can act on what was wrong with its input
        code: "try { parse(); } catch (err) { res.status(400).json({ error: err.message }); }"
      - why: only while developing
        code: "try { load(); } catch (err) { res.status(500).json({ error: isDev ? err.stack : undefined }); }"
