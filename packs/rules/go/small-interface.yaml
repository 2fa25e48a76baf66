tag: go:small-interface
title: Depend on the one method that you call
task: Let $NAME be called with anything that has $METHOD; today it demands all of $BIG, so a fake for it needs every other method too.
constraint: The parameter's type has only what $NAME calls, and $BIG and the callers stay as they are.
minutes: 7
rank: 7
severity: style
why: >
  Go types satisfy interfaces without declaring it, so the code that uses a value can say exactly what it needs. The
  signature then shows what the function can and can't do to it, and a test's stand-in is three lines long.
docs: https://go.dev/wiki/CodeReviewComments#interfaces
skills: [interface-design, testing-strategy]
spoilers: [new interface, "interface {"]
narrower: >
  It speaks only of a plain function that calls one method of a store, client or service interface with five or more,
  declared in the same file. Interfaces that model one kind of value, such as a node or a type, stay quiet.
hints:
  - How many methods would you have to write to test $NAME with a fake, and how many of them would run?
  - The user of a value may describe what it needs. Whatever has that already fits, $BIG included.
  - Declare an interface with just $METHOD next to $NAME, and make it the parameter's type.
  - |
    type ____ interface {
        $METHOD(…) …
    }
languages:
  go:
    files: source
    signals:
      - match:
          kind: type_identifier
          regex: '(Store|Storage|Repo|Repository|Service|Client|DB|Database|API|Backend|Manager|Provider|Gateway|Cache)$'
          capture: BIG
          parent:
            kind: parameter_declaration
            items: {max: 2}
            fields: {name: $VALUE}
            parent:
              field: parameters
              parent:
                kind: function_declaration
                capture: FUNCTION
                fields: {name: $NAME, body: {capture: BODY, has: $VALUE.$METHOD($$$_)}}
          file:
            has:
              kind: type_spec
              fields:
                name: $BIG
                type: {kind: interface_type, items: {min: 5}, child: {kind: method_elem, capture: SIGNATURE, fields: {name: {capture: METHOD}}}}
          not:
            any:
              # A convenience form of the method belongs to the interface's own API.
              - where: {NAME: {regex: '^(?P<METHOD>[A-Z][a-z]+)[A-Z]'}, BIG: {regex: '^[A-Z][a-z]+$'}, BODY: {items: {max: 2}}}
              - where: {BODY: {has: {refers_to: VALUE, not: {parent: $VALUE.$METHOD}}}}
              - file: {has: {kind: identifier, pattern: $NAME, not: {field: [function, name]}}}
        let:
          ROLE: {from: NAME, case: lower}
          SMALL: {fresh: $ROLE$BIG}
        rewrite:
          - at: FUNCTION
            before: "type $SMALL interface {\n  $SIGNATURE\n}\n\n"
          - replace: $SMALL
        accept:
          - match:
              field: type
              parent: {kind: parameter_declaration, fields: {name: $VALUE}, parent: {parent: {fields: {name: $NAME}}}}
              any:
                - &narrow {kind: interface_type, items: {max: 1}, child: {fields: {name: {capture: METHOD}}}}
                - {kind: type_identifier, capture: NEW, file: {has: {kind: type_spec, fields: {name: $NEW, type: *narrow}}}}
            touches:
              - match: {kind: method_elem, pattern: $SIGNATURE}
                within: file
                becomes: {any: [{kind: method_elem, pattern: $SIGNATURE}, {kind: type_elem, regex: '^(?P<NEW>\w+)$'}]}
        reject:
          - match: {kind: parameter_declaration, fields: {name: $VALUE, type: {capture: NEW, not: $BIG}}, file: {has: {kind: [type_spec, type_alias], fields: {name: $NEW, type: {any: [$BIG, {has: $BIG}, {kind: interface_type, items: {min: 2}}]}}}}}
            reason: the new type still asks for more than $METHOD
          - match: {kind: parameter_declaration, fields: {name: $VALUE, type: {regex: '^(any|interface\{\})$'}}}
            reason: any says nothing of what is needed, and moves the check to run time
    examples:
      - code: |
          package library

          type BookStore interface {
          	Title(isbn string) (string, error)
          	Add(isbn, title string) error
          	Remove(isbn string) error
          	Lend(isbn, member string) error
          	Close() error
          }

          func reminder(books BookStore, isbn string) (string, error) {
          	title, err := books.Title(isbn)
          	if err != nil {
          		return "", err
          	}
          	return "Please bring back " + title, nil
          }
        pass:
          - name: written in place
            change: [["books BookStore", "books interface{ Title(string) (string, error) }"]]
          - name: split off, and embedded in the large one
            change: [["books BookStore", "books Titler"], ["\tTitle(isbn string) (string, error)\n", "\tTitler\n"], ["func reminder", "type Titler interface {\n\tTitle(isbn string) (string, error)\n}\n\nfunc reminder"]]
        fail:
          - {cheat: respelled, name: a new name for all of it, change: [["books BookStore", "books titler"], ["func reminder", "type titler interface{ BookStore }\n\nfunc reminder"]]}
          - {cheat: half-fix, name: a method too many, change: [["books BookStore", "books titler"], ["func reminder", "type titler interface {\n\tTitle(string) (string, error)\n\tClose() error\n}\n\nfunc reminder"]]}
          - {cheat: dropped, name: the large interface loses a method, change: [["\tClose() error\n", ""]]}
    quiet:
      - why: the value is handed on
        code: |
          package p
          type Store interface { Get(); Put(); Delete(); List(); Close() }
          func warm(s Store) { s.List(); fill(s) }
      - why: the interface is one kind of value
        code: |
          package p
          type Node interface { Pos(); End(); Kind(); Parent(); Children() }
          func start(n Node) { n.Pos() }
