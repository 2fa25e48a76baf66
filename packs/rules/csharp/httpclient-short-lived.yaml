tag: csharp:httpclient-short-lived
title: Reuse HTTP connections across calls
task: Let repeated calls to $METHOD reuse their connections; today each one opens a pool of its own and leaves its socket waiting to close.
constraint: The same requests are sent, through a client that outlives the call or comes from a factory, and nothing shared is disposed.
minutes: 8
rank: 7
severity: bug
why: >
  Every new HttpClient owns a connection pool. One for each request pays for DNS, TCP and TLS every time, and each
  closed socket holds its port for minutes, so a busy process runs out of them. The client is thread-safe and meant to be shared.
docs: https://learn.microsoft.com/dotnet/fundamentals/networking/http/httpclient-guidelines
skills: [failure-modes, optimization]
spoilers: [static, IHttpClientFactory]
narrower: A client made in Main or a constructor stays quiet, as does one that is given a handler, configured with headers or a timeout, or handed to other code.
hints:
  - After a thousand calls to $METHOD in a minute, how many sockets has the process used?
  - The client is the pool, not the request. Its lifetime should be close to the application's.
  - Keep one in a static readonly field, or have an HttpClient or IHttpClientFactory injected through the constructor.
  - private ____ ____ HttpClient Http = ____;
languages:
  csharp:
    files: source
    signals:
      - match:
          kind: variable_declaration
          regex: '^((var|HttpClient) \w+ = new (System\.Net\.Http\.)?HttpClient\(\)|HttpClient \w+ = new\(\))$'
          child: {kind: variable_declarator, fields: {name: $CLIENT}}
          parent: {capture: STATEMENT, parent: {kind: block}}
          later: &request {kind: member_access_expression, fields: {expression: {refers_to: CLIENT}, name: {regex: 'Async\b', capture: VERB}}}
          function:
            kind: method_declaration
            fields: {name: {capture: METHOD, not: {regex: '^Main$'}}}
            parent: {kind: declaration_list, child: {regex: '\w', not: {any: [{kind: comment}, {previous: $_}]}, capture: TOP}}
          not:
            later:
              all: [&use {kind: identifier, refers_to: CLIENT, not: {any: [{field: name}]}}]
              not: {parent: {kind: member_access_expression, fields: {name: {regex: 'Async\b|^Dispose$'}}}}
        let: {SHARED: {fresh: SharedClient}}
        rewrite_if:
          where: {TOP: {not: {regex: '^#'}}}
          not: {function: {has: {kind: variable_declarator, fields: {name: $CLIENT}, times: {min: 2}}}}
          any:
            - parent: {kind: local_declaration_statement}
            - parent: {kind: using_statement, fields: {body: {pattern: "{ $$$BODY; }"}}, not: {any: [{next: $_}, {preceded_by: {has: {kind: block}}}]}}
        rewrite:
          - {at: TOP, before: "private static readonly HttpClient $SHARED = new HttpClient();\n\n"}
          - {if: {parent: {kind: local_declaration_statement}}, at: STATEMENT, replace: ""}
          - {if: {parent: {kind: using_statement}}, at: STATEMENT, replace: $$$BODY}
          - {each: $CLIENT.Dispose(), replace: ""}
          - {each: *use, replace: $SHARED}
        accept:
          - match:
              kind: method_declaration
              fields: {name: $METHOD}
              has:
                kind: member_access_expression
                fields: {name: $VERB, expression: {any: [{capture: HELD}, {declared: {regex: '= \w+$', has: {kind: identifier, not: {field: name}, capture: HELD}}}]}}
              parent:
                any:
                  - child: {kind: field_declaration, regex: '\bstatic\b.*\bHttpClient \w+ = new\b', has: {kind: variable_declarator, fields: {name: $HELD}}}
                  - all:
                      - child: {kind: field_declaration, regex: '\bHttpClient \w+;', has: {kind: variable_declarator, fields: {name: $HELD}}}
                      - child: {kind: constructor_declaration, has: {any: [$HELD = $GIVEN, this.$HELD = $GIVEN], where: {GIVEN: {kind: identifier, type: '^HttpClient$'}}}}
                    not: &static {child: {kind: method_declaration, fields: {name: $METHOD}, child: {regex: '^static$'}}}
                  - parent: {child: {kind: parameter_list, child: {regex: '^HttpClient ', fields: {name: $HELD}}}}
                    not: *static
            touches:
              - {match: {kind: [local_declaration_statement, using_statement], capture: STATEMENT}}
              - {match: {kind: object_creation_expression}, within: site, whole: true}
              - {match: {kind: class_declaration}, within: file}
              - {match: $CLIENT.Dispose()}
              - {match: {all: [*use], parent: {regex: 'Async\b'}}, becomes: {any: [$HELD, {kind: identifier, declared: {regex: '= (?P<HELD>\w+)$'}}]}}
          - match:
              kind: variable_declaration
              child: {kind: variable_declarator, fields: {name: $CLIENT}, child: {pattern: $FACTORY.CreateClient($$$_), where: {FACTORY: {type: '^IHttpClientFactory$'}}}}
            touches:
              - {match: {kind: [local_declaration_statement, using_statement], capture: STATEMENT}}
              - {match: {kind: object_creation_expression}, within: site, whole: true}
              - {match: {kind: class_declaration}, within: file}
        reject:
          - match: {any: [{kind: using_statement}, {kind: local_declaration_statement, regex: '^using'}], regex: '^using\s*\(?\s*(\w+ \w+ = )?(?P<NAME>\w+)\s*[;)]', file: {has: {kind: field_declaration, regex: 'HttpClient (?P<NAME>\w+)'}}}
            reason: disposing the shared client breaks every call after the first
          - match: {kind: [object_creation_expression], regex: '^new HttpClient', not: {any: [{inside: {kind: [field_declaration, constructor_declaration]}}, {parent: {kind: variable_declarator}, regex: '\(\)$'}]}}
            reason: this still makes a client for each call
          - match: {kind: field_declaration, regex: 'HttpClient \w+( = new\b|;)', has: {kind: variable_declarator, fields: {name: $FIELD}}, not: {any: [{regex: '\bstatic\b.*='}, {parent: {has: {any: [$FIELD = $_, this.$FIELD = $_]}}}]}}
            reason: the field has to be static and initialised, or injected, to outlive each instance of the class
    examples:
      - code: |
          class Tracking
          {
              public async Task<string> Status(string parcel)
              {
                  using var client = new HttpClient();
                  return await client.GetStringAsync("https://parcels.example/" + parcel);
              }
          }
        pass:
          - {name: a field of the same name, change: [["using var client = new HttpClient();", ""], [public async, "private static readonly HttpClient client = new();\n\n    public async"]]}
          - {name: injected, change: [["using var client = new HttpClient();", ""], [class Tracking, class Tracking(HttpClient http)], [client.Get, http.Get]]}
          - {name: a constructor, change: [["using var client = new HttpClient();", ""], [public async, "private readonly HttpClient _http;\n\n    public Tracking(HttpClient http) { _http = http; }\n\n    public async"], [client.Get, _http.Get]]}
          - {name: a factory, change: [[new HttpClient(), factory.CreateClient()], [class Tracking, class Tracking(IHttpClientFactory factory)]]}
        fail:
          - {cheat: respelled, name: a property that makes one each time, change: [["using var client = new HttpClient();", ""], [public async, "static HttpClient client => new HttpClient();\n\n    public async"]]}
          - {cheat: half-fix, name: the shared client is disposed, change: [[new HttpClient(), Http], [public async, "static readonly HttpClient Http = new();\n\n    public async"]]}
          - {cheat: dropped, name: only the disposal goes, change: [[using var, var]]}
      - code: |
          static class Alerts
          {
              public static async Task Send(string text)
              {
                  using (var client = new HttpClient())
                  {
                      var reply = await client.PostAsync("https://alerts.example/", new StringContent(text));
                      reply.EnsureSuccessStatusCode();
                  }
              }
          }
    quiet:
      - why: Main runs once
        code: "class C { static async Task Main() { using var c = new HttpClient(); await c.GetAsync(url); } }"
      - why: the caller keeps it
        code: "class C { HttpClient Make() { var c = new HttpClient(); return c; } }"
