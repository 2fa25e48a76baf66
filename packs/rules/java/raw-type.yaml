tag: java:raw-type
title: Give a collection its element type
task: Have the compiler check what goes into $X; today anything may be added, and a mistake shows up later as a ClassCastException where it is read.
constraint: The declaration and the constructor call are both typed, as exactly as the code that reads $X expects.
minutes: 6
rank: 6
severity: style
why: >
  A raw type switches generics off for every use of the variable. With a type argument, the wrong element is refused on
  the line that adds it, and the casts on the reading side can go.
docs: https://docs.oracle.com/javase/tutorial/java/generics/rawTypes.html
skills: [data-modeling, invariant-reasoning]
spoilers: [diamond, "<>"]
narrower: Only a local or private collection from java.util that is created where it is declared is found. Suppressed warnings stay quiet.
hints:
  - What kinds of object are really put into $X, and where is that written down?
  - Collections are generic. Name the element type once, and the casts become unnecessary.
  - Type arguments go in angle brackets after the type; the diamond after new infers them.
  - $T<____> $X = new ____<>();
languages:
  java:
    signals:
      - match:
          any: [{kind: local_variable_declaration}, {kind: field_declaration, regex: '^private '}]
          all:
            - fields:
                type: {kind: type_identifier, regex: '^(List|ArrayList|LinkedList|Set|HashSet|TreeSet|Map|HashMap|TreeMap|LinkedHashMap|Collection|Queue|Deque|Vector|Hashtable|Stack)$', capture: T}
                declarator: {fields: {name: $X, value: {pattern: new $MADE($$$ARGS), regex: '^new (?P<CLASS>(Array|Linked|Hash|Tree|Concurrent|Priority)\w+|Vector|Stack)\b'}}}
            - parent: {capture: SCOPE}
            - file: {regex: 'import java\.util\.'}
          not:
            any:
              - regex: '@SuppressWarnings'
              - inside: {child: {kind: modifiers, regex: 'rawtypes|unchecked'}}
              - file: {has: {kind: [class_declaration, interface_declaration], fields: {name: $T}}}
        accept:
          - match:
              kind: [local_variable_declaration, field_declaration]
              fields: {declarator: {fields: {name: $X, value: {pattern: new $_($$$ARGS), regex: '^new (?P<CLASS>\w+)<'}}}}
              any:
                - fields: {type: {kind: generic_type}}
                - regex: '^(final )?var \w+ = new \w+<\w'
              # Object is the true element type of a mixed collection, but not of one whose readers cast.
              not: &vague
                regex: '^[^(]*<(\?|Object)(, *(\?|Object))?>'
                where: {SCOPE: {has: {kind: cast_expression, fields: {value: {kind: method_invocation, fields: {object: $X}}}}}}
        touches:
          - {match: {kind: object_creation_expression}, within: site}
          - {match: {pattern: ($_) $READ, where: {READ: {has: {refers_to: X}}}}, within: file, becomes: {any: [$READ, ($_) $READ]}}
          - {match: {kind: type_identifier, regex: '^(Object|Iterator)$', parent: {kind: [enhanced_for_statement, local_variable_declaration], has: {refers_to: X}}}, within: file}
          - {match: {pattern: ($_) $ELEMENT, where: {ELEMENT: {declared: {kind: enhanced_for_statement, fields: {value: $X}}}}}, within: file, becomes: {any: [$ELEMENT, ($_) $ELEMENT]}}
        reject:
          - match: {kind: [local_variable_declaration, field_declaration], fields: {declarator: {fields: {name: $X}}}, any: [*vague, {regex: '^var \w+ = new \w+(<>)?\('}]}
            reason: a collection of Object still takes anything
          - match: {kind: [local_variable_declaration, field_declaration], fields: {type: {kind: generic_type}, declarator: {fields: {name: $X, value: {regex: '^new \w+\('}}}}}
            reason: the constructor call is still raw, so the assignment is unchecked
          - match: {kind: annotation, regex: '^@SuppressWarnings.*(rawtypes|unchecked)'}
            reason: the warning is silenced, and the mistake that it warns of is still possible
    examples:
      - code: |
          import java.util.*;

          class Route {
              String firstStop(String depot) {
                  List stops = new ArrayList();
                  stops.add(depot);
                  return (String) stops.get(0);
              }
          }
        pass:
          - {name: with a diamond, change: [[List stops = new ArrayList, List<String> stops = new ArrayList<>], ["(String) ", ""]]}
          - {name: with var, change: [[List stops = new ArrayList, var stops = new ArrayList<String>]]}
        fail:
          - {cheat: respelled, name: a list of Object, change: [[List stops = new ArrayList, List<Object> stops = new ArrayList<>]]}
          - {cheat: half-fix, name: the constructor is raw, change: [[List stops, List<String> stops]]}
          - {cheat: wrong-operand, name: another element type, change: [[List stops = new ArrayList, List<Integer> stops = new ArrayList<>]]}
    quiet:
      - why: this List is a widget
        code: "import java.awt.List; import java.util.Map; class A { void m() { List choices = new List(4); } }"
      - why: the type is given
        code: "import java.util.*; class A { void m() { List<String> names = new ArrayList<>(); } }"
