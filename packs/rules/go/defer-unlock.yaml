tag: go:defer-unlock
title: Tie the unlock to the function's exit
task: Make sure that $MU is released on every way out of this function; today each exit has to remember it, and a panic can't.
constraint: Every path releases the lock exactly once, by one release registered at the start where it is held to the end, and the guarded work is the same.
minutes: 6
rank: 8
severity: bug
why: >
  An Unlock written by hand has to be repeated before every return, and none of them runs on a panic, so the next
  caller blocks for ever. A deferred Unlock runs on every exit, and stands where the reader sees the Lock.
docs: https://go.dev/doc/effective_go#defer
skills: [concurrency, failure-modes]
spoilers: defer
narrower: A lock that every path releases early, before more work, stays quiet, as does one held over a few assignments that can't panic or return.
hints:
  - If the code under the lock panics, or someone adds one more early return, who releases $MU?
  - Go can schedule a call now that runs whenever the function ends, however it ends.
  - A defer statement, placed directly after the Lock, replaces every other Unlock.
  - |
    $MU.Lock()
    ____ $MU.____()
languages:
  go:
    files: source
    signals:
      - match:
          all:
            - any:
                - {pattern: $MU.Lock(), function: {has: {kind: field_identifier, regex: '^Unlock$', capture: UNLOCK}}}
                - {pattern: $MU.RLock(), function: {has: {kind: field_identifier, regex: '^RUnlock$', capture: UNLOCK}}}
            - parent: {kind: expression_statement, parent: {kind: block, parent: {role: [function, closure]}}}
            - any:
                # The lock is held to the end, over something that can leave early.
                - all:
                    - followed_by:
                        pattern: $MU.$UNLOCK()
                        any:
                          - not: {next: $_}
                          - next: &plain {kind: return_statement, not: {has: {any: [{role: call, not: {regex: '^(len|fmt\.Errorf|errors\.New)\('}}, {kind: unary_expression, regex: '^<-'}]}}}
                    - followed_by:
                        stop: $MU.$UNLOCK()
                        has:
                          stop: {role: closure}
                          any:
                            - kind: [return_statement, index_expression]
                            - {role: call, not: {regex: '^(len|cap|append|delete|make|new|min|max|copy|u?int\d*|float\d*|string|time\.Now)\('}}
                        not: {has: $MU.$UNLOCK(), items: {max: 1}}
                # The whole function runs under the lock, but for handing back its result.
                - not: {previous: $_}
                  followed_by: {pattern: $MU.$UNLOCK(), next: {all: [*plain], has: {kind: identifier}}}
                # Every branch ends in a release and a return of its own.
                - not: {followed_by: $MU.$UNLOCK()}
                  later: {pattern: $MU.$UNLOCK(), next: *plain}
                  function: {not: {fields: {name: {regex: '(?i)lock|acquire|begin|start|grab|hold|enter'}}}, fields: {body: {not: {regex: '(?i)//.*\b(caller|held|holding|hands?)\b'}}}}
                  all: [{not: {later: {pattern: $MU.$UNLOCK, not: {parent: {role: call}}}}}]
          not:
            any:
              - function: {has: {any: [$MU.Lock(), $MU.RLock()], times: {min: 2}}}
              - function: {has: {kind: [defer_statement, goto_statement]}}
              - function: {has: {role: closure, has: $MU.$UNLOCK()}}
              - function: {regex: '(?is)//[^\n]*\bdefer\b.*(performance|overhead|inlin)|//[^\n]*(avoid|cost of|overhead of)[^\n]*\bdefer'}
              - earlier: $MU.$UNLOCK()
              - later: {pattern: $MU.$UNLOCK(), not: {any: [{next: *plain}, {not: {next: $_}, parent: {parent: {parent: {role: [function, closure]}}}}]}}
        rewrite:
          - after: defer $MU.$UNLOCK()
          - {each: $MU.$UNLOCK(), replace: ""}
        accept:
          - match: &deferred
              kind: defer_statement
              any: [defer $MU.$UNLOCK(), "defer func() { $MU.$UNLOCK() }()"]
              previous: {any: [$MU.Lock(), $MU.RLock()]}
              not: {function: {has: {pattern: $MU.$UNLOCK(), times: {min: 2}}}}
        touches:
          - match: $MU.$UNLOCK()
          # With the release deferred, a saved value can be returned directly.
          - match: {pattern: $KEPT := $_, next: {pattern: $MU.$UNLOCK(), next: return $KEPT}}
          - match: {pattern: return $KEPT, previous: {pattern: $MU.$UNLOCK(), previous: $KEPT := $VALUE}}
            becomes: {any: [{pattern: return $KEPT, preceded_by: $KEPT := $VALUE}, return $VALUE]}
        reject: &unbalanced
          - match: {pattern: defer $MU.$UNLOCK(), function: {has: {pattern: $MU.$UNLOCK(), times: {min: 2}}}}
            reason: $MU is now released twice on one path, which is a fatal error
          - match: {pattern: defer $MU.$UNLOCK(), not: {previous: {any: [$MU.Lock(), $MU.RLock()]}}}
            reason: the release is registered too late to cover all the work under the lock
          - match: {role: [function, closure], has: {any: [$MU.Lock(), $MU.RLock()]}, not: {has: {pattern: defer $_, has: $MU.$UNLOCK()}}, all: [{not: {has: {kind: expression_statement, child: $MU.$UNLOCK()}}}]}
            reason: $MU is never released
      # The lock is let go before the end, but one return comes before that.
      - match:
          kind: return_statement
          all:
            - inside:
                kind: if_statement
                stop: {role: [function, closure]}
                capture: BRANCH
                any:
                  - preceded_by: {pattern: $MU.Lock(), stop: &release {kind: expression_statement, regex: 'Unlock\(\)$'}}
                    followed_by: {pattern: $MU.$UNLOCK(), stop: $MU.Lock(), where: {UNLOCK: {regex: '^Unlock$'}}}
                  - preceded_by: {pattern: $MU.RLock(), stop: *release}
                    followed_by: {pattern: $MU.$UNLOCK(), stop: $MU.RLock(), where: {UNLOCK: {regex: '^RUnlock$'}}}
            - where:
                BRANCH:
                  followed_by: {pattern: $MU.$UNLOCK(), next: {not: *plain, kind: [return_statement, expression_statement, if_statement, for_statement, short_var_declaration, assignment_statement, go_statement, send_statement, select_statement]}}
                  not: {any: [{has: {kind: [identifier, field_identifier], regex: '(?i)unlock|release'}}, {regex: '(?i)//.*\b(caller|held|holding)\b'}]}
          not: {function: {any: [{has: {kind: defer_statement, regex: '(?i)unlock'}}, {fields: {name: {regex: '(?i)lock|acquire|begin|grab'}}}]}}
        rewrite: [{before: $MU.$UNLOCK()}]
        rewrite_if: {not: {has: {any: [{kind: index_expression}, {kind: selector_expression, not: {regex: '^(fmt|errors)\.'}}]}}}
        accept:
          - match: {kind: return_statement, previous: $MU.$UNLOCK()}
          - match: *deferred
            touches: [{match: $MU.$UNLOCK()}]
            deduct: 1
            reason: the lock is now also held over the work that used to run without it
        reject: *unbalanced
      # Nothing releases the lock, and nothing is called that could.
      - match:
          pattern: $MU.$LOCK()
          where: {LOCK: {regex: '^R?Lock$'}, MU: {regex: '(?i)(mu|mutex|mtx|lock)$'}}
          parent: {kind: expression_statement, parent: {parent: {role: function}}}
          next: $_
          function: {fields: {name: {not: {regex: '(?i)lock|acquire|begin|start|grab|hold|enter|before|pre[A-Z]|pause|stop|freeze'}}}, not: {regex: '(?i)unlock|release|//'}}
          not:
            any:
              - later: {role: call, not: {regex: '^(len|append|delete|make|fmt\.\w+|errors\.New)\('}}
              - later: {kind: [send_statement, select_statement]}
              - function: {previous: {regex: '(?i)^//.*(lock|held|holding)'}}
        let: {UNLOCK: {from: LOCK, replace: Lock, with: Unlock}}
        rewrite: [{after: defer $MU.$UNLOCK()}]
        accept:
          - match: *deferred
        reject: *unbalanced
    examples:
      - code: |
          package stock

          import (
          	"fmt"
          	"sync"
          )

          type Shelf struct {
          	mu, audit sync.Mutex
          	count     map[string]int
          }

          func (s *Shelf) Take(item string, n int) error {
          	s.mu.Lock()
          	if s.count[item] < n {
          		s.mu.Unlock()
          		return errShort
          	}
          	s.count[item] -= n
          	s.mu.Unlock()
          	return nil
          }

          var errShort = fmt.Errorf("not enough in stock")
        pass:
          - name: in a deferred closure
            change: [["\t\ts.mu.Unlock()\n", ""], ["\ts.mu.Unlock()\n", ""], ["s.mu.Lock()", "s.mu.Lock()\n\tdefer func() { s.mu.Unlock() }()"]]
        fail:
          - {cheat: half-fix, name: an old unlock is left, change: [["\t\ts.mu.Unlock()\n", ""], ["s.mu.Lock()", "s.mu.Lock()\n\tdefer s.mu.Unlock()"]]}
          - {cheat: wrong-operand, name: the other mutex, change: [["\t\ts.mu.Unlock()\n", ""], ["\ts.mu.Unlock()\n", ""], ["s.mu.Lock()", "s.mu.Lock()\n\tdefer s.audit.Unlock()"]]}
          - {cheat: respelled, name: deferred at the very end, change: [["\t\ts.mu.Unlock()\n", ""], ["\ts.mu.Unlock()\n", "\tdefer s.mu.Unlock()\n"]]}
          - {cheat: dropped, name: no locking at all, change: [["\t\ts.mu.Unlock()\n", ""], ["\ts.mu.Unlock()\n", ""], ["\ts.mu.Lock()\n", ""]]}
      - code: |
          package flags

          import "sync"

          type Set struct {
          	mu sync.RWMutex
          	on map[string]bool
          }

          func (s *Set) Enabled(name string) bool {
          	s.mu.RLock()
          	on := s.on[name]
          	s.mu.RUnlock()
          	return on
          }
        pass:
          - name: without the variable
            change: [["on := s.on[name]\n\ts.mu.RUnlock()\n\treturn on", "defer s.mu.RUnlock()\n\treturn s.on[name]"]]
      - code: |
          package seats

          import "sync"

          type Hall struct {
          	mu   sync.Mutex
          	free int
          }

          func (h *Hall) Book() bool {
          	h.mu.Lock()
          	if h.free == 0 {
          		h.mu.Unlock()
          		return false
          	}
          	h.free--
          	return true
          }
      - code: |
          package outbox

          import "sync"

          type Box struct {
          	mu      sync.Mutex
          	pending []string
          }

          func (b *Box) Drain(send func([]string) error) error {
          	b.mu.Lock()
          	if len(b.pending) == 0 {
          		return nil
          	}
          	batch := b.pending
          	b.pending = nil
          	b.mu.Unlock()
          	return send(batch)
          }
      - code: |
          package visits

          import "sync"

          type Log struct {
          	mu     sync.Mutex
          	byPage map[string]int
          }

          func (l *Log) Count(page string) int {
          	l.mu.Lock()
          	l.byPage[page]++
          	return l.byPage[page]
          }
    quiet:
      - why: one assignment can neither panic nor return
        code: |
          package p
          func (c *Client) Pause() {
          	c.mu.Lock()
          	c.paused = true
          	c.mu.Unlock()
          }
      - why: the lock is let go before the slow part
        code: |
          package p
          func (c *Client) Send() error {
          	c.mu.Lock()
          	conn := c.pick()
          	c.mu.Unlock()
          	return conn.Flush()
          }
      - why: already deferred
        code: |
          package p
          func (c *Client) Reset() {
          	c.mu.Lock()
          	defer c.mu.Unlock()
          	c.drop()
          }
