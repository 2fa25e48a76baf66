tag: csharp:lock-on-this
title: Lock on something that only you can reach
task: Make sure that no outside code can take this class's lock; today it locks on $TARGET, which others can lock on too.
constraint: Every section that locked on $TARGET still excludes the others, with the same statements inside, through one object that is private and never replaced.
minutes: 6
rank: 6
severity: bug
why: >
  A monitor belongs to an object, and whoever can see the object can hold it. Callers see this, all code sees a Type, and
  equal string literals are one object across the process. Unrelated code that picks the same one can stall or deadlock this class.
docs: https://learn.microsoft.com/dotnet/csharp/language-reference/statements/lock
skills: [concurrency, interface-design]
spoilers: [readonly, field]
narrower: Partial and private classes stay quiet, as do classes that use Monitor, synchronized methods or a SyncRoot, where other code has to share the lock.
hints:
  - Who else can get a reference to $TARGET, and what happens here while they hold a lock on it?
  - A lock needs an object of its own that never leaves the class. All sections that guard the same state must use that one.
  - Add a private readonly object field, static if it guards static state, and lock on it everywhere.
  - |
    private ____ object ____ = new object();
    lock (____) { ... }
languages:
  csharp:
    files: source
    signals:
      - match:
          all:
            - &exposed {kind: lock_statement, regex: '^lock\s*\(\s*(?P<TARGET>this|typeof\(\w+\)|"[^"]*")\s*\)'}
          inside:
            kind: declaration_list
            stop: {kind: declaration_list}
            capture: CLASS
            child: {regex: '^[\w\[]', not: {preceded_by: {regex: '^[\w\[]'}}, capture: TOP}
            parent: {kind: class_declaration, not: {child: {regex: '^(partial|private)$'}}}
            not: {any: [{regex: 'Monitor\.|Synchronized|SyncRoot'}, {has: {kind: declaration_list}}]}
        let: {GATE: {fresh: _gate}}
        rewrite:
          - {if: &instance {where: {TARGET: {regex: '^this$'}}}, at: TOP, before: "private readonly object $GATE = new object();\n\n"}
          - {if: {not: *instance}, at: TOP, before: "private static readonly object $GATE = new object();\n\n"}
          - {each: {regex: '^(?P<TARGET>this|typeof\(\w+\)|"[^"]*")$', parent: {kind: lock_statement}}, within: CLASS, replace: $GATE}
        accept:
          - match:
              kind: lock_statement
              regex: '^lock\s*\(\s*(this\.)?(?P<OWN>\w+)\s*\)'
              inside:
                kind: declaration_list
                stop: {kind: declaration_list}
                child:
                  kind: field_declaration
                  regex: '^(private )?(static )?readonly (static )?(object|Object|Lock) (?P<OWN>\w+)\s*=\s*new( ?\w+)?\(\);$'
                  any: [{all: [*instance], not: {child: {regex: '^static$'}}}, {not: *instance, child: {regex: '^static$'}}]
                not: {has: *exposed}
        touches:
          - match: {all: [*exposed], child: {regex: '[;}]$', capture: GUARDED}}
            within: CLASS
            becomes: {kind: lock_statement, regex: '^lock\s*\(\s*(this\.)?(?P<OWN>\w+)\s*\)', child: {capture: GUARDED}}
        reject:
          - match: {kind: lock_statement, any: [{regex: '^lock\s*\((new\b|\(|GetType|this\.GetType)'}, {child: {kind: identifier, declared: {inside: {role: function}}}}]}
            reason: the lock has to be one private object that every call shares
          - match: {kind: field_declaration, regex: '\b(object|Object|Lock) \w+', not: {regex: '^(private )?(static )?readonly .*=\s*new'}}
            reason: the lock's object has to be private, readonly and new, so that nobody can take or replace it
          - match: {kind: lock_statement, not: *exposed, inside: {kind: declaration_list, stop: {kind: declaration_list}, has: *exposed}}
            reason: another section still locks on $TARGET, so the two no longer exclude each other
          - match: {kind: field_declaration, regex: '\b(object|Object|Lock) \w+', any: [{all: [*instance], child: {regex: '^static$'}}, {not: {any: [*instance, {child: {regex: '^static$'}}]}}]}
            reason: the new lock has to be shared as widely as $TARGET was, by one instance or by all of them
    examples:
      - code: |
          public class Turnstile
          {
              private int inside;

              public void Enter()
              {
                  lock (this) { inside++; }
              }

              public void Leave()
              {
                  lock (this) { inside--; }
              }
          }
        lines: [7, 12]
        pass:
          - name: the Lock type
            change: [&field [private int inside;, "private readonly Lock sync = new();\n    private int inside;"], &enter ["(this) { inside++", "(sync) { inside++"], &leave ["(this) { inside--", "(sync) { inside--"]]
        fail:
          - {cheat: half-fix, name: one section moves, change: [*field, *enter]}
          - {cheat: respelled, name: a field that holds this, change: [[private int inside;, "private object sync;\n    private int inside;\n    public Turnstile() { sync = this; }"], *enter, *leave]}
          - {cheat: wrong-operand, name: a new object each time, change: [["(this) { inside++", "(new object()) { inside++"], ["(this) { inside--", "(new object()) { inside--"]]}
      - code: |
          public static class Tickets
          {
              static int last;

              public static int Next()
              {
                  lock (typeof(Tickets)) { return ++last; }
              }
          }
    quiet:
      - why: the object is private
        code: "class C { readonly object gate = new(); void M() { lock (gate) { n++; } } }"
      - why: callers share the lock on purpose
        code: "class C { public object SyncRoot => this; void M() { lock (this) { n++; } } }"
