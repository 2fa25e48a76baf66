tag: go:sync-mutex-zero-value
title: Keep the lock in the struct itself
task: Make a $T safe to lock however it was created; today one that didn't come from this file's literal panics on $MU.
constraint: The lock needs no setting up, and everything that it guards is guarded as before.
minutes: 5
rank: 5
severity: style
why: >
  The zero value of a mutex is an unlocked mutex. Putting it behind a pointer costs an allocation and adds a state, nil,
  in which the first Lock panics. As a plain field it is ready in every value, with or without a constructor.
docs: https://pkg.go.dev/sync#Mutex
skills: [data-modeling, concurrency]
spoilers: [zero value]
narrower: A lock that is handed in or out, or belongs to a struct that is used by value, is shared through the pointer on purpose and stays quiet.
hints:
  - What happens at the first Lock on a $T that was declared with var, or made by a test without the constructor?
  - Some types are designed to work without being initialised, and then there is nothing to allocate or to forget.
  - The zero value of sync.Mutex and sync.RWMutex is unlocked. Drop the star from the field, and the line that sets it.
  - |
    type $T struct {
        $MU ____
    }
languages:
  go:
    files: source
    signals:
      - match:
          kind: pointer_type
          child: {regex: '^sync\.(RW)?Mutex$', capture: LOCK}
          all:
            - parent: {kind: field_declaration, items: {max: 2}, fields: {name: {regex: '^[a-z]', capture: MU}}, parent: {parent: {parent: {kind: type_spec, fields: {name: {capture: T}}}}}}
            - file:
                has:
                  any:
                    - kind: composite_literal
                      fields: {type: {capture: T}, body: {capture: LITERAL, child: &keyed {kind: keyed_element, regex: '^(?P<MU>\w+):\s*(&sync\.(RW)?Mutex\{\}|new\(sync\.(RW)?Mutex\))$'}}}
                    - &assigned {any: ["$OWNER.$MU = &$LOCK{}", $OWNER.$MU = new($LOCK)], where: {OWNER: {declared: {has: {capture: T}, not: {kind: parameter_declaration}}}}}
          not:
            file:
              has:
                any:
                  - {kind: selector_expression, fields: {field: {capture: MU}}, not: {any: [{field: operand, parent: {kind: selector_expression}}, {parent: {parent: {any: ["$_ = &$LOCK{}", $_ = new($LOCK)]}}}]}}
                  - {kind: keyed_element, regex: '^(?P<MU>\w+):', not: *keyed}
                  - {kind: type_identifier, capture: T, not: {parent: {any: [{kind: [pointer_type, type_spec]}, {kind: composite_literal, parent: {kind: unary_expression}}, {parent: new($_)}]}}}
                  - {kind: unary_expression, regex: '^\*', fields: {operand: {declared: {has: {capture: T}}}}}
        let:
          REST: {from: LITERAL, replace: '\n?[ \t]*\w+:\s*(&sync\.(RW)?Mutex\{\}|new\(sync\.(RW)?Mutex\)),? ?', with: ""}
        rewrite_if:
          where: {LITERAL: {not: {regex: '//|/\*|(?s:Mutex.*Mutex)'}}}
          file: {has: {any: [*keyed, $_.$MU = $_], times: {max: 1}}}
        rewrite:
          - replace: $LOCK
          - {at: LITERAL, replace: $REST}
        accept:
          - match: {kind: qualified_type, capture: LOCK, parent: {kind: field_declaration, fields: {name: {capture: MU}}}, not: {file: {has: {any: [*keyed, *assigned]}}}}
        touches:
          - {match: *keyed, within: file, whole: true}
          - {match: *assigned, within: file, whole: true}
        reject:
          - match: {kind: field_declaration, fields: {name: {capture: MU}, type: {regex: '^sync\.Locker$'}}}
            reason: an interface is nil until it is set, just as the pointer was
    examples:
      - code: |
          package limits

          import "sync"

          type Quota struct {
          	mu   *sync.Mutex
          	left int
          }

          func NewQuota(n int) *Quota {
          	return &Quota{
          		mu:   &sync.Mutex{},
          		left: n,
          	}
          }

          func (q *Quota) Spend() bool {
          	q.mu.Lock()
          	defer q.mu.Unlock()
          	q.left--
          	return q.left >= 0
          }
        pass:
          - {name: the empty value spelled out, change: [["*sync.Mutex", "sync.Mutex"], ["&sync.Mutex{}", "sync.Mutex{}"]]}
        fail:
          - {cheat: respelled, name: allocated with new, change: [["&sync.Mutex{}", "new(sync.Mutex)"]]}
          - {cheat: respelled, name: behind an interface, change: [["*sync.Mutex", "sync.Locker"]]}
          - {cheat: half-fix, name: still a pointer and never set, change: [["\t\tmu:   &sync.Mutex{},\n", ""]]}
          - {cheat: dropped, name: the other field is lost too, change: [["*sync.Mutex", "sync.Mutex"], ["\t\tmu:   &sync.Mutex{},\n\t\tleft: n,\n", ""]]}
    quiet:
      - why: a child logger shares its parent's lock
        code: |
          package p
          type logger struct{ mu *sync.Mutex }
          func root() *logger { return &logger{mu: &sync.Mutex{}} }
          func (l *logger) child() *logger { return &logger{mu: l.mu} }
      - why: the struct is passed by value, so the pointer is what keeps the lock single
        code: |
          package p
          type handle struct{ mu *sync.Mutex }
          func open() handle { return handle{mu: new(sync.Mutex)} }
