tag: api:missing-content-type
title: Say that the body is JSON
task: Make clients able to tell what format this response is in; today it carries JSON, but is labelled as text or HTML, or not at all.
constraint: The same data goes out, under a JSON media type that is set before the response starts.
minutes: 5
rank: 5
severity: bug
why: >
  Clients choose a parser by the media type. JSON under another label is handed over as a plain string or refused, and if
  the label is HTML, a browser runs any markup that the data happens to hold.
docs: https://www.rfc-editor.org/rfc/rfc9110#name-content-type
skills: [interface-design]
spoilers: [Content-Type, application/json]
narrower: A function that names any content type, or lets another function prepare the response, stays quiet. So do a file with middleware that sets one and Go helpers that take no request. Middleware in another file can't be seen.
hints:
  - How does a client know which parser to use on these bytes?
  - Serialising the data doesn't label it. The label travels in a header, ahead of the body.
  - Set Content-Type to application/json, or use the framework's JSON response, which does.
  - header("____", "____"); then the body
languages:
  go:
    files: source
    docs: https://pkg.go.dev/net/http#ResponseWriter
    hints:
      - Set Content-Type to application/json on the writer's Header, before WriteHeader or the first write, after which changes are ignored.
      - $W.Header().Set("____", "____")
    signals:
      - match:
          kind: identifier
          capture: W
          type: '^http\.ResponseWriter$'
          function: {fields: {parameters: {regex: 'http\.Request'}}}
          any:
            - parent: {parent: {pattern: json.NewEncoder($W), parent: {parent: {pattern: $_.Encode($_), capture: REPLY}}}}
            - parent: {parent: {pattern: $W.Write($DATA), capture: REPLY, where: {DATA: {declared: {regex: ':= json\.Marshal'}}}}}
          not:
            any:
              - function: {regex: '(?i)content-?type'}
              - file: {has: {role: [function, closure], regex: '(?is)content-?type.*(ServeHTTP\(|next\()|\.Use\(.*(content-?type|json)'}}
              - earlier: &go_before {refers_to: W, parent: {kind: argument_list, not: {parent: {regex: '^(http\.|json\.)'}}}, not: &go_left {inside: {kind: block, stop: {kind: block}, parent: {kind: if_statement}, child: {kind: return_statement}}}}
        report: REPLY
        rewrite_if:
          where: {REPLY: {inside: {parent: {role: block}, stop: {parent: {role: block}}, any: [{previous: {pattern: $W.WriteHeader($_), capture: START}}, {capture: START}]}}}
          not: {earlier: {any: [$W.WriteHeader($_), $W.Write($_)], not: {any: [*go_left, {capture: START, next: {has: {capture: REPLY}}}]}}}
        rewrite: [{at: START, before: '$W.Header().Set("Content-Type", "application/json")'}]
        accept:
          - match:
              all:
                - &go_label
                  any: ["$W.Header().Set($_, $_)", "$W.Header().Add($_, $_)"]
                  regex: '(?i)content-?type"?, .*json'
              followed_by: {any: [{capture: REPLY}, {has: {capture: REPLY}}]}
              not: &go_late {earlier: {any: [$W.WriteHeader($_), {capture: REPLY}], not: *go_left}}
        reject:
          - {match: {all: [*go_label, *go_late]}, reason: &late "the headers have been sent by then, so this one is lost"}
          - {match: {kind: call_expression, regex: '(?i)^[\w.()]+\.(Set|Add)\("content-type"', not: *go_label}, reason: &mislabelled this doesn't label the response as JSON}
    examples:
      - code: |
          package tickets

          import (
          	"encoding/json"
          	"net/http"
          )

          func issued(w http.ResponseWriter, r *http.Request, ticket any) error {
          	w.WriteHeader(http.StatusCreated)
          	return json.NewEncoder(w).Encode(ticket)
          }
        pass:
          - {name: with a charset, change: [["\tw.WriteHeader", "\tw.Header().Add(\"Content-Type\", \"application/json; charset=utf-8\")\n\tw.WriteHeader"]]}
        fail:
          - {cheat: half-fix, name: after the status, change: [["\treturn", "\tw.Header().Set(\"Content-Type\", \"application/json\")\n\treturn"]]}
          - {cheat: wrong-operand, name: on the request, change: [["\tw.WriteHeader", "\tr.Header.Set(\"Content-Type\", \"application/json\")\n\tw.WriteHeader"]]}
          - {cheat: respelled, name: plain text spelled out, change: [["\tw.WriteHeader", "\tw.Header().Set(\"Content-Type\", \"text/plain\")\n\tw.WriteHeader"]]}
    quiet:
      - why: a helper prepares the response
        code: |
          package p
          func h(w http.ResponseWriter, r *http.Request) { prepare(w); json.NewEncoder(w).Encode(1) }
      - why: a file has no headers
        code: |
          package p
          func h(w io.Writer) { json.NewEncoder(w).Encode(1) }
  py:
    files: source
    docs: https://flask.palletsprojects.com/en/stable/quickstart/#apis-with-json
    imports: {jsonify: from flask import jsonify}
    hints:
      - Flask's jsonify and Django's JsonResponse serialise and label in one step. Otherwise give the response a mimetype or content_type of application/json.
      - return ____($DATA)
    signals:
      - match:
          kind: return_statement
          all:
            - any:
                - child: {any: [{pattern: json.dumps($DATA), capture: DUMP}, {kind: expression_list, items: {max: 2}, child: {pattern: json.dumps($DATA), capture: DUMP, next: {kind: integer, capture: STATUS}}}]}
                  function: {parent: {kind: decorated_definition, regex: '^@\w+\.(route|get|post|put|patch|delete)\('}}
                  imports: '^flask$'
                - child: {any: [HttpResponse($DUMP), Response($DUMP), make_response($DUMP)], where: {DUMP: json.dumps($DATA)}}
                  imports: '^(flask|django\.http)$'
          not: {any: [{function: {regex: '(?i)content.type|mimetype'}}, {file: {regex: 'after_request|default_mimetype'}}]}
        rewrite_if: {imports: '^flask$', where: {DUMP: {parent: {kind: [return_statement, expression_list]}}}}
        rewrite: [{at: DUMP, replace: jsonify($DATA)}]
        accept:
          - match:
              kind: return_statement
              any:
                - has: {any: [jsonify($DATA), flask.jsonify($DATA), "JsonResponse($DATA, $$$_)"]}
                - has: json.dumps($DATA)
                  regex: '(?i)(mimetype|content.type)\W+application/json'
                - {any: [return $DATA, "return $DATA, $_"], imports: '^flask$'}
              not: {any: [&py_twice {regex: '(jsonify|JsonResponse)\(json\.dumps'}, {where: {STATUS: $_}, not: {has: {capture: STATUS}}}]}
        touches: [{match: {any: [json.dumps($_), HttpResponse($_), Response($_), make_response($_)]}, within: site}]
        reject:
          - {match: {kind: return_statement, all: [*py_twice]}, reason: &twice "the data is serialised twice, so the client receives one long string"}
          - {match: {kind: keyword_argument, regex: '^(mimetype|content_type)=', not: {regex: json}}, reason: *mislabelled}
    examples:
      - code: |
          import json

          from flask import Flask, Response

          app = Flask(__name__)
          TIDES = {"high": "06:12"}


          @app.route("/tides")
          def tides():
              return json.dumps(TIDES)
        pass:
          - {name: labelled by hand, change: [["json.dumps(TIDES)", 'Response(json.dumps(TIDES), mimetype="application/json")']]}
        fail:
          - {cheat: respelled, name: wrapped without a label, change: [["json.dumps(TIDES)", "Response(json.dumps(TIDES))"]]}
          - {cheat: half-fix, name: serialised twice, change: [["json.dumps(TIDES)", "jsonify(json.dumps(TIDES))"]]}
          - {cheat: wrong-operand, name: labelled as text, change: [["json.dumps(TIDES)", 'Response(json.dumps(TIDES), mimetype="text/plain")']]}
    quiet:
      - why: not a handler
        code: |
          import flask
          def encode(tides):
              return json.dumps(tides)
      - why: the headers come third
        code: |
          import flask
          @app.route("/")
          def tides():
              return json.dumps(TIDES), 200, HEADERS
  js:
    files: source
    docs: https://nodejs.org/api/http.html#responsesetheadername-value
    hints:
      - Express's res.json serialises and labels in one step. On a bare Node response, set Content-Type with setHeader or writeHead before the body.
      - $RES.____("Content-Type", "____");
    signals:
      - match:
          any: [$OUT.send(JSON.stringify($DATA)), $OUT.end(JSON.stringify($DATA))]
          where: {OUT: {regex: '^(?P<RES>res|response)(\.status\(\w+\))?$'}}
          capture: REPLY
          not:
            any:
              - inside: {role: [function, closure], regex: '(?i)content-?type|\.type\(|writeHead\([^()]*,'}
              - file: {has: {role: [function, closure], regex: '(?is)content-?type.*next\(\)'}}
              - earlier: {kind: arguments, child: {regex: '^(res|response)$'}}
        rewrite_if: {imports: '^express$', not: {imports: '^(node:)?https?$'}}
        rewrite: [{replace: $OUT.json($DATA)}]
        accept:
          - match: $OUT.json($DATA)
          - match:
              kind: call_expression
              fields: {function: {regex: '\.(send|end)$'}, arguments: {child: JSON.stringify($DATA)}}
              any:
                - regex: '(?i)\.(type|set|header|writeHead)\([^()]*json[^()]*\)\s*\.'
                - earlier: {pattern: $RES.$_($$$_), regex: '(?i)content-type\W+application/json|\.type\(.(application/)?json', not: {earlier: $RES.writeHead($$$_)}}
        touches: [{match: $RES.writeHead($_)}, {match: $RES.statusCode = $_}]
        reject:
          - {match: $_.json(JSON.stringify($_)), reason: *twice}
          - {match: {kind: call_expression, regex: '(?i)^\w+\.\w+\([^()]*content-type', not: {regex: '(?i)/json'}}, reason: *mislabelled}
          - {match: {pattern: $RES.setHeader($$$_), preceded_by: {any: [{capture: REPLY}, $RES.writeHead($$$_)]}}, reason: *late}
    examples:
      - file: example.ts
        code: |
          import express from "express";

          const app = express();
          const scores: number[] = [];

          app.get("/scores", (_req: any, res: any) => {
            res.send(JSON.stringify(scores));
          });
        pass:
          - {name: labelled by hand, change: [["  res.send", "  res.setHeader(\"Content-Type\", \"application/json\");\n  res.send"]]}
        fail:
          - {cheat: respelled, name: with end, change: [[res.send, res.end]]}
          - {cheat: half-fix, name: serialised twice, change: [[res.send, res.json]]}
          - {cheat: wrong-operand, name: labelled as text, change: [["  res.send", "  res.setHeader(\"Content-Type\", \"text/plain\");\n  res.send"]]}
    quiet:
      - why: a socket has no headers
        code: "socket.send(JSON.stringify(scores));"
      - why: the headers are given with the status
        code: "function h(res) { res.writeHead(200, headers); res.end(JSON.stringify(scores)); }"
