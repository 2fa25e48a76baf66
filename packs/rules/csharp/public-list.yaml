tag: csharp:public-list
title: Keep a collection's changes inside its owner
task: Make this class the only code that can change what $NAME holds; today it has a method for that, and any caller can go round it.
constraint: Callers can still read the items through $NAME, its type offers no way to change them, and the class's own methods work as before.
minutes: 9
rank: 7
severity: style
why: >
  A missing setter protects the reference, not the contents. Whoever gets the List can Add or Clear, skipping the checks
  and bookkeeping in the owner's methods. A private list behind a read-only interface leaves one way in.
docs: https://learn.microsoft.com/dotnet/standard/design-guidelines/guidelines-for-collections
skills: [interface-design, invariant-reasoning]
spoilers: IReadOnly
narrower: >
  A list is reported only if its class has a public method that adds to it or removes from it, so plain data classes stay quiet.
  So do members with attributes, virtual ones, lists that the class replaces, and possible interface members.
hints:
  - What stops a caller from clearing $NAME, or adding an item that this class would have refused?
  - The class needs the changeable list, and its callers need only a view. Those can be two members with different types.
  - Keep the List in a private field, and expose it as IReadOnlyList<T>.
  - |
    private readonly List<$ITEM> ____ = new();
    public ____<$ITEM> $NAME => ____;
languages:
  csharp:
    files: source
    imports: {IReadOnlyList: using System.Collections.Generic;}
    signals:
      - match:
          kind: [property_declaration, method_declaration]
          regex: '^public List<(?P<ITEM>[^\n]+?)> \w+(\(\))?\s*(=>\s*(?:this\.)?\w+;|\{\s*(get\s*(\{\s*return \w+;\s*\}|=>\s*\w+;)|return \w+;)\s*\})$'
          fields: {name: $NAME}
          has: {kind: identifier, not: {field: name}, type: '^List<', capture: LIST, declared: {parent: {kind: field_declaration, not: {regex: '^public'}}}}
          parent: &owner
            child:
              kind: method_declaration
              regex: '^public'
              fields: {name: {regex: '^(Add|Remove|Register|Enrol|Insert|Delete)'}}
              has: {any: [$LIST.Add($_), $LIST.Remove($_)]}
            not: {parent: {child: {any: [{kind: base_list, regex: '\bI[A-Z]'}, {regex: '^partial$'}]}}}
        report: NAME
        accept:
          - match:
              kind: [property_declaration, method_declaration]
              regex: '^public (IReadOnly(List|Collection)|IEnumerable|ReadOnlyCollection)<(?P<ITEM>[^\n]+?)> \w+'
              fields: {name: $NAME}
              all: [{regex: '^[^{=]*(=>|\{\s*(get\s*(=>|\{\s*return)|return))\s*(this\.)?(?P<LIST>\w+)(\.(AsReadOnly|ToArray|ToList)\(\))?;'}]
              not: {has: {kind: accessor_declaration, regex: '\bset\b'}}
        touches: [{match: {kind: [property_declaration, method_declaration]}, within: site, whole: true}]
        reject:
          - &still_mutable
            match: {kind: [property_declaration, method_declaration, field_declaration], regex: '^public (readonly )?(IList|ICollection|Collection)<'}
            reason: this type has Add and Clear too
      - match:
          kind: [property_declaration, field_declaration]
          regex: '^public (readonly )?List<(?P<ITEM>[^\n]+?)> \w+\s*(\{\s*get;\s*((private )?set;\s*)?\}\s*)?=\s*(new( List<.*>)?\(\)|\[\]);$'
          any: [{fields: {name: $NAME}}, {has: {kind: variable_declarator, fields: {name: $NAME}}}]
          all: [{where: {NAME: {capture: LIST}}}]
          parent: {all: [*owner], capture: CLASS, not: {has: {any: [$NAME = $_, this.$NAME = $_]}}}
        accept:
          - match:
              kind: property_declaration
              regex: '^public (IReadOnly(List|Collection)|IEnumerable|ReadOnlyCollection)<(?P<ITEM>[^\n]+?)> \w+'
              fields: {name: $NAME}
              parent:
                child: {kind: field_declaration, regex: '^(private )?(readonly )?List<(?P<ITEM>[^\n]+?)> (?P<FIELD>\w+)\s*=\s*(new( List<.*>)?\(\)|\[\]);$'}
                not: &changes_view {has: {any: [$NAME.$CHANGE, this.$NAME.$CHANGE], where: {CHANGE: {regex: '^(Add|Remove|Insert|Clear|Sort|Find|Exists|ForEach|IndexOf)'}}}}
              has: {parent: {kind: [arrow_expression_clause, return_statement]}, regex: '^(?P<FIELD>\w+)(\.AsReadOnly\(\))?$'}
              not: {has: {kind: accessor_declaration, regex: '\bset\b'}}
        touches:
          - {match: {kind: [property_declaration, field_declaration]}, within: site, whole: true}
          - {match: {kind: identifier, refers_to: NAME, inside: {kind: [block, arrow_expression_clause]}}, within: CLASS, becomes: {kind: identifier, any: [{capture: FIELD}, {capture: NAME}]}}
          - {match: this.$NAME, within: CLASS, becomes: {any: [$FIELD, this.$FIELD, this.$NAME]}}
        reject:
          - *still_mutable
          - match: {kind: property_declaration, regex: '^public (IReadOnly|IEnumerable|ReadOnly)', fields: {name: $NAME}, parent: *changes_view}
            reason: the class's own methods can't change the items through the read-only view, so they need the list itself
          - match: {kind: field_declaration, regex: '^(public|internal|protected) (readonly )?List<', not: {has: $NAME}}
            reason: the list behind the view is still open to other code
    examples:
      - code: |
          public class Course
          {
              public List<string> Students { get; } = new List<string>();

              public void Enrol(string student)
              {
                  if (Students.Count >= 30) throw new InvalidOperationException("the course is full");
                  Students.Add(student);
              }
          }
        pass:
          - name: a read-only interface
            change: [&split ["public List<string> Students { get; } = new List<string>();", "private readonly List<string> _students = new();\n    public IReadOnlyList<string> Students => _students;"], [Students.Add, _students.Add], [Students.Count, _students.Count]]
          - {name: a wrapper, change: [*split, [=> _students, => _students.AsReadOnly()], [Students.Add, _students.Add]]}
        fail:
          - {cheat: respelled, name: a mutable interface, change: [[public List, public IList]]}
          - {cheat: half-fix, name: adds through the view, change: [*split]}
          - {cheat: wrong-operand, name: the list itself is public, change: [*split, [private readonly, public readonly], [Students.Add, _students.Add]]}
      - code: |
          public class Playlist
          {
              private readonly List<string> songs = new List<string>();

              public void AddSong(string title) { songs.Add(title.Trim()); }

              public List<string> GetSongs() { return songs; }
          }
        pass:
          - {name: a read-only interface, change: [[public List, public IReadOnlyList]]}
    quiet:
      - why: plain data has no rules to protect
        code: "public class Page { public List<string> Lines { get; set; } = new(); }"
      - why: callers get a copy
        code: "public class Box { List<int> xs = new(); public void Add(int x) { xs.Add(x); } public List<int> All() { return xs.ToList(); } }"
