tag: go:defer-unlock
title: Tie the unlock to the function's exit
task: Make sure that $MU is released on every way out of this function; today each exit has to remember it, and a panic can't.
constraint: One release, registered right after the lock is taken, covers every path, and the guarded work is the same.
minutes: 6
rank: 8
severity: bug
why: >
  An Unlock written by hand has to be repeated before every return, and none of them runs on a panic, so the next
  caller blocks for ever. A deferred Unlock runs on every exit, and stands where the reader sees the Lock.
docs: https://go.dev/doc/effective_go#defer
skills: [concurrency, failure-modes]
spoilers: defer
narrower: A lock that is released early, before more work, stays quiet, as does one held over a few lines that can't panic or return.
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
            # The lock is held to the end, over something that can leave early.
            - followed_by:
                pattern: $MU.$UNLOCK()
                any:
                  - not: {next: $_}
                  - next: &plain {kind: return_statement, not: {has: {any: [{role: call}, {kind: unary_expression, regex: '^<-'}]}}}
            - followed_by:
                has: {any: [{kind: return_statement}, {role: call, not: {regex: '^(len|cap|append|delete|make|new|min|max|copy|u?int\d*|float\d*|string|time\.Now)\('}}], stop: {role: closure}}
                not: {has: $MU.$UNLOCK(), items: {max: 1}}
          not:
            any:
              - function: {has: {any: [$MU.Lock(), $MU.RLock()], times: {min: 2}}}
              - function: {has: {kind: [defer_statement, goto_statement]}}
              - function: {has: {role: closure, has: $MU.$UNLOCK()}}
              - earlier: $MU.$UNLOCK()
              - later: {pattern: $MU.$UNLOCK(), not: {any: [{next: *plain}, {not: {next: $_}, parent: {parent: {parent: {role: [function, closure]}}}}]}}
        rewrite:
          - after: defer $MU.$UNLOCK()
          - {each: $MU.$UNLOCK(), replace: ""}
        accept:
          - match:
              kind: defer_statement
              any: [defer $MU.$UNLOCK(), "defer func() { $MU.$UNLOCK() }()"]
              previous: {any: [$MU.Lock(), $MU.RLock()]}
              not: {function: {has: {pattern: $MU.$UNLOCK(), times: {min: 2}}}}
        touches:
          - match: $MU.$UNLOCK()
        reject:
          - match: {pattern: defer $MU.$UNLOCK(), function: {has: {pattern: $MU.$UNLOCK(), times: {min: 2}}}}
            reason: $MU is now released twice on one path, which is a fatal error
          - match: {pattern: defer $MU.$UNLOCK(), not: {previous: {any: [$MU.Lock(), $MU.RLock()]}}}
            reason: the release is registered too late to cover all the work under the lock
          - match: {role: [function, closure], has: {any: [$MU.Lock(), $MU.RLock()]}, not: {has: {pattern: defer $_, has: $MU.$UNLOCK()}}, all: [{not: {has: {kind: expression_statement, child: $MU.$UNLOCK()}}}]}
            reason: $MU is never released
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
    quiet:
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
