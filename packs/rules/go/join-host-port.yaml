tag: go:join-host-port
title: Build an address that IPv6 survives
task: Make this address valid for every $HOST; today one such as ::1 gives text that can't be dialled.
constraint: The host and the port are joined by code that knows when brackets are needed, and the rest of the text is the same.
minutes: 5
rank: 5
severity: bug
why: >
  An IPv6 address holds colons itself, so beside a port it must stand in brackets: [::1]:8080. Plain formatting works
  for names and IPv4, passes every test on those, and fails with "too many colons in address" on an IPv6 network.
docs: https://pkg.go.dev/net#JoinHostPort
skills: [failure-modes]
spoilers: [JoinHostPort]
narrower: >
  The two values must be named like a host and a port, and the result be a URL, be dialled or be named like an address.
  A fixed host, a key or a label, and tests stay quiet.
hints:
  - If $HOST is 2001:db8::1, which colon of the result comes before the port?
  - Some hosts need brackets and others mustn't have them. The package that parses addresses can also write them.
  - net.JoinHostPort takes two strings; strconv.Itoa makes one of a number.
  - net.____($HOST, ____)
languages:
  go:
    files: source
    signals:
      - match:
          any:
            - pattern: fmt.Sprintf($FORMAT, $HOST, $PORT)
              where: {FORMAT: {regex: '^"%[sv]:%[dsv]"$'}}
            - $HOST + ":" + $PORT
          all:
            # The text is used as an address, not as a key or a label.
            - inside:
                stop: {role: block}
                any:
                  - {role: call, fields: {function: {regex: 'Dial|Listen|Connect|Resolve|NewClient|SendMail|\.(Run|Start)$'}}}
                  - {kind: [keyed_element, short_var_declaration, assignment_statement, var_spec], regex: '^[\w.]*(?i:addr|address|host|hostport|endpoint|target|server|url)\s*(:|=)'}
                  - {kind: return_statement, function: {fields: {name: {regex: '(?i)addr|hostport|endpoint'}}}}
            - &operands
              where:
                HOST: {kind: [identifier, selector_expression, call_expression], regex: '(?i)(host(name)?|addr(ess)?|server)(\(\))?$|(^|\.)(ip|IP)(\.String\(\))?$'}
                PORT: {kind: [identifier, selector_expression, call_expression], regex: '(^|[.(_])port|Port|PORT'}
              not: {function: {regex: '"\[|''\[|JoinHostPort'}}
        rewrite_if: &plain_host
          any: [{where: {HOST: {type: '^string$'}}}, {kind: binary_expression, where: {HOST: {not: {type: '.'}}}}, {where: {HOST: {regex: '(?i)host(name)?$', not: {type: '.'}}}}]
          not: {function: {has: {kind: identifier, regex: '^net$', declared: $_}}}
        rewrite:
          - {if: &text {any: [{kind: binary_expression}, {where: {PORT: {type: '^string$'}}}]}, replace: "net.JoinHostPort($HOST, $PORT)"}
          - {if: &number {kind: call_expression, where: {PORT: {type: '^int$'}}}, replace: "net.JoinHostPort($HOST, strconv.Itoa($PORT))"}
          - {if: &other {not: {any: [*text, *number]}}, replace: "net.JoinHostPort($HOST, fmt.Sprint($PORT))"}
        accept:
          - match: &joined
              pattern: net.JoinHostPort($H, $P)
              where:
                H: {any: [$HOST, $HOST.String()]}
                P:
                  any:
                    - $PORT
                    - {role: call, regex: '^(strconv\.|fmt\.Sprint)', has: $PORT}
                    - {kind: identifier, declared: {regex: '(strconv\.|fmt\.Sprint)', has: $PORT}}
        reject: &by_hand
          - match: {role: string, regex: '\[%[sv]\]:|^"\]:"$'}
            reason: brackets belong only around an IPv6 address, not around a name
          - match: {any: ['fmt.Sprint($HOST, ":", $_)', '$HOST + fmt.Sprintf($_, $PORT)', "strings.Join([]string{$HOST, $_}, $_)"]}
            reason: this still puts a bare colon after $HOST
      - match:
          pattern: fmt.Sprintf($FORMAT, $HOST, $PORT, $$$REST)
          where: {FORMAT: {regex: '^(?P<SCHEME>"(https?|wss?|tcp|grpc|redis)://)%[sv]:%[dsv](?P<PATH>(/.*|%s.*)?")$'}}
          all: [*operands]
        let: {URL: {from: FORMAT, replace: '://%.:%.', with: "://%s"}}
        rewrite_if: *plain_host
        rewrite:
          - {if: *text, replace: "fmt.Sprintf($URL, net.JoinHostPort($HOST, $PORT), $$$REST)"}
          - {if: *number, replace: "fmt.Sprintf($URL, net.JoinHostPort($HOST, strconv.Itoa($PORT)), $$$REST)"}
          - {if: *other, replace: "fmt.Sprintf($URL, net.JoinHostPort($HOST, fmt.Sprint($PORT)), $$$REST)"}
        accept:
          - match: {pattern: "fmt.Sprintf($URL, $ADDRESS, $$$REST)", where: {ADDRESS: {any: [*joined, {declared: {has: *joined}}]}}}
          - match: {kind: binary_expression, regex: '^(?P<SCHEME>"\w+://)"', has: *joined, not: {parent: {kind: binary_expression}}, where: {REST: {items: {max: 0}}}}
        reject: *by_hand
    examples:
      - code: |
          package probe

          import (
          	"fmt"
          	"net"
          )

          func connect(host, proxy string, port int) (net.Conn, error) {
          	return net.Dial("tcp", fmt.Sprintf("%s:%d", host, port))
          }
        pass:
          - name: in steps
            change: [['fmt.Sprintf("%s:%d", host, port)', address], ["\treturn", "\tservice := strconv.Itoa(port)\n\taddress := net.JoinHostPort(host, service)\n\treturn"]]
        fail:
          - {cheat: respelled, name: by concatenation, change: [['fmt.Sprintf("%s:%d", host, port)', 'host + ":" + strconv.Itoa(port)']]}
          - {cheat: half-fix, name: always in brackets, change: [["%s:", "[%s]:"]]}
          - {cheat: wrong-operand, name: another host, change: [['fmt.Sprintf("%s:%d", host, port)', "net.JoinHostPort(proxy, strconv.Itoa(port))"]]}
          - {cheat: wrong-operand, name: the port as a character, change: [['fmt.Sprintf("%s:%d", host, port)', "net.JoinHostPort(host, string(rune(port)))"]]}
      - code: |
          package probe

          import "fmt"

          func healthURL(host string, port uint16) string {
          	return fmt.Sprintf("http://%s:%d/health", host, port)
          }
        pass:
          - name: by concatenation
            change: [['fmt.Sprintf("http://%s:%d/health", host, port)', '"http://" + net.JoinHostPort(host, strconv.Itoa(int(port))) + "/health"']]
    quiet:
      - why: a position in a file
        code: |
          package p
          func where(file string, line int) string { return fmt.Sprintf("%s:%d", file, line) }
      - why: the host is fixed
        code: |
          package p
          func local(port int) string { return fmt.Sprintf("localhost:%d", port) }
