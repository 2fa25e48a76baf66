tag: observability:metric-cardinality-explosion
title: Label a metric from a fixed set
task: Keep the number of series in this metric bounded; today every distinct URL that anyone asks for creates another.
constraint: The metric still tells endpoints apart, by a label that has only as many values as the service has handlers.
minutes: 8
rank: 8
severity: bug
why: >
  Each combination of label values is a time series that stays in the process's memory and in the metrics store. A raw
  path holds ids, and whatever scanners try, so the series grow without limit until scrapes or queries time out.
docs: https://prometheus.io/docs/practices/naming/#labels
skills: [data-modeling, failure-modes]
spoilers: [template, pattern]
narrower: Only the request's own path or URL counts. Whether an id or a name has few or many values doesn't show in a file.
hints:
  - How many series does this metric have once a million different records have each been fetched once?
  - Many paths lead to one handler. The router knows which one it chose, and that is a short list.
  - Label with the route's template, such as /orders/:id, in place of the path.
  - labels(method, ____)
languages:
  go:
    files: source
    hints:
      - From Go 1.23 a request has the Pattern that matched it. chi has RoutePattern, gin has FullPath and gorilla/mux has GetPathTemplate.
      - WithLabelValues(…, $REQ.____)
    signals:
      - match:
          any: [$REQ.URL.Path, $REQ.URL.String(), $REQ.RequestURI, $REQ.URL.RequestURI()]
          parent:
            any:
              - &goLabels {kind: argument_list, parent: {fields: {function: {regex: '\.WithLabelValues$'}}}}
              - {parent: {kind: keyed_element, parent: {parent: {regex: '^prometheus\.Labels\{'}}}}
              - parent: {pattern: $NAME := $_, later: {refers_to: NAME, parent: *goLabels}, not: {later: $NAME = $_}}
        accept:
          - match:
              any:
                - $REQ.Pattern
                - {role: call, fields: {function: &routed {regex: '(?i)(route|pattern|template|fullpath|normali[sz]e)\w*$'}}}
                - {pattern: "cmp.Or($REQ.Pattern, $_)"}
                - {kind: identifier, regex: '(?i)route|pattern|template|tmpl|handlerName', parent: *goLabels, not: {declared: {regex: '\.URL\b|RequestURI'}}}
        reject:
          - match: {any: [$REQ.URL.EscapedPath(), $REQ.URL.RawPath, $REQ.RemoteAddr, {role: call, regex: '^(strings\.To|strings\.Trim|path\.|fmt\.)', has: $REQ.URL}]}
            reason: &unbounded the caller still decides how many values this label has
    examples:
      - code: |
          package web

          import (
          	"net/http"

          	"github.com/prometheus/client_golang/prometheus"
          	"github.com/prometheus/client_golang/prometheus/promauto"
          )

          var served = promauto.NewCounterVec(prometheus.CounterOpts{Name: "served_total"}, []string{"method", "path"})

          func count(next http.Handler, w http.ResponseWriter, r *http.Request) {
          	next.ServeHTTP(w, r)
          	served.WithLabelValues(r.Method, r.URL.Path).Inc()
          }
        pass:
          - {name: the pattern that matched, change: [[r.URL.Path, r.Pattern]]}
          - {name: from chi, change: [["served.WithLabelValues(r.Method, r.URL.Path)", "route := chi.RouteContext(r.Context()).RoutePattern()\n\tserved.WithLabelValues(r.Method, route)"]]}
        fail:
          - {cheat: respelled, name: escaped, change: [[r.URL.Path, r.URL.EscapedPath()]]}
          - {cheat: constant, name: one value for all, change: [[r.URL.Path, '"all"']]}
          - {cheat: wrong-operand, name: the method is replaced, change: [[r.Method, r.Pattern]]}
    quiet:
      - {why: a log may hold any path, code: "package p\nfunc f(r *http.Request) { slog.Info(\"served\", \"path\", r.URL.Path) }\n"}
      - {why: it is reduced first, code: "package p\nfunc f(r *http.Request) { served.WithLabelValues(routeOf(r.URL.Path)).Inc() }\n"}
  py:
    files: source
    hints:
      - Flask has request.endpoint and request.url_rule, Django has resolver_match.route, and Starlette keeps the route in request.scope.
      - .labels(…, $REQ.____)
    signals:
      - match:
          any: [$REQ.url.path, $REQ.path, $REQ.full_path, $REQ.path_info, $REQ.url, $REQ.get_full_path()]
          where: {REQ: &request {regex: '^((self|ctx)\.)?(req|request)$'}}
          parent:
            any:
              - &pyLabels {kind: argument_list, parent: {fields: {function: {regex: '\.labels$'}}}}
              - {kind: keyword_argument, parent: *pyLabels}
              - {pattern: $NAME = $_, later: {refers_to: NAME, inside: *pyLabels}, not: {any: [{later: $NAME = $_}, {earlier: $NAME = $_}]}}
        accept:
          - match:
              kind: [attribute, call, boolean_operator, conditional_expression]
              any:
                - {regex: '\.endpoint\b|\.url_rule\b|\.resolver_match\b|["'']route["'']|\broute\.path', not: {any: [{regex: '\.labels\('}, {has: {any: [$REQ.path, $REQ.url]}}]}}
                - fields: {function: *routed}
        reject:
          - match: {any: [$REQ.base_url, $REQ.remote_addr, {role: call, regex: '^(str\([\w.]+\)|[\w.]+\.(lower|r?strip)\([^()]*\))$', has: {any: [$REQ.path, $REQ.url]}}]}
            reason: *unbounded
    examples:
      - code: |
          from flask import request
          from prometheus_client import Counter

          ANSWERED = Counter("answered_total", "Responses sent", ["path", "status"])


          def tally(response):
              ANSWERED.labels(path=request.path, status=response.status_code).inc()
              return response
        pass:
          - {name: the view's name, change: [[request.path, request.endpoint]]}
          - {name: the rule with a fallback, change: [[request.path, 'request.url_rule.rule if request.url_rule else "unmatched"']]}
        fail:
          - {cheat: respelled, name: in lower case, change: [[request.path, request.path.lower()]]}
          - {cheat: constant, name: one value for all, change: [[request.path, '"any"']]}
          - {cheat: dropped, name: the status goes, change: [["request.path, status=response.status_code", "request.endpoint"]]}
    quiet:
      - {why: a route's path is its template, code: "HITS.labels(route.path).inc()\n"}
      - {why: methods are few, code: "HITS.labels(request.method).inc()\n"}
  js:
    files: source
    hints:
      - Express sets req.route once a route has matched, and its path is the template. Fastify has routeOptions.url.
      - '$REQ.____?.path ?? "unmatched"'
    signals:
      - match:
          any: [$REQ.path, $REQ.url, $REQ.originalUrl]
          where: {REQ: {regex: '^(req|request|ctx)$'}}
          imports: 'prom-client|^@opentelemetry/'
          parent:
            any:
              - {kind: arguments, parent: {fields: {function: {regex: '\.labels$'}}}}
              - {kind: pair, parent: {parent: {kind: arguments, parent: {fields: {function: {any: [{regex: '\.(labels|inc|observe|startTimer)$'}, {declared: {regex: '\.startTimer\('}}]}}}}}}
        accept:
          - match:
              kind: [member_expression, call_expression, binary_expression, ternary_expression]
              any:
                - {regex: '^\w+\.(route\b|routeOptions|routerPath|_matchedRoute|baseUrl \+)', not: {has: {any: [$REQ.path, $REQ.url, $REQ.originalUrl]}}}
                - fields: {function: *routed}
        reject:
          - match: {kind: [binary_expression, ternary_expression, call_expression], child: {any: [$REQ.path, $REQ.url, $REQ.originalUrl, {kind: member_expression, child: {any: [$REQ.path, $REQ.url, $REQ.originalUrl]}}]}}
            reason: *unbounded
    examples:
      - file: example.ts
        code: |
          import { Histogram } from "prom-client";

          const latency = new Histogram({ name: "latency_seconds", help: "Time to answer", labelNames: ["route"] });

          export function record(req: { originalUrl: string; route?: { path: string } }, seconds: number): void {
            latency.observe({ route: req.originalUrl }, seconds);
          }
        pass:
          - {name: the template with a fallback, change: [[req.originalUrl, 'req.route?.path ?? "unmatched"']]}
          - {name: through a variable, change: [["latency.observe({ route: req.originalUrl }", "const label = req.route ? req.route.path : \"unmatched\";\n  latency.observe({ route: label }"]]}
        fail:
          - {cheat: respelled, name: without the query, change: [[req.originalUrl, 'req.originalUrl.split("?")[0]']]}
          - {cheat: half-fix, name: unmatched URLs still count, change: [[req.originalUrl, 'req.route?.path ?? req.originalUrl']]}
          - {cheat: constant, name: one value for all, change: [[req.originalUrl, '"all"']]}
    quiet:
      - {why: the route's template, code: "import 'prom-client';\nhits.inc({ route: req.route.path });\n"}
      - {why: a log may hold any URL, code: "import 'prom-client';\nlogger.info({ url: req.url }, 'served');\n"}
