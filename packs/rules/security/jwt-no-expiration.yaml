tag: security:jwt-no-expiration
title: Let the token run out
task: Make this token stop working by itself after a while; today a copy from a log or a lost laptop is good for as long as the signing key is.
constraint: The token keeps its claims, and is signed with an end that lies a set time after its issue.
minutes: 6
rank: 7
severity: bug
why: >
  A signed token is checked without asking anyone, so signing out, changing the password or closing the account doesn't
  touch it. Its lifetime is the only bound on a leak. Verifiers enforce the exp claim when it is there, and accept a token without one for ever.
docs: https://www.rfc-editor.org/rfc/rfc7519#section-4.1.4
skills: [failure-modes, specification]
spoilers: [expiresIn, ExpiresAt, '"exp"']
narrower: Only claims that are written out in the same function count. Claims or options that are passed in, spread or changed later stay quiet.
hints:
  - This token turns up in a browser history three years from now. What does the server say to it?
  - The token has to carry its own end, inside the part that is signed, counted from the moment of issue.
  - The registered claim for that is exp, in seconds since 1970.
  - 'claims: { …, ____: now + ____ }'
languages:
  go:
    files: source
    docs: https://pkg.go.dev/github.com/golang-jwt/jwt/v5#RegisteredClaims
    hints:
      - MapClaims takes "exp" as Unix seconds, and RegisteredClaims takes ExpiresAt from jwt.NewNumericDate.
      - '"____": time.Now().Add(____).____()'
    signals:
      - match:
          kind: literal_value
          capture: CLAIMS
          child: {kind: keyed_element, capture: LAST, not: {next: $_}}
          parent: {regex: '^jwt\.(Map|Registered|Standard)Claims\{'}
          function: {regex: 'jwt\.NewWithClaims\(', not: {any: [&mentions {regex: '\b(exp|EXP)\b|(?i:expir)'}, {has: {kind: range_clause}}, {regex: 'maps\.Copy'}]}}
        rewrite_if: {parent: {regex: '^jwt\.MapClaims'}, not: {file: {has: {kind: identifier, regex: '^time$', declared: $_}}}}
        rewrite:
          - {if: {regex: '\n'}, at: LAST, replace: "$LAST,\n\"exp\": time.Now().Add(time.Hour).Unix()"}
          - {if: {not: {regex: '\n'}}, at: LAST, replace: '$LAST, "exp": time.Now().Add(time.Hour).Unix()'}
        accept:
          - match:
              kind: literal_value
              capture: NOW
              child: {kind: keyed_element, regex: '^("exp"|ExpiresAt):', all: [&go_end {regex: '\.Unix\(\)|NumericDate', any: [&go_later {regex: '\.Add(Date)?\([^-]|\) \+ '}, {has: {kind: identifier, declared: *go_later}}]}]}
              not: &claim_lost {where: {CLAIMS: {child: {items: {min: 2}, capture: EACH, not: {where: {NOW: {child: {capture: EACH}}}}}}}}
          - match: {kind: assignment_statement, regex: '^\w+(\["exp"\]|\.ExpiresAt) =', all: [*go_end], later: {regex: '^SignedString$'}}
        reject:
          - match: {kind: [keyed_element, assignment_statement], regex: '^(\w+[\[.])?("exp"|ExpiresAt)', not: *go_end}
            reason: &no_end the end has to be a time after the moment of issue, in seconds since 1970
          - match: {kind: keyed_element, regex: '(?i)^"(expir\w*|ttl)"'}
            reason: &unknown verifiers know only the claim exp, and ignore this one
          - {match: {kind: literal_value, capture: NOW, parent: {regex: '^jwt\.\w+Claims'}, all: [*claim_lost]}, reason: &lost the token has lost one of its claims}
    examples:
      - code: |
          package login

          import "github.com/golang-jwt/jwt/v5"

          func issue(member, role string, key []byte) (string, error) {
          	token := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{
          		"sub":  member,
          		"role": role,
          	})
          	return token.SignedString(key)
          }
        pass:
          - {name: through a variable, change: [["\ttoken :=", "\tend := time.Now().Add(15 * time.Minute)\n\ttoken :="], ["role,\n", "role,\n\t\t\"exp\": jwt.NewNumericDate(end),\n"]]}
        fail:
          - {cheat: respelled, name: a claim of one's own, change: [["role,\n", "role,\n\t\t\"expires\": time.Now().Add(time.Hour).Unix(),\n"]]}
          - {cheat: constant, name: a duration for a time, change: [["role,\n", "role,\n\t\t\"exp\": 3600,\n"]]}
          - {cheat: dropped, name: the role is lost, change: [['"role": role', '"exp": time.Now().Add(time.Hour).Unix()']]}
    quiet:
      - why: set on the next line
        code: |
          package p
          func f() { c := jwt.MapClaims{"sub": id}; c["exp"] = end; jwt.NewWithClaims(m, c) }
      - why: these claims are being read
        code: |
          package p
          func f() { jwt.ParseWithClaims(text, jwt.MapClaims{}, key) }
  py:
    files: source
    docs: https://pyjwt.readthedocs.io/en/stable/usage.html#expiration-time-claim-exp
    imports: {time: import time}
    hints:
      - Put "exp" into the payload, as a datetime in UTC or as Unix seconds.
      - '"____": datetime.now(timezone.utc) + timedelta(____)'
    signals:
      - match:
          kind: dictionary
          capture: CLAIMS
          child: {kind: pair, capture: LAST, not: {next: $_}}
          any:
            - {parent: {kind: argument_list, previous: &py_encode {regex: '^jwt\.encode$'}}, not: {previous: $_}}
            - parent: {pattern: $PAYLOAD = $_, later: {kind: argument_list, previous: *py_encode, regex: '^\(\s*(payload=)?(?P<PAYLOAD>\w+),'}, not: {later: {regex: '^(?P<PAYLOAD>\w+)\.update$'}}}
          not: {any: [{function: *mentions}, {child: {kind: dictionary_splat}}]}
        rewrite_if: {not: {file: {regex: 'from \w+ import [^\n]*\btime\b'}}}
        rewrite:
          - {if: {regex: '\n'}, at: LAST, replace: "$LAST,\n\"exp\": int(time.time()) + 3600"}
          - {if: {not: {regex: '\n'}}, at: LAST, replace: '$LAST, "exp": int(time.time()) + 3600'}
        accept:
          - match:
              kind: dictionary
              capture: NOW
              child: {kind: pair, regex: '^.exp.:', all: [&py_end {any: [&py_later {regex: '(?i)(now|time\(\)|issued).*\+'}, {has: {kind: identifier, declared: *py_later}}]}]}
              not: *claim_lost
          - match: {kind: assignment, regex: '^\w+\[.exp.\] =', all: [*py_end], later: *py_encode}
        reject:
          - {match: {kind: [pair, assignment], regex: '^(\w+\[)?["'']exp["'']', not: *py_end}, reason: *no_end}
          - {match: {kind: [pair, keyword_argument], regex: '(?i)^["'']?(expir\w*|ttl)'}, reason: *unknown}
          - {match: {kind: dictionary, capture: NOW, regex: '["'']exp["'']', all: [*claim_lost]}, reason: *lost}
    examples:
      - code: |
          import jwt


          def reset_link(account, key):
              payload = {"sub": account.id, "purpose": "reset"}
              return jwt.encode(payload, key, algorithm="HS256")
        pass:
          - {name: added before signing, change: [["    return", "    payload[\"exp\"] = datetime.now(timezone.utc) + timedelta(minutes=20)\n    return"]]}
        fail:
          - {cheat: respelled, name: a claim of one's own, change: [['"reset"}', '"reset", "expires_in": 3600}']]}
          - {cheat: constant, name: a duration for a time, change: [['"reset"}', '"reset", "exp": 3600}']]}
          - {cheat: dropped, name: the purpose is lost, change: [['"purpose": "reset"', '"exp": time.time() + 600']]}
    quiet:
      - why: the caller's claims may hold one
        code: 'token = jwt.encode({**claims, "sub": name}, key)'
      - why: the claims come from elsewhere
        code: "token = jwt.encode(claims, key)"
  js:
    files: source
    docs: https://github.com/auth0/node-jsonwebtoken#token-expiration-exp-claim
    hints:
      - The options of sign take expiresIn, as seconds or as text such as "15m", and turn it into the exp claim.
      - 'jwt.sign(claims, key, { ____: "____" })'
    signals:
      - match:
          any: ["jwt.sign($CLAIMS, $KEY)", "jwt.sign($CLAIMS, $KEY, $OPTIONS)"]
          where: {CLAIMS: {any: [{kind: object}, {kind: identifier, declared: {fields: {value: {kind: object, not: {regex: '\.\.\.'}}}}}]}}
          not: {any: [{function: *mentions}, {regex: '\.\.\.'}, {where: {OPTIONS: {not: {kind: object}}}}]}
        rewrite_if: {not: {where: {OPTIONS: {items: {max: 0}}}}}
        rewrite:
          - {if: {not: {where: {OPTIONS: $_}}}, at: KEY, replace: '$KEY, { expiresIn: "1h" }'}
          - {if: {where: {OPTIONS: {child: {kind: [pair, shorthand_property_identifier], capture: LAST, not: {next: $_}}}}}, at: LAST, replace: '$LAST, expiresIn: "1h"'}
        accept:
          - match:
              pattern: jwt.sign($CLAIMS, $KEY, $GIVEN)
              where: {GIVEN: {any: [&js_lifetime {child: {regex: '^expiresIn\b', not: &js_no_time {regex: '^expiresIn:\s*(0|undefined|null|["'']\d*["''])$'}}}, {declared: {fields: {value: *js_lifetime}}}]}}
              not: {where: {OPTIONS: {child: {kind: pair, capture: EACH, not: {where: {GIVEN: {child: {capture: EACH}}}}}}}}
          - match:
              pattern: jwt.sign($NOW, $KEY, $$$_)
              where: {NOW: {child: &js_end {regex: '^exp:.*/ ?1000.*\+'}}}
              not: *claim_lost
        reject:
          - {match: {kind: pair, all: [*js_no_time]}, reason: "this is no usable lifetime, and text without a unit counts milliseconds"}
          - {match: {kind: pair, regex: '^exp:', not: {any: [*js_end, {fields: {value: {kind: identifier}}}]}}, reason: *no_end}
          - {match: {kind: pair, regex: '^expir', parent: {parent: {kind: arguments}, not: {previous: $_}}}, reason: *unknown}
    examples:
      - file: example.ts
        code: |
          import jwt from "jsonwebtoken";

          export function pass(guest: string, key: string): string {
            return jwt.sign({ sub: guest }, key);
          }
        pass:
          - {name: as a claim, change: [["guest }", "guest, exp: Math.floor(Date.now() / 1000) + 900 }"]]}
        fail:
          - {cheat: respelled, name: the option among the claims, change: [["guest }", 'guest, expiresIn: "1h" }']]}
          - {cheat: half-fix, name: in milliseconds, change: [["guest }", "guest, exp: Date.now() + 900 }"]]}
          - {cheat: literal, name: text without a unit, change: [["key);", 'key, { expiresIn: "900" });']]}
    quiet:
      - why: the options come from elsewhere
        code: "jwt.sign({ sub }, key, options);"
      - why: the claims come from elsewhere
        code: "const sign = (claims) => jwt.sign(claims, key);"
