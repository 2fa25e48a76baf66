tag: api:incorrect-status-code
title: Let the status say that it failed
task: Make this failure recognisable to a client that doesn't read the body; today the response reports an error under 200 OK.
constraint: The same body goes out in the same cases, under a status from the 400s or 500s that is set before the body is sent.
minutes: 5
rank: 7
severity: bug
why: >
  Client libraries, caches, retries and dashboards all go by the status. An error sent as 200 is parsed as data, may be
  cached, and is counted as a success. The 400s tell the caller to change the request, and the 500s that the fault is the server's.
docs: https://www.rfc-editor.org/rfc/rfc9110#name-status-codes
skills: [interface-design, error-handling]
spoilers: [WriteHeader, status_code]
narrower: >
  A body with a code, status or success field of its own is an envelope that clients may rely on, and stays quiet, as does
  a function that sets a status elsewhere. Any 4xx or 5xx is accepted, since only the domain says which is best.
hints:
  - What does a client that only checks whether the request succeeded do with this response?
  - Decide whose fault the failure is, the caller's or the server's, and say so in the part of the response that every HTTP tool reads.
  - Set the status explicitly, for instance 400 for bad input, 404 for something missing and 500 for a fault of your own.
  - respond(____, body)
languages:
  go:
    files: source
    docs: https://pkg.go.dev/net/http#ResponseWriter
    hints:
      - The first write sends 200 unless WriteHeader came before it. http.Error sets the status and writes a message in one call.
      - |
        w.____(http.Status____)
        … write the body …
    signals:
      - match:
          any: ["fmt.Fprintf($W, $$$_)", "fmt.Fprint($W, $$$_)", "fmt.Fprintln($W, $$$_)", "io.WriteString($W, $_)", "$W.Write($_)", "json.NewEncoder($W).Encode($_)"]
          capture: REPLY
          where: {W: {type: '^http\.ResponseWriter$'}}
          parent:
            kind: expression_statement
            next: return
            parent: {parent: {kind: if_statement, capture: CHECK, fields: {condition: {regex: '^\w*[eE]rr != nil$'}}}}
            not: {preceded_by: {has: {refers_to: W}, not: {regex: '^\w+\.Header\(\)'}}}
          not:
            any:
              - &envelope {regex: '(?i)\b(code|status|success|ok|jsonrpc|errno|result|active)["'']?\s*[:=]'}
              - where: {CHECK: {earlier: {refers_to: W, parent: {any: [{kind: argument_list, not: {parent: {regex: MaxBytesReader}}}, {regex: '\.Write(Header)?$'}]}, not: {inside: {kind: block, stop: {kind: block}, parent: {kind: if_statement}, child: {kind: return_statement}}}}}}
        accept:
          - match: {capture: REPLY, preceded_by: {pattern: $W.WriteHeader($CODE), where: {CODE: &failure {regex: '^[45]\d\d$|HTTP_[45]\d\d|(?i:bad_?(request|gateway)|unauthori[sz]ed|forbidden|not_?(found|allowed|acceptable|implemented)|conflict|gone|unprocessable|unsupported|too_?(many|large)|precondition|internal_?server|unavailable|timeout)'}}}}
          - match: {pattern: "http.Error($W, $_, $CODE)", where: {CODE: *failure}}
            touches: [{match: {any: ["[]byte($_)", json.NewEncoder($_)]}, within: site}]
        reject:
          - {match: {pattern: $W.WriteHeader($_), preceded_by: {capture: REPLY}}, reason: "the body has already gone out under 200, so this status is ignored"}
          - {match: {any: [$W.WriteHeader($CODE), "http.Error($W, $_, $CODE)"], where: {CODE: {not: *failure}}}, reason: &no_failure this status doesn't say that the request failed}
      - match:
          any: ["$C.JSON($STATUS, $BODY)", "$C.IndentedJSON($STATUS, $BODY)"]
          where: {STATUS: {regex: '^(200|http\.StatusOK)$'}, BODY: {regex: '^[\w.\[\]{}]+\{\s*"error":', not: *envelope}}
          inside: {kind: if_statement, stop: {role: [closure, branch]}, fields: {condition: {regex: '^\w*[eE]rr != nil$'}}}
        accept:
          - match: {any: ["$C.JSON($CODE, $BODY)", "$C.IndentedJSON($CODE, $BODY)", "$C.AbortWithStatusJSON($CODE, $BODY)"], where: {CODE: *failure}}
    examples:
      - code: |
          package parcels

          import (
          	"fmt"
          	"net/http"
          	"strconv"
          )

          func postage(w http.ResponseWriter, r *http.Request) {
          	grams, err := strconv.Atoi(r.FormValue("grams"))
          	if err != nil {
          		fmt.Fprintln(w, "the weight must be a number")
          		return
          	}
          	fmt.Fprintln(w, grams*3)
          }
        pass:
          - {name: the status first, change: [["fmt.Fprintln(w, \"the", "w.WriteHeader(http.StatusBadRequest)\n\t\tfmt.Fprintln(w, \"the"]]}
          - {name: in one call, change: [["fmt.Fprintln(w, \"the weight must be a number\"", "http.Error(w, \"the weight must be a number\", 422"]]}
        fail:
          - {cheat: respelled, name: 200 spelled out, change: [["fmt.Fprintln(w, \"the", "w.WriteHeader(http.StatusOK)\n\t\tfmt.Fprintln(w, \"the"]]}
          - {cheat: half-fix, name: the status comes too late, change: [["number\")", "number\")\n\t\tw.WriteHeader(400)"]]}
          - {cheat: dropped, name: the explanation is gone, change: [["fmt.Fprintln(w, \"the weight must be a number\")", "w.WriteHeader(400)"]]}
      - code: |
          package parcels

          import "github.com/gin-gonic/gin"

          func track(c *gin.Context) {
          	if err := locate(c.Param("id")); err != nil {
          		c.JSON(200, gin.H{"error": "unknown parcel"})
          	}
          }
        pass:
          - {name: not found, change: [["200", "404"]]}
    quiet:
      - why: the status has gone out with the first part of the stream
        code: |
          package p
          func h(w http.ResponseWriter) {
          	w.Write(head)
          	if err := more(); err != nil { fmt.Fprint(w, "cut short"); return }
          }
      - why: this writer is no response
        code: |
          package p
          func h(w io.Writer) {
          	if err := more(); err != nil { fmt.Fprint(w, "failed"); return }
          }
  py:
    files: source
    docs: https://flask.palletsprojects.com/en/stable/quickstart/#about-responses
    hints:
      - Flask takes the status as the second item of the returned tuple, Django as status=, and FastAPI as the status_code of an HTTPException or a JSONResponse.
      - return body, ____    or    Response(body, status=____)
    signals:
      - match:
          kind: return_statement
          child:
            capture: REPLY
            any:
              - {any: [jsonify($BODY), JsonResponse($BODY), JSONResponse($BODY), JSONResponse(content=$BODY), Response($BODY)]}
              - {kind: dictionary, capture: BODY, function: {parent: {kind: decorated_definition, regex: '^@\w+\.(route|get|post|put|patch|delete)\('}}}
            where: {BODY: {regex: '^(\{\s*["'']error["'']\s*:|error=)', not: {any: [*envelope, {regex: '(?i)error\W+(None|False|0|""|'''')'}]}}}
          inside: {kind: [if_statement, except_clause], stop: {role: function}}
          not: {function: {regex: '\.status_code = '}}
        accept:
          - match: {pattern: "return $REPLY, $CODE", where: {CODE: *failure}, not: {imports: '^(fastapi|django|starlette|rest_framework)'}}
          - match:
              kind: [return_statement, raise_statement]
              child:
                kind: call
                fields:
                  function: {regex: 'Response|make_response|HTTPException'}
                  arguments: {child: {any: [{kind: keyword_argument, regex: '^status', fields: {value: *failure}}, {kind: [integer, attribute], all: [*failure]}]}}
            touches: [{match: {any: [{pattern: $_($$$_), capture: REPLY}, {role: string, field: key}]}, within: site}]
        reject:
          - {match: {kind: return_statement, has: {kind: integer, regex: '^[23]\d\d$'}}, reason: *no_failure}
          - {match: {kind: pair, regex: '^["''](status|code|status_code)["'']'}, reason: &in_body "a number in the body is only data, and the response is still 200"}
    examples:
      - code: |
          from flask import Flask, jsonify

          app = Flask(__name__)
          PLANTS = {}


          @app.get("/plants/<name>")
          def plant(name):
              if name not in PLANTS:
                  return jsonify({"error": "unknown species"})
              return jsonify(PLANTS[name])
        pass:
          - {name: as a tuple, change: [['species"})', 'species"}), 404']]}
          - {name: through make_response, change: [['jsonify({"error": "unknown species"})', 'make_response(jsonify({"error": "unknown species"}), HTTPStatus.NOT_FOUND)']]}
        fail:
          - {cheat: respelled, name: 200 spelled out, change: [['species"})', 'species"}), 200']]}
          - {cheat: half-fix, name: the number is in the body, change: [['species"}', 'species", "status": 404}']]}
          - {cheat: wrong-operand, name: on the good path, change: [["[name])", "[name]), 404"]]}
    quiet:
      - why: an envelope with a code of its own
        code: |
          def h(user):
              if not user:
                  return jsonify({"error": "unknown", "code": 17})
      - why: not a handler
        code: |
          def check(user):
              if not user:
                  return {"error": "unknown"}
  js:
    files: source
    docs: https://expressjs.com/en/api.html#res.status
    hints:
      - Call status on the response before json or send, which send it at once. Response.json takes a status in its second argument.
      - res.____(____).json(body)
    signals:
      - match:
          any: [$RES.json($BODY), $RES.send($BODY), $RES.status(200).json($BODY), $RES.status(200).send($BODY)]
          where:
            RES: {regex: '^(res|response|reply|(Next)?Response)$'}
            BODY: {kind: object, regex: '^\{\s*["'']?error["'']?\s*:', not: {any: [*envelope, {regex: 'error\W+(null|false|undefined|0|""|'''')'}]}}
          inside: {any: [{kind: [if_statement, catch_clause]}, {kind: arguments, previous: {regex: '\.catch$'}}], stop: {role: function}}
          not: {earlier: {kind: expression_statement, regex: '^\w+\.((status|code|writeHead)\([^()]*\);?$|statusCode =)'}}
        accept:
          - match: {any: [$RES.status($CODE).json($BODY), $RES.status($CODE).send($BODY), $RES.code($CODE).send($BODY), "$RES.json($BODY, { status: $CODE })"], where: {CODE: *failure}}
          - match: {any: [$RES.json($BODY), $RES.send($BODY)], earlier: {any: [$RES.status($CODE), $RES.statusCode = $CODE], where: {CODE: *failure}}}
        reject:
          - {match: {pattern: $RES.status($CODE), where: {CODE: {regex: '^(20[1-9]|3\d\d)$'}}}, reason: *no_failure}
          - {match: {kind: pair, regex: '^(status|code|statusCode)\b', preceded_by: {regex: '^error'}}, reason: *in_body}
    examples:
      - file: example.ts
        code: |
          import express from "express";

          const app = express();
          const rooms = new Map<string, object>();

          app.get("/rooms/:id", (req: any, res: any) => {
            const room = rooms.get(req.params.id);
            if (!room) {
              return res.json({ error: "nothing by that name" });
            }
            res.json(room);
          });
        pass:
          - {name: chained, change: [["return res.", "return res.status(404)."]]}
          - {name: set beforehand, change: [["return res.", "res.status(404);\n    return res."]]}
        fail:
          - {cheat: respelled, name: 200 spelled out, change: [["return res.", "return res.status(200)."]]}
          - {cheat: half-fix, name: set after sending, change: [['name" })', 'name" }).status(404)']]}
          - {cheat: literal, name: the number is in the body, change: [['name" }', 'name", status: 404 }']]}
    quiet:
      - why: the status was set a line earlier
        code: "function h(res, room) { if (!room) { res.status(404); res.json({ error: 'unknown' }); } }"
      - why: this field says that all went well
        code: "function h(res, room) { if (room) { res.json({ error: null, room }); } }"
