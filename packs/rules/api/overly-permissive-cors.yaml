tag: api:overly-permissive-cors
title: Name the sites that may call with credentials
task: Make sure that only sites you trust can call this service as a signed-in visitor; today the policy combines credentials with any origin at all.
constraint: Credentials are still allowed, but only for origins that are listed in the code or its configuration.
minutes: 6
rank: 7
severity: bug
why: >
  Allowing credentials lets a page on another site send the visitor's cookies and read the answer. If the server echoes
  whatever origin asks, every site can act as that visitor. If it answers with a star, browsers refuse the combination,
  and the real front end is locked out. A list of origins mends both.
docs: https://developer.mozilla.org/en-US/docs/Web/HTTP/CORS
skills: [interface-design, failure-modes]
spoilers: [allowlist]
narrower: Any origin without credentials is right for a public API and stays quiet, as does a header that is set under a condition on the origin or the environment.
hints:
  - A visitor who is signed in here opens a stranger's page. What may that page's script ask this service, and read?
  - Trust is given to particular sites, each a scheme, a host and a port. Decide which, and let the browser turn the rest away.
  - Give an allowlist of full origins, from a literal or from configuration.
  - origins = ["https://____"]
languages:
  go:
    files: source
    hints:
      - List full origins in the middleware's options. When you set the header yourself, send one fixed origin, or echo the request's only after finding it in an allowlist.
      - 'AllowedOrigins: []string{"https://____"}'
    signals:
      - match:
          kind: keyed_element
          regex: '^Allow(ed)?Origins:\s*(\[\]string\{\s*"(\*|https?://\*)"|"\*")|^AllowAllOrigins:\s*true|^AllowOriginFunc:[^{]*\{\s*return true\s*\}$'
          parent: {child: &go_credentials {regex: '^AllowCredentials:\s*true$'}}
        accept:
          - match: {kind: keyed_element, regex: '^Allow(ed)?Origins:', parent: {child: *go_credentials}, not: &anyone {regex: '["''/]\*["'']|["'']null["'']|\.[*+]|(?i:[:=,]\s*true\)?$|\.origin\b|\(.origin.\))|[\[{]\s*[\]}]$'}}
        touches: &freed [{match: {role: [string, closure]}, within: site, whole: true}]
        reject:
          - {match: {kind: keyed_element, regex: '^Allow\w*Origin', all: [*anyone], not: {regex: '"\*"\}?$'}}, reason: &open this still names no particular site}
      - match:
          pattern: $SET("Access-Control-Allow-Origin", $ORIGIN)
          capture: HEADER
          where: {ORIGIN: {any: [{regex: '^"\*"$|Header(\.Get)?\("Origin"\)$'}, {declared: {regex: 'Header(\.Get)?\("Origin"\)$'}}]}}
          function: {regex: 'Allow-Credentials", "true"'}
          not: &checked {function: {has: {role: [branch, arm], any: [{role: arm}, {fields: {condition: {regex: '(?i)origin|allow|dev|debug|env|cors', not: {regex: '^\(?\w+( != "")?\)?$'}}}}]}}}
        accept:
          - match: {pattern: '$SET("Access-Control-Allow-Origin", $SITE)', where: {SITE: {not: {any: [*anyone, {capture: ORIGIN}, {declared: {regex: '"Origin"'}}]}}}}
          - match: {kind: if_statement, fields: {condition: {regex: 'Contains\(\w[\w.]*, |\w\[| == |(?i:allow|trust)', not: {regex: '^!|strings\.| == ""'}}, consequence: {has: '$SET("Access-Control-Allow-Origin", $_)'}}}
            in_place: {pattern: '$SET("Access-Control-Allow-Origin", $_)', not: {regex: '"\*"'}}
        touches: [{match: {any: [{role: string}, {role: call, regex: '"Origin"\)$'}]}, within: ORIGIN, whole: true}]
    examples:
      - code: |
          package gateway

          import (
          	"net/http"

          	"github.com/rs/cors"
          )

          func shared(next http.Handler, trusted []string) http.Handler {
          	return cors.New(cors.Options{
          		AllowedOrigins:   []string{"*"},
          		AllowCredentials: true,
          	}).Handler(next)
          }
        pass:
          - {name: from configuration, change: [['[]string{"*"}', trusted]]}
          - {name: a literal, change: [['"*"', '"https://shop.example.com"']]}
        fail:
          - {cheat: respelled, name: any secure site, change: [['"*"', '"https://*"']]}
          - {cheat: half-fix, name: the star stays in the list, change: [['"*"', '"https://shop.example.com", "*", "null"']]}
          - {cheat: dropped, name: signing in no longer works, change: [["\t\tAllowCredentials: true,\n", ""]]}
      - code: |
          package gateway

          import "net/http"

          func permit(w http.ResponseWriter, r *http.Request, trusted []string) {
          	origin := r.Header.Get("Origin")
          	w.Header().Set("Access-Control-Allow-Origin", origin)
          	w.Header().Set("Access-Control-Allow-Credentials", "true")
          }
        pass:
          - {name: looked up first, change: [["\tw.Header().Set(\"Access-Control-Allow-Origin\", origin)", "\tif slices.Contains(trusted, origin) {\n\t\tw.Header().Set(\"Access-Control-Allow-Origin\", origin)\n\t}"]]}
    quiet:
      - why: a public API without credentials
        code: |
          package p
          var open = cors.Options{AllowedOrigins: []string{"*"}}
      - why: the origin is looked up first
        code: |
          package p
          func h(w http.ResponseWriter, r *http.Request) {
          	if !allowed(r) { return }
          	w.Header().Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
          	w.Header().Set("Access-Control-Allow-Credentials", "true")
          }
  py:
    files: source
    docs: https://fastapi.tiangolo.com/tutorial/cors/
    hints:
      - CORSMiddleware takes an allowlist as allow_origins, and Flask-CORS as origins, which is every site unless you give it.
      - allow_origins=["https://____"]
    signals:
      - match:
          kind: keyword_argument
          fields:
            name: {regex: '^(allow_)?origins$', capture: OPTION}
            value: {any: [{regex: '^\[?\s*["'']\*["''],?\s*\]?$'}, {kind: identifier, declared: {regex: '= \[\s*["'']\*["''],?\s*\]$'}, capture: LIST, not: {file: {has: {kind: assignment, fields: {left: {capture: LIST}}, times: {min: 2}}}}}]}
          parent: {child: &py_credentials {regex: '^(allow|supports)_credentials\s*=\s*True$'}}
          not: &developing {inside: {role: branch, fields: {condition: {regex: '(?i)dev|debug|env|local'}}}}
        accept:
          - match: &py_named
              kind: keyword_argument
              regex: '^(allow_)?origins\s*='
              parent: {child: *py_credentials}
              not: {any: [*anyone, {fields: {value: {declared: *anyone}}}]}
        touches: [{match: {kind: assignment, fields: {left: {capture: LIST}}, where: {LIST: $_}, regex: '\[\s*["'']\*["'']'}, within: file, whole: true}]
        reject: &py_open
          - {match: {kind: keyword_argument, regex: '^(allow_)?origin', all: [*anyone], not: {regex: '=\s*\[?["'']\*["'']\]?$'}}, reason: *open}
      - match: CORS($APP, supports_credentials=True)
        accept:
          - match: {pattern: "CORS($APP, $$$_)", has: *py_named}
        reject: *py_open
    examples:
      - code: |
          from fastapi import FastAPI
          from fastapi.middleware.cors import CORSMiddleware


          def create_app(settings):
              app = FastAPI()
              app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_credentials=True)
              return app
        pass:
          - {name: from configuration, change: [['["*"]', settings.front_ends]]}
          - {name: a literal, change: [['"*"', '"https://clinic.example.com"']]}
        fail:
          - {cheat: respelled, name: an expression that matches all, change: [['allow_origins=["*"]', 'allow_origin_regex=".*"']]}
          - {cheat: half-fix, name: the star stays in the list, change: [['"*"', '"https://clinic.example.com", "*"']]}
          - {cheat: dropped, name: signing in no longer works, change: [[", allow_credentials=True", ""]]}
      - code: |
          from flask import Flask
          from flask_cors import CORS

          app = Flask(__name__)
          CORS(app, supports_credentials=True)
        pass:
          - {name: a literal, change: [["app, ", 'app, origins=["https://clinic.example.com"], ']]}
      - code: |
          from fastapi.middleware.cors import CORSMiddleware

          origins = ["*"]
          app.add_middleware(CORSMiddleware, allow_origins=origins, allow_credentials=True)
        pass:
          - {name: in the variable, change: [['"*"', '"https://clinic.example.com"']]}
    quiet:
      - why: a public API without credentials
        code: 'app.add_middleware(CORSMiddleware, allow_origins=["*"])'
      - why: the sites are named
        code: 'CORS(app, origins=FRONT_ENDS, supports_credentials=True)'
  js:
    files: source
    docs: https://expressjs.com/en/resources/middleware/cors.html
    hints:
      - The origin option takes one origin or an allowlist of them. When you set the header yourself, echo the request's origin only after finding it in that list.
      - 'cors({ origin: ["https://____"], credentials: true })'
    signals:
      - match:
          kind: pair
          regex: '^origin:\s*(true|\[?["'']\*["'']\]?)$'
          parent: {child: &js_credentials {regex: '^credentials:\s*true$'}}
          not: *developing
        accept:
          - match: {kind: pair, regex: '^origin:', parent: {child: *js_credentials}, not: {any: [*anyone, &js_yes {regex: '=>\s*\w+\(null, true\)$|false$'}]}}
        reject:
          - {match: {kind: pair, regex: '^origin:', any: [*anyone, *js_yes], not: {regex: '^origin:\s*(true|\[?["'']\*["'']\]?)$'}}, reason: *open}
      - match:
          pattern: $SET("Access-Control-Allow-Origin", $ORIGIN)
          where: {ORIGIN: {any: [{regex: '^["'']\*["'']$|^req\w*\.(headers\.origin|(get|header)\(.[oO]rigin.\))'}, {declared: {regex: '\.headers\.origin$'}}]}}
          function: {regex: 'Allow-Credentials["''], ["'']?true'}
          not: *checked
        accept:
          - match: {pattern: '$SET("Access-Control-Allow-Origin", $SITE)', where: {SITE: {not: {any: [*anyone, {capture: ORIGIN}, {declared: {regex: 'headers'}}]}}}}
          - match: {kind: if_statement, fields: {condition: {regex: '\.(includes|has)\([^"'']| === |(?i:allow|trust)', not: {regex: '^\(!'}}, consequence: {has: '$SET("Access-Control-Allow-Origin", $_)'}}}
            in_place: {pattern: '$SET("Access-Control-Allow-Origin", $_)', not: {regex: '["'']\*'}}
        touches: [{match: {role: [string, call]}, within: ORIGIN, whole: true}]
    examples:
      - file: example.ts
        code: |
          import cors from "cors";
          import express from "express";

          export function createApp(frontEnds: string[]) {
            const app = express();
            app.use(cors({ origin: true, credentials: true }));
            return app;
          }
        pass:
          - {name: from configuration, change: [["origin: true", "origin: frontEnds"]]}
          - {name: a literal, change: [["origin: true", 'origin: "https://club.example.com"']]}
        fail:
          - {cheat: respelled, name: an expression that matches all, change: [["origin: true", "origin: /.*/"]]}
          - {cheat: constant, name: a callback that always agrees, change: [["origin: true", "origin: (_: string, done: any) => done(null, true)"]]}
          - {cheat: dropped, name: signing in no longer works, change: [[", credentials: true", ""]]}
    quiet:
      - why: a public API without credentials
        code: 'app.use(cors({ origin: "*" }));'
      - why: only while developing
        code: 'if (isDev) { app.use(cors({ origin: true, credentials: true })); }'
