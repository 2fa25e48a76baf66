# Twenty patterns of the kinds that the Go rules start from, for BenchmarkScan.
{id: like-1, language: go, rule: {pattern: {context: 'func f() { $M.Unlock() }', selector: call_expression}}}
---
{id: like-2, language: go, rule: {pattern: {context: 'func f() { $E == io.$S }', selector: binary_expression}}}
---
{id: like-3, language: go, rule: {pattern: {context: 'func f() { fmt.Errorf($F, $$$A) }', selector: call_expression}}}
---
{id: like-4, language: go, rule: {pattern: {context: 'func f() { for $I := 0; $I < $N; $I++ { $$$B } }', selector: for_statement}}}
---
{id: like-5, language: go, rule: {pattern: {context: 'func f() { strings.Index($S, $T) }', selector: call_expression}}}
---
{id: like-6, language: go, rule: {pattern: {context: 'func f() { strings.Replace($S, $A, $B, -1) }', selector: call_expression}}}
---
{id: like-7, language: go, rule: {pattern: {context: 'func f() { time.Now().Sub($T) }', selector: call_expression}}}
---
{id: like-8, language: go, rule: {pattern: {context: 'func f() { $S += $X }', selector: assignment_statement}}}
---
{id: like-9, language: go, rule: {pattern: {context: 'func f() { append($S, $S) }', selector: call_expression}}}
---
{id: like-10, language: go, rule: {pattern: {context: 'func f() { defer $F($$$A) }', selector: defer_statement}}}
---
{id: like-11, language: go, rule: {pattern: {context: 'func f() { go func() { $$$B }() }', selector: go_statement}}}
---
{id: like-12, language: go, rule: {pattern: {context: 'func f() { context.WithCancel($C) }', selector: call_expression}}}
---
{id: like-13, language: go, rule: {pattern: {context: 'func f() { sort.Slice($S, $F) }', selector: call_expression}}}
---
{id: like-14, language: go, rule: {pattern: {context: 'func f() { if $C { return true } }', selector: if_statement}}}
---
{id: like-15, language: go, rule: {pattern: {context: 'func f() { strings.HasPrefix($S, $P) }', selector: call_expression}}}
---
{id: like-16, language: go, rule: {pattern: {context: 'func f() { ioutil.$F($$$A) }', selector: call_expression}}}
---
{id: like-17, language: go, rule: {pattern: {context: 'func f() { $X.($T) }', selector: type_assertion_expression}}}
---
{id: like-18, language: go, rule: {pattern: {context: 'func f() { time.After($D) }', selector: call_expression}}}
---
{id: like-19, language: go, rule: {pattern: {context: 'func f() { regexp.MustCompile($P) }', selector: call_expression}}}
---
{id: like-20, language: go, rule: {pattern: {context: 'func f() { len($S) >= 0 }', selector: binary_expression}}}
