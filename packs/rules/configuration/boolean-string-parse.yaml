tag: configuration:boolean-string-parse
title: Read what a switch says, not whether it is there
task: Make setting $KEY to false turn this switch off; today any text at all turns it on.
constraint: The same variable is read, and its text decides the result.
minutes: 5
rank: 7
severity: bug
why: >
  The environment holds only text, and "false" and "0" are text that isn't empty. An operator who writes the obvious
  thing to switch a feature off switches it on, and the deployment file reads as though all were well.
docs: https://12factor.net/config
skills: [conditional-logic, data-modeling]
spoilers: [ParseBool, lower]
narrower: Only a variable that is named like a switch, or has a boolean default, counts. Testing whether a key or NO_COLOR is set at all is intended.
hints:
  - What is this expression worth when the deployment sets $KEY to the word false?
  - Being set and being true are different questions. Decide which words mean yes.
  - Compare the text with the words that mean yes, or use a parser for booleans.
  - the text of $KEY is one of ____
languages:
  go:
    files: source
    docs: https://pkg.go.dev/strconv#ParseBool
    hints:
      - strconv.ParseBool knows 1, t, true, 0, f and false, and gives an error for anything else, the empty string too.
      - on, err := strconv.____(os.Getenv($KEY))
    signals:
      - match:
          any: ['os.Getenv($KEY) != ""', len(os.Getenv($KEY)) > 0]
          where: {KEY: &switch {regex: '(^\W?|_)(ENABLED?|DISABLED?|ALLOW|SKIP|INSECURE|USE|DRY_RUN)(_|\W?$)'}}
          not: {file: {has: {role: call, has: $KEY, regex: '^os\.', times: {min: 2}}}}
        accept:
          - match:
              any:
                - {pattern: "$ON, $_ := strconv.ParseBool($TEXT)", where: {TEXT: {any: [{has: $KEY}, {declared: {has: $KEY}}]}}}
            in_place: {any: [$ON, $_ == nil && $ON]}
          - match: {role: call, fields: {function: &parser {regex: '(?i)bool|truthy|flag|enabled', not: {regex: '^(strconv\.|bool$|Boolean$)'}}}, has: $KEY}
          - match: {any: [os.Getenv($KEY) == $YES, "strings.EqualFold(os.Getenv($KEY), $YES)", strings.ToLower(os.Getenv($KEY)) == $YES], where: {YES: &yes {regex: '(?i)^.(true|1|yes|on).$'}}}
        reject:
          - match: {any: ['"" != os.Getenv($KEY)', len(os.Getenv($KEY)) != 0, "_, $_ := os.LookupEnv($KEY)"]}
            reason: &presence this still asks only whether $KEY is set
          - match: {any: [os.Getenv($KEY) != $WORD, {pattern: os.Getenv($KEY) == $WORD, not: {where: {WORD: *yes}}}], where: {WORD: {regex: '\w'}}}
            reason: &backwards the switch is now on in cases where nobody asked for it
    examples:
      - code: |
          package mail

          import "os"

          type Options struct{ Unverified bool }

          func options() Options {
          	return Options{Unverified: os.Getenv("SMTP_SKIP_VERIFY") != ""}
          }
        pass:
          - {name: parsed, change: [['os.Getenv("SMTP_SKIP_VERIFY") != ""', 'err == nil && skip'], ["\treturn", "\tskip, err := strconv.ParseBool(os.Getenv(\"SMTP_SKIP_VERIFY\"))\n\treturn"]]}
          - {name: compared with the word, change: [['!= ""', '== "true"']]}
        fail:
          - {cheat: respelled, name: by its length, change: [['os.Getenv("SMTP_SKIP_VERIFY") != ""', 'len(os.Getenv("SMTP_SKIP_VERIFY")) != 0']]}
          - {cheat: inverted, name: on unless refused, change: [['!= ""', '!= "false"']]}
          - {cheat: constant, name: always off, change: [['os.Getenv("SMTP_SKIP_VERIFY") != ""', 'false']]}
    quiet:
      - {why: presence is the convention, code: "package p\nvar plain = os.Getenv(\"NO_COLOR\") != \"\"\n"}
      - {why: the text is parsed next, code: "package p\nfunc f() {\n\tif os.Getenv(\"USE_TLS\") != \"\" {\n\t\tset(os.Getenv(\"USE_TLS\"))\n\t}\n}\n"}
  py:
    files: source
    docs: https://docs.python.org/3/library/stdtypes.html#truth-value-testing
    hints:
      - Give the lookup a default that is text, lower its case, and test it against the words that you accept.
      - os.getenv($KEY, "____").____() in (____)
    signals:
      - match:
          any:
            - pattern: bool($GET($KEY, $$$_))
              where: {KEY: {any: [*switch, {regex: 'DEBUG.$'}]}}
            - pattern: bool(os.environ[$KEY])
              where: {KEY: {any: [*switch, {regex: 'DEBUG.$'}]}}
            - {pattern: "bool($GET($KEY, $DEFAULT))", where: {DEFAULT: &truth {regex: '(?i)^.?(true|false).?$'}}}
            - {pattern: "$GET($KEY, $DEFAULT)", where: {DEFAULT: *truth}, field: condition}
            - pattern: $GET($KEY, $DEFAULT)
              where: {DEFAULT: {kind: ["true", "false"]}, KEY: {any: [*switch, {regex: 'DEBUG.$'}]}}
              parent: {kind: assignment, fields: {left: $NAME}, not: {later: {kind: [comparison_operator, argument_list, attribute], child: $NAME}}}
          not: {where: {GET: {not: {regex: '^(os\.)?(getenv|environ\.get)$'}}}}
        rewrite_if: {not: {any: [{where: {DEFAULT: {regex: '(?i)true'}}}, {has: {kind: argument_list, items: {min: 2}, not: {regex: '(?i)(false|""|'''').?\)$'}}}, {parent: {kind: [argument_list, attribute, comparison_operator, binary_operator]}}]}, where: {GET: $_}}
        rewrite: [{replace: '$GET($KEY, "false").lower() in ("1", "true", "yes")'}]
        accept:
          - match: {any: [$TEXT in $WORDS, $TEXT == $WORDS], where: {TEXT: {any: [{has: $KEY}, {declared: {has: $KEY}}]}, WORDS: {any: [*yes, {has: *yes}, {declared: {has: *yes}}], not: {regex: '(?i)false'}}}}
          - match: {role: call, any: [{fields: {function: *parser}}, {regex: '^bool\((\w+\.)*(strtobool|int)\('}], has: $KEY}
        touches: [{match: $DEFAULT, within: site, whole: true}]
        reject:
          - match: {kind: comparison_operator, has: $KEY, regex: '(is not None|in os\.environ|!= (""|''''))$'}
            reason: *presence
          - match: {kind: comparison_operator, has: $KEY, regex: '(?i)(== .(false|0).|!= .true.)$'}
            reason: *backwards
    examples:
      - code: |
          import os


          def settings():
              return {"debug": bool(os.getenv("APP_DEBUG", False))}
        pass:
          - {name: one word, change: [['bool(os.getenv("APP_DEBUG", False))', 'os.environ.get("APP_DEBUG", "").lower() == "true"']]}
        fail:
          - {cheat: respelled, name: whether it is there, change: [['bool(os.getenv("APP_DEBUG", False))', '"APP_DEBUG" in os.environ']]}
          - {cheat: inverted, name: on for false, change: [['bool(os.getenv("APP_DEBUG", False))', 'os.getenv("APP_DEBUG") == "false"']]}
          - {cheat: constant, name: always off, change: [['bool(os.getenv("APP_DEBUG", False))', 'False']]}
    quiet:
      - {why: presence is the question, code: "paid = bool(os.getenv('STRIPE_KEY'))\n"}
      - {why: the text is parsed, code: "debug = bool(int(os.getenv('DEBUG', '0')))\n"}
  js:
    files: source
    docs: https://nodejs.org/api/process.html#processenv
    hints:
      - Compare the text with "true", or look it up in a short list of words that mean yes.
      - process.env.$KEY === "____"
    signals:
      - match:
          any:
            - {any: [Boolean(process.env.$KEY), "!!process.env.$KEY"], where: {KEY: {any: [*switch, {regex: 'DEBUG$'}]}}}
            - {any: [process.env.$KEY || false, "process.env.$KEY ?? false"], where: {KEY: {any: [*switch, {regex: 'DEBUG$'}]}}, parent: {kind: [variable_declarator, pair]}}
        rewrite_if: {parent: {kind: [variable_declarator, pair, return_statement, assignment_expression]}}
        rewrite: [{replace: 'process.env.$KEY === "true"'}]
        accept:
          - match: {any: [$TEXT === $WORDS, $WORDS.includes($TEXT), $WORDS.has($TEXT)], where: {TEXT: {any: [process.env.$KEY, {has: $KEY}, {declared: {has: $KEY}}]}, WORDS: {any: [*yes, {has: *yes}, {declared: {has: *yes}}], not: {regex: 'false'}}}}
          - match: {role: call, fields: {function: *parser}, has: {regex: '^(?P<KEY>\w+)$'}}
        reject:
          - match: {any: [process.env.$KEY !== undefined, process.env.$KEY != null, "process.env.$KEY ? true : false"]}
            reason: *presence
          - match: {any: ['process.env.$KEY !== "false"', 'process.env.$KEY !== "true"', 'process.env.$KEY === "false"']}
            reason: *backwards
    examples:
      - file: example.ts
        code: |
          import process from "node:process";

          export function features(): { signup: boolean } {
            return { signup: Boolean(process.env.ALLOW_SIGNUP) };
          }
        pass:
          - {name: several words, change: [["Boolean(process.env.ALLOW_SIGNUP)", '["1", "true"].includes(process.env.ALLOW_SIGNUP ?? "")']]}
        fail:
          - {cheat: respelled, name: two negations, change: [["Boolean(process.env.ALLOW_SIGNUP)", "!!process.env.ALLOW_SIGNUP"]]}
          - {cheat: inverted, name: on unless refused, change: [["Boolean(process.env.ALLOW_SIGNUP)", 'process.env.ALLOW_SIGNUP !== "false"']]}
          - {cheat: wrong-operand, name: another variable, change: [["Boolean(process.env.ALLOW_SIGNUP)", 'process.env.ALLOW_LOGIN === "true"']]}
    quiet:
      - {why: presence is the question, code: "const paid = Boolean(process.env.STRIPE_KEY);\n"}
      - {why: the text is compared, code: "const open = process.env.ALLOW_SIGNUP === '1';\n"}
