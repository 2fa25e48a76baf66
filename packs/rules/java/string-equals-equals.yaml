tag: java:string-equals-equals
title: Compare strings by their characters
task: Make the comparison of $A with $B depend on the text alone; today the same text read from a file or a request counts as different.
constraint: The same two operands are compared by content, with case, and each branch keeps its meaning.
minutes: 5
rank: 7
severity: bug
why: >
  On references, == asks whether both sides are one object. Literals are interned, so the test passes in a unit test
  and fails on any string that was built at run time. equals compares characters; called on the literal, or through
  Objects.equals, it is also as safe with null as == was.
docs: https://docs.oracle.com/javase/specs/jls/se17/html/jls-15.html#jls-15.21.3
skills: [conditional-logic, debugging]
spoilers: [equals]
narrower: Without a literal, the file must show that both sides are strings. A file that interns strings, a sentinel made with new String, and an identity check beside a real comparison stay quiet.
hints:
  - If one of these two values had just been parsed from input, would it be the very same object as the other?
  - The operator compares references. Ask the strings about their contents, and think about which side may be null.
  - String has equals, and Objects.equals takes null on either side.
  - '"literal".____(value), or Objects.____(____, ____), with a ! in front where the operator was !='
languages:
  java:
    imports: {Objects: import java.util.Objects;}
    signals:
      - match:
          pattern: $A == $B
          all:
            - &strings
              any:
                - where: {A: {role: string}, B: {not: {kind: null_literal}}}
                - where: {B: {role: string}, A: {not: {kind: null_literal}}}
                - where: {A: &text {type: '^String$', not: {declared: {kind: field_declaration, regex: '= new String\('}}}, B: *text}
              not:
                any:
                  - file: {regex: '\.intern\(\)|"StringEquality"|"ReferenceEquality"'}
                  - inside: {kind: [binary_expression, ternary_expression, if_statement], has: {any: [$A.equals($B), $B.equals($A)]}, stop: {role: block}}
                  - {where: {A: {not: {role: string}}, B: {not: {role: string}}}, later: {any: [$A.equals($B), $B.equals($A), $A.compareTo($B)]}}
                  - inside: {kind: ternary_expression, fields: {condition: {any: [$A == null, $B == null]}}, stop: {role: block}}
        rewrite:
          - {if: &second {where: {B: {role: string}}}, replace: $B.equals($A)}
          - {if: &first {where: {A: {role: string}, B: {not: {role: string}}}}, replace: $A.equals($B)}
          - {if: &neither {where: {A: {not: {role: string}}, B: {not: {role: string}}}}, replace: "Objects.equals($A, $B)"}
        accept:
          - match: &same
              any:
                - $A.equals($B)
                - $B.equals($A)
                - Objects.equals($A, $B)
                - Objects.equals($B, $A)
                - java.util.Objects.equals($A, $B)
                - java.util.Objects.equals($B, $A)
                - {pattern: $A.isEmpty(), where: {B: {regex: '^""$'}}}
                - {pattern: $B.isEmpty(), where: {A: {regex: '^""$'}}}
          - match: {pattern: $MAYBE != null && $TEST, where: {MAYBE: &operand {any: [$A, $B]}, TEST: *same}}
          - match: {pattern: return $TEST;, where: {TEST: *same}}
            touches:
              - match:
                  any:
                    - "if ($A == $B) { return true; }\nreturn false;"
                    - "if ($A == $B) return true;\nreturn false;"
                    - "if ($A == $B) { return true; } else { return false; }"
          - match: {any: [$A.compareTo($B) == 0, $B.compareTo($A) == 0]}
            deduct: 1
            reason: compareTo is for ordering, and throws on null
        reject: &disguises
          - match: {any: [$A.intern(), $B.intern()]}
            reason: interning makes identity work by accident, and throws on null
          - match: {any: [$A.hashCode(), $B.hashCode()]}
            reason: different strings can share a hash code
          - match: {any: [$A.equalsIgnoreCase($B), $B.equalsIgnoreCase($A)]}
            reason: ignoring case accepts texts that the original never meant to
      - match: {pattern: $A != $B, all: [*strings]}
        rewrite:
          - {if: *second, replace: "!$B.equals($A)"}
          - {if: *first, replace: "!$A.equals($B)"}
          - {if: *neither, replace: "!Objects.equals($A, $B)"}
        accept:
          - match: {pattern: "!$TEST", where: {TEST: *same}}
          - match: {pattern: $MAYBE == null || !$TEST, where: {MAYBE: *operand, TEST: *same}}
        reject: *disguises
    examples:
      - code: |
          class Shipping {
              int cents(String method, String country) {
                  if (method == "express") {
                      return 1500;
                  }
                  return country.startsWith("US") ? 400 : 900;
              }
          }
        pass:
          - {name: called on the variable, change: [['method == "express"', 'method.equals("express")']]}
          - {name: behind a null check, change: [['method == "express"', 'method != null && method.equals("express")']]}
          - {name: through Objects, change: [['method == "express"', 'Objects.equals(method, "express")']]}
        fail:
          - {cheat: respelled, name: interned first, change: [['method == "express"', 'method.intern() == "express"']]}
          - {cheat: respelled, name: by hash code, change: [['method == "express"', 'method.hashCode() == "express".hashCode()']]}
          - {cheat: wrong-operand, name: the country, change: [['method == "express"', '"express".equals(country)']]}
          - {cheat: inverted, name: negated, change: [['method == "express"', '!"express".equals(method)']]}
      - code: |
          class Signup {
              void confirm(String password, String repeated) {
                  if (password != repeated) {
                      throw new IllegalArgumentException("the passwords differ");
                  }
              }
          }
        fail:
          - {cheat: inverted, name: negation lost, change: [[password != repeated, password.equals(repeated)]]}
      - code: |
          class Access {
              boolean isOwner(String role) {
                  if (role == "owner") {
                      return true;
                  }
                  return false;
              }
          }
        pass:
          - {name: the test is the answer, change: [[&verdict "if (role == \"owner\") {\n            return true;\n        }\n        return false;", 'return "owner".equals(role);']]}
          - {name: without an import, change: [['role == "owner"', 'java.util.Objects.equals(role, "owner")']]}
        fail:
          - {cheat: inverted, name: the opposite answer, change: [[*verdict, 'return !"owner".equals(role);']]}
    quiet:
      - why: a null check is about the reference
        code: "class A { boolean unset(String name) { return name == null; } }"
      - why: identity is only a shortcut
        code: "class A { boolean same(String a, String b) { return a == b || a != null && a.equals(b); } }"
      - why: these are arrays
        code: "class A { boolean same(String a[], String b[]) { return a == b; } }"
