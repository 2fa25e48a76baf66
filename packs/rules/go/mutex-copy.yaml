tag: go:mutex-copy
title: Share a lock, don't copy it
task: Make this function work on the caller's own $T; today each call gets a private duplicate, lock included, so the lock keeps nobody out.
constraint: The value that holds the lock is no longer copied on the way in, and the function does the same work.
minutes: 6
rank: 8
severity: bug
why: >
  Receivers and parameters are passed by value, and a lock's state is part of the value. Two goroutines each lock their own
  copy and run together, writes to plain fields vanish with the copy, and a copy made while the lock is held stays locked.
docs: https://pkg.go.dev/sync#Mutex
skills: [concurrency, state-reasoning]
spoilers: [pointer]
narrower: Only structs that this file declares with a lock as a direct field are known, besides the types of package sync themselves.
hints:
  - Two goroutines make this call at the same moment. How many locks exist while they run?
  - Go copies every argument, the receiver too. For all callers to meet at one lock, pass where the value is, not what it holds.
  - Take a pointer, in the receiver or parameter, and have callers pass an address where they don't already.
  - func (x ____$T) … or func f(x ____$T), called as f(____x)
languages:
  go:
    signals:
      - match:
          kind: type_identifier
          field: type
          capture: T
          parent: {kind: parameter_declaration, capture: PARAMETER, parent: {field: receiver, parent: {capture: METHOD}}}
          file: &holds_lock
            child:
              kind: type_declaration
              child:
                kind: type_spec
                fields:
                  name: {capture: T}
                  type: {kind: struct_type, child: {child: {kind: field_declaration, fields: {type: {regex: '^sync\.(RW)?Mutex$'}}, not: {regex: '^\*'}}}}
        report: PARAMETER
        # A value that stands alone may have to satisfy an interface, which it no longer would.
        rewrite_if:
          where:
            PARAMETER: {fields: {name: {capture: SELF}}}
            METHOD: {fields: {body: {not: {has: {refers_to: SELF, not: {field: operand, parent: {kind: selector_expression}}}}}}}
          not:
            file:
              has:
                any:
                  - {kind: composite_literal, fields: {type: {capture: T}}, not: {parent: {any: [{kind: unary_expression}, {parent: {kind: short_var_declaration}}]}}}
                  - {kind: type_identifier, field: [value, result], capture: T}
                  - {kind: identifier, parent: {kind: [argument_list, expression_list], not: {field: left}}, declared: {any: [{fields: {type: {capture: T}}}, {fields: {right: {child: {fields: {type: {capture: T}}}}}}]}}
        rewrite: [{replace: "*$T"}]
        accept: &by_address
          - match: {kind: pointer_type, child: {capture: T}, parent: {kind: parameter_declaration}}
        reject: &still_copied
          - match: {kind: unary_expression, regex: '^\*\w+$', fields: {operand: {declared: {fields: {type: {kind: pointer_type, child: {capture: T}}}}}}, parent: {field: [right, value]}}
            reason: dereferencing into a variable copies the $T, and its lock, all the same
          - match: {kind: field_declaration, regex: '\*sync\.(RW)?Mutex'}
            reason: the fields that the lock guards are still copied, and the lock is now nil until someone sets it
      - match:
          kind: [type_identifier, qualified_type]
          field: type
          capture: T
          parent:
            kind: parameter_declaration
            capture: PARAMETER
            parent: {field: parameters, parent: {any: [{role: closure}, {role: function, fields: {name: {capture: CALLEE}}}]}}
          any: [{regex: '^sync\.(Mutex|RWMutex|WaitGroup)$'}, {kind: type_identifier, file: *holds_lock}]
        report: PARAMETER
        accept: *by_address
        touches:
          - within: file
            match:
              kind: [identifier, selector_expression, index_expression, unary_expression, composite_literal]
              parent:
                kind: argument_list
                parent: {fields: {function: {any: [{role: closure, has: {capture: PARAMETER}}, {all: [{where: {CALLEE: $_}}, {any: [{capture: CALLEE}, {fields: {field: {capture: CALLEE}}}]}]}]}}}
              capture: ARGUMENT
            becomes: {any: ["&$ARGUMENT", {capture: ARGUMENT}, {all: [{where: {ARGUMENT: "*$ADDRESS"}}, {capture: ADDRESS}]}]}
        reject: *still_copied
    examples:
      - code: |
          package metrics

          import "sync"

          type Hits struct {
          	mu     sync.Mutex
          	byPath map[string]int
          }

          func (h Hits) Record(path string) {
          	h.mu.Lock()
          	defer h.mu.Unlock()
          	h.byPath[path]++
          }
        pass:
          - name: with the receiver renamed
            change: [["(h Hits)", "(hits *Hits)"], ["h.mu.Lock", "hits.mu.Lock"], ["h.mu.Unlock", "hits.mu.Unlock"], ["h.byPath", "hits.byPath"]]
        fail:
          - {cheat: respelled, name: copied inside, change: [["(h Hits) Record(path string) {", "(p *Hits) Record(path string) {\n\th := *p"]]}
          - {cheat: wrong-operand, name: the field is made a pointer, change: [["mu     sync.Mutex", "mu     *sync.Mutex"]]}
          - {cheat: dropped, name: no lock at all, change: [["\tmu     sync.Mutex\n", ""], ["\th.mu.Lock()\n\tdefer h.mu.Unlock()\n", ""]]}
      - code: |
          package batch

          import "sync"

          func Upload(name string, send func(string), wg sync.WaitGroup) {
          	defer wg.Done()
          	send(name)
          }
        pass:
          - {name: by address, change: [["wg sync", "wg *sync"]]}
      - code: |
          package bank

          import "sync"

          type Account struct {
          	sync.Mutex
          	cents int
          }

          func credit(a Account, cents int) {
          	a.Lock()
          	defer a.Unlock()
          	a.cents += cents
          }

          func payInterest(a *Account, cents int) {
          	credit(*a, cents)
          }
        pass:
          - {name: the caller passes what it has, change: [["credit(a Account", "credit(a *Account"], ["credit(*a,", "credit(a,"]]}
        fail:
          - {cheat: wrong-operand, name: another account is credited, change: [["credit(a Account", "credit(a *Account"], ["credit(*a,", "credit(&Account{},"]]}
    quiet:
      - why: the copies share one lock through a pointer
        code: |
          package p
          type view struct{ *sync.RWMutex; rows map[int]string }
          func (v view) get(id int) string { v.RLock(); defer v.RUnlock(); return v.rows[id] }
      - why: the struct with the lock is another one
        code: |
          package p
          type store struct{ mu sync.Mutex }
          type key struct{ id int }
          func (s *store) has(k key) bool { return k.id > 0 }
