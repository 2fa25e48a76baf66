tag: js:mutate-arguments
title: Leave the caller's data as it was
task: Produce this result without changing $ARG; today the caller's own value is altered as a side effect.
constraint: The result is the same, and the value that was passed in is untouched.
minutes: 5
rank: 7
severity: bug
why: >
  Arrays and objects are passed by reference. sort, reverse and Object.assign change their target and also return it,
  so they look like calculations. The caller's list is reordered behind its back, or shared defaults keep one call's settings.
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array#copying_methods_and_mutating_methods
skills: [state-reasoning, interface-design]
spoilers: [toSorted, spread, slice]
narrower: Only a change whose result is used as if it were a new value is reported. A change that isn't handed back may be the function's purpose.
hints:
  - What does the caller find in $ARG after this function has returned?
  - This call works in place, and what it returns is the very same object. Give it one that belongs to this function.
  - Spread syntax makes a shallow copy of an array or object; toSorted and toReversed copy by themselves.
  - "[____$ARG].sort(…)   or   { ____$ARG, ____ }"
languages:
  js:
    signals:
      - match:
          pattern: $ARG.$METHOD($$$ARGS)
          where:
            METHOD: {regex: '^(sort|reverse)$'}
            ARGS: {not: {regex: '^[{"''`]'}}
            ARG: &parameter
              kind: identifier
              declared: {kind: [formal_parameters, required_parameter], parent: {any: [&owner {any: [{role: function}, {role: closure, parent: {kind: variable_declarator}}]}, {kind: formal_parameters, parent: *owner}]}}
              not: {any: [{declared: {has: {kind: rest_pattern}}}, {function: {has: $ARG = $_}}, {regex: '(?i)query|cursor'}]}
          # Numbers in text order are the first thing to mend.
          all: [{not: {pattern: $ARG.sort(), where: {ARG: {type: number}}}}]
          not: &as_statement {any: [{parent: {kind: expression_statement}}, {function: {fields: {name: {regex: '(?i)inplace|mutate'}}}}]}
        rewrite: [{replace: "$ARG.slice().$METHOD($$$ARGS)"}]
        accept:
          - match:
              any:
                - "[...$ARG].$METHOD($$$ARGS)"
                - $ARG.slice().$METHOD($$$ARGS)
                - Array.from($ARG).$METHOD($$$ARGS)
                - {pattern: $ARG.toSorted($$$ARGS), where: {METHOD: {regex: sort}}}
                - {pattern: $ARG.toReversed(), where: {METHOD: {regex: reverse}}}
        reject:
          - match: &alias {kind: variable_declarator, fields: {value: {kind: identifier, regex: '^(?P<ARG>.+)$'}}}
            reason: a second name for $ARG isn't a copy of it
          - match: {any: [$ARG.toSorted($$$OTHER), "[...$ARG].sort($$$OTHER)"], not: {any: [$_.toSorted($$$ARGS), $_.sort($$$ARGS)]}}
            reason: the copy is put in another order than before
      - match:
          pattern: Object.assign($ARG, $EXTRA)
          where: {ARG: {all: [*parameter], regex: '(?i)default|base|options|opts|config|settings|state'}, EXTRA: {not: {kind: spread_element}}}
          not: *as_statement
        rewrite: [{replace: "Object.assign({}, $ARG, $EXTRA)"}]
        accept:
          - match: {any: ["Object.assign({}, $ARG, $EXTRA)", "Object.assign({ ...$ARG }, $EXTRA)", {pattern: {context: "x = { ...$ARG, ...$EXTRA }", select: object}}]}
          - match: {pattern: {context: "x = { ...$ARG, $$$FIELDS }", select: object}, where: {EXTRA: {pattern: {context: "x = { $$$FIELDS }", select: object}}}}
        reject:
          - {match: *alias, reason: a second name for $ARG isn't a copy of it}
          - {match: {pattern: {context: "x = { ...$EXTRA, ...$ARG }", select: object}}, reason: "the later value wins, so $ARG now overrides $EXTRA"}
      - match:
          pattern: $ARG.push($EXTRA); return $ARG;
          all:
            - &whole_function
              parent: {items: {max: 2}, parent: {role: [function, closure]}}
              where: {ARG: {all: [*parameter], not: {regex: '(?i)^(acc|memo|out|result|target)'}}}
        rewrite: [{replace: "return [...$ARG, $EXTRA];"}]
        accept:
          - match: {any: ["return [...$ARG, $EXTRA];", "return $ARG.concat($EXTRA);", "return $ARG.concat([$EXTRA]);"]}
          - match: {pattern: $COPY.push($EXTRA); return $COPY;, where: {COPY: {declared: {fields: {value: {any: ["[...$ARG]", $ARG.slice(), Array.from($ARG)]}}}}}}
        reject:
          - {match: *alias, reason: a second name for $ARG isn't a copy of it}
      - match:
          pattern: $ARG.$KEY = $EXTRA; return $ARG;
          all: [*whole_function]
          # A spread would lose the prototype of an error, a node or a request.
          not: {where: {ARG: {regex: '(?i)^(e|el|fn|req|res|ctx)$|err|element|node|request|response'}}}
        accept:
          - match: {any: ["return { ...$ARG, $KEY: $EXTRA };", "return Object.assign({}, $ARG, { $KEY: $EXTRA });"]}
          - match: {pattern: "return { ...$ARG, $EXTRA };", where: {KEY: {regex: '^(?P<EXTRA>.+)$'}}}
          - match: {pattern: $COPY.$KEY = $EXTRA; return $COPY;, where: {COPY: {declared: {fields: {value: {any: [{kind: object, items: {max: 1}, child: {kind: spread_element, child: $ARG}}, structuredClone($ARG)]}}}}}}
        reject:
          - {match: *alias, reason: a second name for $ARG isn't a copy of it}
    examples:
      - code: |
          function topThree(players) {
            const ranked = players.sort((a, b) => b.points - a.points);
            return ranked.slice(0, 3);
          }
        pass:
          - {name: the copying method, change: [[players.sort, players.toSorted]]}
          - {name: spread, change: [[players.sort, "[...players].sort"]]}
          - {name: a named copy, change: [["const ranked = players.sort", "const copy = [...players];\n  const ranked = copy.sort"]]}
        fail:
          - {cheat: respelled, name: an alias, change: [["const ranked = players.sort", "const copy = players;\n  const ranked = copy.sort"]]}
          - {cheat: half-fix, name: copied too late, change: [["a.points);", "a.points).slice();"]]}
          - {cheat: inverted, name: the order is turned, change: [["players.sort((a, b)", "players.toSorted((b, a)"]]}
      - file: example.ts
        code: |
          interface Style { width: number; colour: string }

          export function penStyle(defaults: Style, chosen: Partial<Style>): Style {
            return Object.assign(defaults, chosen);
          }
        pass:
          - {name: spread, change: [["Object.assign(defaults, chosen)", "{ ...defaults, ...chosen }"]]}
        fail:
          - {cheat: wrong-operand, name: the defaults win, change: [["Object.assign(defaults, chosen)", "{ ...chosen, ...defaults }"]]}
      - code: |
          function withTrack(playlist, track) {
            playlist.push(track);
            return playlist;
          }
        pass:
          - {name: pushed onto a copy, change: [["playlist.push", "const longer = [...playlist];\n  longer.push"], [return playlist, return longer]]}
      - code: |
          function renamed(folder, title) {
            folder.title = title;
            return folder;
          }
        pass:
          - {name: a new object, change: [["folder.title = title;\n  return folder;", "return { ...folder, title };"]]}
          - {name: with the key written out, change: [["folder.title = title;\n  return folder;", "return { ...folder, title: title };"]]}
    quiet:
      - why: nothing is returned, so the change is the point
        code: |
          function enqueue(queue, job) { queue.push(job); }
      - why: filter has already made a new array
        code: |
          function late(jobs) { return jobs.filter((job) => job.late).sort(byAge); }
      - why: a rest parameter is the function's own array
        code: |
          function pipeline(...steps) { return steps.reverse(); }
