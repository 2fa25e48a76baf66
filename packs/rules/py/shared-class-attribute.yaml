tag: py:shared-class-attribute
title: Keep an object's state on the object
task: Give every $CLASS its own $NAME; today there is one for the whole class, and what one instance adds shows up in all the others.
constraint: Each instance starts with a new container with the same contents, and the class no longer holds one.
minutes: 6
rank: 8
severity: bug
why: >
  The class body runs once. Looking up self.$NAME falls back on the class, and changing the object found there doesn't
  make a copy, so the state leaks between instances, between requests and between tests.
docs: https://docs.python.org/3/tutorial/classes.html#class-and-instance-variables
skills: [state-reasoning, data-modeling]
spoilers: [__init__]
narrower: >
  It stays quiet if no method changes the container through self, if it is named or annotated as shared, or if the class
  has a base or a decorator, which may copy it.
hints:
  - Make two objects of $CLASS and add something to the first. What does the second hold?
  - What stands in the class body belongs to the class. State for one object has to be made when that object is.
  - Assign it to self in __init__, and remove it from the class body.
  - |
    def ____(self):
        self.$NAME = ____
languages:
  py:
    signals:
      - match:
          kind: assignment
          fields:
            left: {kind: identifier, capture: NAME, not: {regex: '^_*[A-Z]|(?i:cache|registr|instances|shared|memo|^_*all_)'}}
            right: {capture: VALUE, any: [{kind: [list, dictionary, set]}, {regex: '^(list|dict|set)\(\)$'}]}
          parent:
            parent:
              capture: MEMBERS
              parent: {kind: class_definition, regex: '^class \w+(\((object)?\))?:', fields: {name: $CLASS}, not: {parent: {kind: decorated_definition}}}
              has:
                pattern: self.$NAME
                parent:
                  any:
                    - {kind: attribute, regex: '\.(append|extend|insert|add|update|setdefault)$'}
                    - {kind: subscript, field: left, parent: {kind: [assignment, augmented_assignment]}}
              not: {has: {any: [{kind: assignment, fields: {left: self.$NAME}}, cls.$NAME, __new__]}}
          not: {any: [{fields: {type: {regex: ClassVar}}}, {file: {has: $CLASS.$NAME}}]}
        let: {INITIAL: {from: VALUE}}
        rewrite_if:
          where: {MEMBERS: {child: {role: function, fields: {name: __init__, body: {child: {capture: FIRST, not: {any: [{kind: comment}, {child: {kind: string}}]}}}}, regex: ':\s*\n'}}}
          not: {where: {VALUE: {has: {kind: identifier, not: {field: function}}}}}
        rewrite:
          - {replace: ""}
          - {at: FIRST, before: self.$NAME = $INITIAL}
        accept:
          - match:
              kind: function_definition
              fields:
                name: __init__
                body:
                  child:
                    child:
                      any: [self.$NAME = $NEW, "self.$NAME: $_ = $NEW"]
                      where: {NEW: {any: [$VALUE, {pattern: list(), where: {VALUE: "[]"}}, {pattern: "[]", where: {VALUE: {regex: '^list'}}}, {pattern: dict(), where: {VALUE: "{}"}}, {pattern: "{}", where: {VALUE: {regex: '^dict'}}}]}}
                      not: {earlier: self.$NAME}
              parent: {parent: {fields: {name: $CLASS}}}
          - match:
              pattern: "$NAME: $_ = field(default_factory=$FACTORY)"
              where: {FACTORY: {any: [{pattern: list, where: {VALUE: "[]"}}, {pattern: dict, where: {VALUE: "{}"}}, {pattern: set, where: {VALUE: set()}}]}}
              inside: {kind: decorated_definition, regex: '^@dataclass'}
            touches: [{match: {kind: class_definition, fields: {name: $CLASS}}, within: file}]
        touches: [{match: $VALUE, within: site, whole: true}]
        reject:
          - match: {any: [$CLASS.$NAME, self.__class__.$NAME, type(self).$NAME]}
            reason: this still goes to the one container on the class
          - match: {pattern: self.$NAME = $_, function: {not: {fields: {name: __init__}}}}
            reason: outside the constructor, this starts $NAME again on each call
    imports: {dataclass: from dataclasses import dataclass, field: from dataclasses import field}
    examples:
      - code: |
          class Playlist:
              tracks = []

              def __init__(self, title):
                  self.title = title

              def queue(self, track):
                  self.tracks.append(track)
        pass:
          - {name: annotated and last, change: [["    tracks = []\n\n", ""], ["= title", "= title\n        self.tracks: list[str] = []"]]}
        fail:
          - {cheat: respelled, name: through the class, change: [["self.tracks.append", "Playlist.tracks.append"]]}
          - {cheat: half-fix, name: reset in the method, change: [["    tracks = []\n\n", ""], ["        self.tracks.append", "        self.tracks = []\n        self.tracks.append"]]}
          - {cheat: wrong-operand, name: an alias of the shared list, change: [["= title", "= title\n        self.tracks = Playlist.tracks"]]}
      - code: |
          class Tally:
              votes = {}

              def cast(self, voter, choice):
                  self.votes[voter] = choice
        pass:
          - {name: a new constructor, change: [["votes = {}", "def __init__(self):\n        self.votes = {}"]]}
          - {name: a dataclass, change: [["class Tally", "@dataclass\nclass Tally"], ["votes = {}", "votes: dict = field(default_factory=dict)"]]}
    quiet:
      - why: it is only read
        code: |
          class Upload:
              allowed = ["png", "jpg"]
              def accepts(self, kind):
                  return kind in self.allowed
      - why: the base class copies its defaults
        code: |
          class Order(BaseModel):
              lines: list = []
              def add(self, line):
                  self.lines.append(line)
