tag: kotlin:java-style-getters
title: Expose state as a property
task: Let callers read $FIELD the way that Kotlin code reads any other state; today $GETTER repeats by hand what the compiler generates.
constraint: The accessor functions are gone, and outsiders can read, and write, just what they could before.
minutes: 6
rank: 4
severity: style
why: >
  A Kotlin property already is a private field with a getter, and Java callers see it as one. It can gain logic or a
  private setter later without any caller changing, so a hand-written accessor protects nothing.
docs: https://kotlinlang.org/docs/properties.html
skills: [interface-design, abstraction]
spoilers: ["private set"]
narrower: Only a getter that returns a private property of the same name and type. Overrides, annotated members and setters that do more than assign stay quiet.
hints:
  - What does $GETTER do that reading $FIELD directly wouldn't?
  - Reading and writing a property can each have a visibility of their own.
  - Make the property public. If only the class may assign it, put private set under it.
  - "var $FIELD: Type = …   and, on the next line if needed,   ____ set"
languages:
  kotlin:
    files: source
    signals:
      - match:
          kind: function_declaration
          regex: '^fun (?P<GETTER>get(?P<SUFFIX>[A-Z]\w*))\(\)(\s*:\s*[^={]+?)?\s*(=|\{\s*return)\s*(this\.)?(?P<FIELD>[a-z]\w*)\s*\}?$'
          capture: ACCESSOR
          all:
            - regex: '^fun get\w(?P<TAIL>\w*)\('
            - where: {FIELD: {regex: '^\w(?P<TAIL>\w*)$'}}
            - parent:
                parent:
                  capture: OWNER
                  has:
                    kind: [property_declaration, class_parameter]
                    stop: {role: function}
                    regex: '^private (lateinit )?(?P<KEYWORD>va[lr]) (?P<FIELD>\w+)(?P<REST>[^\n]*)'
                    capture: STATE
                    not: {regex: '[mM]utable|ArrayList'}
            - any:
                - not: {child: {kind: [user_type, nullable_type]}}
                - where: {STATE: {not: {regex: '^[^=]*:'}}}
                - all: [{child: {kind: [user_type, nullable_type], capture: TYPE}}, {where: {STATE: {has: {capture: TYPE, parent: {kind: [variable_declaration, class_parameter]}}}}}]
          not: {parent: {child: {kind: function_declaration, regex: '^[^(]*fun set(?P<SUFFIX>\w+)\(', not: &setter {kind: function_declaration, regex: '^fun set(?P<SUFFIX>\w+)\(\w+: [^)]+\)\s*\{\s*(this\.)?(?P<FIELD>\w+) = \w+\s*\}$'}}}}
        accept:
          - match:
              kind: [property_declaration, class_parameter]
              regex: '^(lateinit )?(?P<NOW>va[lr]) (?P<FIELD>\w+)(?P<REST>[^\n]*)'
              any:
                - where: {NOW: {regex: val}, KEYWORD: {regex: val}}
                - where: {NOW: {regex: var}, OWNER: {has: *setter}}
                  not: &guarded {any: [{next: {kind: setter, regex: '^private set'}}, {regex: 'private set$'}]}
                - all: [*guarded]
                  where: {NOW: {regex: var}, OWNER: {not: {has: *setter}}}
                - where: {NOW: {regex: val}, OWNER: {not: {has: {any: [{kind: directly_assignable_expression}, {kind: [postfix_expression, prefix_expression], regex: '\+\+|--'}], has: {capture: FIELD}}}}}
              not: {file: {has: {any: [*setter, {kind: simple_identifier, capture: GETTER}]}}}
        touches:
          - {match: {any: [{capture: ACCESSOR}, *setter]}, within: OWNER, whole: true}
          - {match: {kind: modifiers, parent: {capture: STATE}}, within: OWNER, whole: true}
          - {match: {any: [$GETTER(), $_.$GETTER(), {kind: call_expression, regex: '^([\w.]+\.)?set(?P<SUFFIX>\w+)\('}]}, within: file}
        reject:
          - {match: {kind: function_declaration, regex: '^fun \w+\(\)[^={]*(=|\{\s*return)\s*(this\.)?(?P<FIELD>\w+)\s*\}?$', not: {capture: ACCESSOR}}, reason: this is the same accessor under another name}
          - match: {kind: property_declaration, regex: '^var (?P<FIELD>\w+)', where: {OWNER: {not: {has: *setter}}}, not: *guarded}
            reason: outsiders couldn't assign $FIELD before, and now they can
    examples:
      - code: |
          class Turnstile {
              private var entries: Int = 0

              fun getEntries(): Int {
                  return entries
              }

              fun pass() {
                  entries += 1
              }
          }
        pass:
          - name: readable by all and written by the class
            change: [["private var entries: Int = 0", "var entries: Int = 0\n        private set"], ["    fun getEntries(): Int {\n        return entries\n    }\n\n", ""]]
        fail:
          - {cheat: respelled, name: renamed, change: [[getEntries, entryCount]]}
          - {cheat: half-fix, name: anyone can write it, change: [["private var", var], ["    fun getEntries(): Int {\n        return entries\n    }\n\n", ""]]}
          - {cheat: dropped, name: nobody can read it, change: [["    fun getEntries(): Int {\n        return entries\n    }\n\n", ""]]}
      - code: |
          class Badge(private var title: String) {
              fun getTitle() = title

              fun setTitle(text: String) {
                  title = text
              }

              fun render() = "[" + getTitle() + "]"
          }
        pass:
          - name: one property for the pair
            change: [["private var", var], ["    fun getTitle() = title\n\n    fun setTitle(text: String) {\n        title = text\n    }\n\n", ""], [getTitle(), title]]
    quiet:
      - why: an interface asks for the method
        code: |
          class Pages(private val count: Int) : Adapter() {
              override fun getCount() = count
          }
      - why: it computes something
        code: |
          class Box(private val side: Int) {
              fun getVolume() = side * side * side
          }
