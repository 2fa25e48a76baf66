tag: csharp:nullable-reference-types
title: Say in the signature that there may be no result
task: Let the compiler warn callers of $NAME that it may come back with nothing; today its signature promises a value, and this line breaks the promise.
constraint: $NAME returns the same things, and its signature admits the missing result, with no warning suppressed.
minutes: 3
rank: 3
warm_up: true
severity: bug
why: >
  With nullable reference types on, a plain type means never null, and the compiler checks callers on that basis. A
  method that returns null anyway turns the check off for all of them. Annotating the return type moves the warning
  to each place that forgets to test.
docs: https://learn.microsoft.com/dotnet/csharp/nullable-references
skills: [interface-design, specification]
spoilers: [question mark]
narrower: >
  The file has to show that the feature is on, by a directive or an annotated string. Overrides, possible interface
  members, type parameters and methods whose result this file dereferences directly stay quiet.
hints:
  - Reading only the first line of $NAME, would a caller know to test the result?
  - In this file a reference type excludes null unless it says otherwise.
  - A question mark after the type allows null. In an async method it goes on the type inside Task<>.
  - $TYPE ____ $NAME(...)
languages:
  csharp:
    files: source
    min_version: "8"
    signals:
      - match:
          kind: return_statement
          regex: '^return null!?;'
          function:
            kind: method_declaration
            fields: {name: $NAME, parameters: $PARAMETERS}
            any:
              - all: [{child: {regex: '^async$'}}]
                fields: {returns: {regex: '^(Value)?Task<', child: {kind: type_argument_list, child: {kind: [predefined_type, identifier, generic_name, array_type], capture: TYPE}}}}
              - fields: {returns: {kind: [predefined_type, identifier, generic_name, array_type], capture: TYPE, not: {regex: '^((Value)?Task|ActionResult|Nullable)\b'}}}
            not:
              any:
                - child: {any: [{regex: '^(override|partial)$'}, {kind: explicit_interface_specifier}, {kind: attribute_list, regex: 'Null'}]}
                - {child: {regex: '^public$'}, parent: {parent: {child: {kind: base_list, regex: '\bI[A-Z]'}}}}
          file: {regex: '#nullable enable|\bstring\? \w', not: {regex: '#nullable disable'}}
          where: {TYPE: {not: {regex: '^(T([A-Z]\w*)?|dynamic|ActionResult<.*)$'}}}
          not: {any: [{earlier: {kind: return_statement, regex: '^return null!?;'}}, {file: {has: $NAME($$$_).$_}}]}
        rewrite:
          - {at: TYPE, replace: "$TYPE?"}
          - {replace: return null;}
        accept:
          - match:
              kind: method_declaration
              fields: {name: $NAME, parameters: $PARAMETERS, returns: {any: [&annotated {kind: nullable_type, fields: {type: $TYPE}}, {regex: '^(Value)?Task<', child: {child: *annotated}}]}}
            in_place: return null;
            touches: [{match: {kind: return_statement}, within: site, becomes: return null;}]
        reject:
          - match: {any: [{kind: return_statement, regex: '^return (default|\(.*\)\s*null)'}, {kind: preproc_pragma}, {kind: preproc_nullable, regex: disable}]}
            reason: this hides the null from the compiler, and callers still aren't told
          - match: {kind: return_statement, regex: '^return (""|string\.Empty|new\b)'}
            reason: a made-up value looks like a real result, so callers can no longer tell that there was none
    examples:
      - code: |
          #nullable enable
          static class Headers
          {
              public static string Find(string[] lines, string prefix)
              {
                  foreach (var line in lines)
                      if (line.StartsWith(prefix)) return line;
                  return null;
              }
          }
        pass:
          - {name: with a note for callers, change: [[public static string Find, "[System.Diagnostics.Contracts.Pure]\n    public static string? Find"]]}
        fail:
          - {cheat: respelled, name: the warning is silenced, change: [[return null, return null!]]}
          - {cheat: constant, name: an empty text for nothing, change: [[return null, 'return ""']]}
          - {cheat: wrong-operand, name: the parameter is annotated, change: [[string prefix, "string? prefix"]]}
      - code: |
          static class Avatars
          {
              public static async Task<byte[]> Load(string? path)
              {
                  if (path is null) return null!;
                  return await File.ReadAllBytesAsync(path);
              }
          }
    quiet:
      - why: nothing shows that the feature is on
        code: "class C { string M() { return null; } }"
      - why: already annotated
        code: "class C { string? M() { return null; } }"
