tag: security:weak-password-hash
title: Hash passwords with something slow
task: Make what is stored for $PASSWORD expensive to guess from; today a stolen copy can be tried against billions of candidates a second.
constraint: The same password goes through a salted function that is made for passwords, and its result is used where the digest was.
minutes: 10
rank: 9
severity: bug
why: >
  MD5 and the SHA family are built to be fast, which is what someone with a copy of the table needs, and a longer digest
  doesn't help. bcrypt, scrypt, Argon2 and PBKDF2 take a salt and a cost, so each guess is slow and fits one account only.
  The code that checks a login has to change too, and old digests are replaced as people sign in.
docs: https://cheatsheetseries.owasp.org/cheatsheets/Password_Storage_Cheat_Sheet.html
skills: [failure-modes, data-modeling]
spoilers: [bcrypt, scrypt, Argon2, PBKDF2]
narrower: Comparisons with an old digest, protocols that prescribe a hash, breach look-ups and digests that feed a slow function stay quiet.
hints:
  - Someone has a copy of the table and a graphics card. What limits how fast they can guess?
  - Here speed is the flaw. Use a function whose cost can be set, and which gives two accounts with one password different results.
  - Use bcrypt, scrypt, Argon2 or PBKDF2, with a fresh salt for each password.
  - stored = ____(password, salt, cost)
languages:
  go:
    files: source
    docs: https://pkg.go.dev/golang.org/x/crypto/bcrypt
    imports: {bcrypt: golang.org/x/crypto/bcrypt}
    hints:
      - bcrypt.GenerateFromPassword makes its own salt and returns text that is ready to store, or an error. CompareHashAndPassword checks a login against it.
      - hash, err := bcrypt.____([]byte($PASSWORD), bcrypt.____)
    signals:
      - match:
          kind: call_expression
          any:
            - fields: {function: &go_fast {regex: '^(md5|sha1|sha256|sha512)\.(Sum\w*|New)$'}}
            - fields: {function: {pattern: $HASHER.Write, where: {HASHER: {declared: {regex: ':= (md5|sha1|sha256|sha512)\.New\(\)$'}}}}}
          child:
            kind: argument_list
            has: &password {regex: '^(\w+\.)*\w*(?i:passw(or)?d|pwd)$', capture: PASSWORD, not: {any: [{parent: {role: member, not: {regex: '\.encode$'}}}, {regex: '(?i)hash'}]}}
            not: &combined {regex: '["''`]:|(?i:nonce|token|time|realm|challenge)'}
          inside: {parent: {role: block}, stop: {parent: {role: block}}, capture: STATEMENT, any: [{regex: '^(?P<SUM>\w+) :?='}, {}]}
          function: {any: [{fields: {name: {capture: FUNC}}}, {role: closure}]}
          not: &excused
            any:
              - file: {regex: '(?i)pwned|hibp'}
              - function: {regex: '(?i)bcrypt|scrypt|argon|pbkdf|legacy|aes\b|cipher|fernet|cache'}
              - function: {fields: {name: {regex: '(?i)check|verif|valid|compare|log_?in|sign_?in|auth|key|digest|scramble'}}}
              - inside: {regex: '^[^\n]* [=!]==? [^\n]*$', stop: {role: block}}
              - inside:
                  stop: {role: block}
                  regex: '^(?P<STORED>\w+)\s*:?='
                  later: {kind: identifier, regex: '^(?P<STORED>\w+)$', inside: {stop: {role: block}, regex: '^(\w+\s+[=!]==?\s|[\w.]+\s+[=!]==?\s+\w+$|[\w.]+\.(filter|filter_by|findOne|Where)\()'}}
        accept:
          - match:
              any: ["$HASH, $FAILED := bcrypt.GenerateFromPassword($_, $_)", "$HASH, $FAILED := scrypt.Key($$$_)", "$HASH, $FAILED := pbkdf2.Key($$$_)", "$HASH := argon2.IDKey($$$_)", "$HASH := pbkdf2.Key($$$_)"]
              has: {capture: PASSWORD}
              later: {any: [$_($$$_), return $$$_, $_ = $_], has: {refers_to: HASH}}
              not: {any: [&go_ignored {regex: '^\w+, _ :='}, &fixed_salt {regex: '(?i)(scrypt|pbkdf2|argon2)[\w.]*\(.*(, (\[\]byte\(|salt=)?b?["''][^"'']*["'']\)?, (\d|n=)|salt=b?["''])'}]}
          - match: {pattern: "bcrypt.GenerateFromPassword($_, $_)", has: {capture: PASSWORD}, parent: {parent: {kind: return_statement}}}
        touches:
          - {match: {capture: STATEMENT}, whole: true}
          - {match: {kind: short_var_declaration, has: *go_fast}, whole: true}
          - match: {kind: [short_var_declaration, return_statement, call_expression, slice_expression], regex: '^(\w+ := |return )?(hex\.|base64\.|fmt\.Sprintf\("%x"|\w+\.Sum\(|\w+\[:\])'}
            whole: true
          - {match: {kind: [short_var_declaration, assignment_statement], has: $FUNC($$$_), where: {FUNC: {regex: '(?i)hash|crypt'}}}, within: file}
        reject:
          - {match: {kind: short_var_declaration, regex: 'bcrypt\.', all: [*go_ignored]}, reason: "bcrypt refuses long passwords, and the empty result would be stored"}
          - {match: {role: call, all: [*fixed_salt]}, reason: &one_salt with one salt for everyone a guess can be tried against all accounts at once}
    examples:
      - code: |
          package members

          import (
          	"crypto/sha256"
          	"encoding/hex"
          )

          func hashPassword(password string) string {
          	sum := sha256.Sum256([]byte(password))
          	return hex.EncodeToString(sum[:])
          }
        pass:
          - {name: bcrypt, change: [&go_result [") string {", ") (string, error) {"], &go_bcrypt ["sum := sha256.Sum256([]byte(password))", "hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)"], &go_text ["hex.EncodeToString(sum[:])", "string(hash), err"]]}
          - {name: with the error checked, change: [*go_result, *go_bcrypt, ["return hex.EncodeToString(sum[:])", "if err != nil {\n\t\treturn \"\", err\n\t}\n\treturn string(hash), nil"]]}
        fail:
          - {cheat: respelled, name: another fast hash, change: [[Sum256, Sum224]]}
          - {cheat: half-fix, name: the error is ignored, change: [*go_bcrypt, ["hash, err", "hash, _"], ["hex.EncodeToString(sum[:])", "string(hash)"]]}
          - {cheat: wrong-operand, name: hashes a constant, change: [*go_result, *go_bcrypt, *go_text, ["[]byte(password)", "nil"]]}
    quiet:
      - why: a checksum of a file
        code: |
          package p
          func etag(body []byte) [32]byte { return sha256.Sum256(body) }
      - why: equal lengths for a comparison in constant time
        code: |
          package p
          func checkBasic(password string) bool { got := sha256.Sum256([]byte(password)); return same(got, want) }
  py:
    files: source
    docs: https://docs.python.org/3/library/hashlib.html#key-derivation
    imports: {bcrypt: import bcrypt, os: import os}
    hints:
      - bcrypt.hashpw, Argon2's PasswordHasher and your framework's password helper keep the salt inside their result. With hashlib.scrypt or pbkdf2_hmac you make a random salt and store it too.
      - bcrypt.____($PASSWORD.encode(), bcrypt.____())
    signals:
      - match:
          any: [$DIGEST.hexdigest(), $DIGEST.digest()]
          where:
            DIGEST: {kind: call, fields: {function: {regex: '^(hashlib\.)?(md5|sha1|sha224|sha256|sha384|sha512|sha3_\d+)$'}, arguments: {has: *password, not: *combined}}}
          not: *excused
        accept:
          - match: {kind: call, regex: '^[\w.()]*(hashpw|generate_password_hash|make_password|\.hash|scrypt|pbkdf2_hmac)\(', has: {capture: PASSWORD}, not: *fixed_salt}
            in_place: {any: [{regex: '(hashpw|generate_password_hash|make_password|\.hash|scrypt|pbkdf2_hmac)\(', kind: [call, binary_operator, string]}, {kind: [call, binary_operator, string, expression_list], has: {kind: identifier, declared: {regex: 'hashpw|scrypt|pbkdf2'}}}, {kind: identifier, declared: {regex: 'hashpw|scrypt|pbkdf2|hash\('}}]}
        touches: [{match: {role: [call, string]}, within: site, whole: true}]
        reject:
          - {match: {role: call, all: [*fixed_salt]}, reason: *one_salt}
    examples:
      - code: |
          import hashlib


          def register(accounts, email, password):
              accounts[email] = hashlib.md5(password.encode()).hexdigest()
        pass:
          - {name: bcrypt, change: [["hashlib.md5(password.encode()).hexdigest()", "bcrypt.hashpw(password.encode(), bcrypt.gensalt()).decode()"]]}
          - {name: scrypt with its salt, change: [["accounts[email] = hashlib.md5(password.encode()).hexdigest()", "salt = os.urandom(16)\n    key = hashlib.scrypt(password.encode(), salt=salt, n=2**14, r=8, p=1)\n    accounts[email] = salt.hex() + key.hex()"]]}
        fail:
          - {cheat: respelled, name: a longer fast hash, change: [[md5, sha512]]}
          - {cheat: half-fix, name: one salt for all, change: [["md5(password.encode()).hexdigest()", 'pbkdf2_hmac("sha256", password.encode(), b"pepper", 600000).hex()']]}
          - {cheat: wrong-operand, name: hashes the address, change: [["hashlib.md5(password.encode()).hexdigest()", "bcrypt.hashpw(email.encode(), bcrypt.gensalt())"]]}
    quiet:
      - why: an avatar's address
        code: "avatar = hashlib.md5(email.encode()).hexdigest()"
      - why: the protocol prescribes it
        code: "ha1 = hashlib.md5((user + ':' + realm + ':' + password).encode()).hexdigest()"
  js:
    files: source
    docs: https://nodejs.org/api/crypto.html#cryptoscryptsyncpassword-salt-keylen-options
    hints:
      - bcrypt.hash and argon2.hash keep the salt inside their result, and have to be awaited. With crypto's scrypt you make a salt with randomBytes and store it too.
      - await bcrypt.____($PASSWORD, ____)
    signals:
      - match:
          any: [{pattern: $MAKE($ALGORITHM).update($$$INPUT).digest($$$_), where: {MAKE: {regex: 'createHash$'}}}, {pattern: $MAKE($$$INPUT), where: {MAKE: {regex: '^(md5|sha1|sha256)$'}}}]
          where: {INPUT: {has: *password, not: *combined}}
          not: *excused
        accept:
          - match:
              kind: call_expression
              regex: '^[\w.]*(\bhash(Sync)?|scrypt\w*|pbkdf2\w*)\('
              has: {capture: PASSWORD}
              not: {any: [*fixed_salt, &js_unawaited {regex: '^(bcrypt\w*|argon2)\.hash\(', not: {parent: {kind: [await_expression, return_statement, arrow_function]}}}]}
            in_place: {kind: [call_expression, await_expression, template_string, binary_expression, identifier], any: [&js_slow {regex: '(\bhash(Sync)?|scrypt\w*|pbkdf2\w*)\('}, {declared: *js_slow}, {has: {kind: identifier, declared: *js_slow}}]}
        touches: [{match: {role: [call, string]}, within: site, whole: true}]
        reject:
          - {match: {role: call, all: [*fixed_salt]}, reason: *one_salt}
          - {match: {kind: call_expression, all: [*js_unawaited]}, reason: "this stores a promise, not the hash"}
    examples:
      - file: example.ts
        code: |
          import crypto from "node:crypto";

          export async function signUp(accounts: Map<string, string>, login: string, password: string) {
            const stored = crypto.createHash("sha1").update(password).digest("hex");
            accounts.set(login, stored);
          }
        pass:
          - {name: bcrypt, change: [&js_import ['crypto from "node:crypto"', 'bcrypt from "bcrypt"'], ['crypto.createHash("sha1").update(password).digest("hex")', "await bcrypt.hash(password, 12)"]]}
          - {name: scrypt with its salt, change: [['const stored = crypto.createHash("sha1").update(password).digest("hex")', "const salt = crypto.randomBytes(16).toString(\"hex\");\n  const stored = salt + \":\" + crypto.scryptSync(password, salt, 64).toString(\"hex\")"]]}
        fail:
          - {cheat: respelled, name: a longer fast hash, change: [[sha1, sha512]]}
          - {cheat: half-fix, name: one salt for all, change: [['createHash("sha1").update(password).digest(', 'scryptSync(password, "pepper", 64).toString(']]}
          - {cheat: wrong-operand, name: hashes the login, change: [*js_import, ['crypto.createHash("sha1").update(password).digest("hex")', "await bcrypt.hash(login, 12)"]]}
    quiet:
      - why: a random token can't be guessed at any speed
        code: 'const id = createHash("sha256").update(resetToken).digest("hex");'
      - why: compared with a digest that is already stored
        code: 'const same = md5(password) === user.digest;'
