tag: general:long-parameters
title: Group parameters that travel together
task: Make this function hard to call wrongly; today it takes $DETAIL parameters, and two swapped by mistake may well go unnoticed.
constraint: It takes six parameters at most, and its body does the same work.
minutes: 12
rank: 4
severity: style
why: >
  At the call, a long list of values says nothing about which is which. Values that always come together are usually one
  concept that lacks a name, and naming it shortens every function that they pass through.
docs: https://refactoring.com/catalog/introduceParameterObject.html
skills: [interface-design, data-modeling]
spoilers: struct
hints:
  - Which of these values would never be passed without the others?
  - Values that travel together are one thing. Name it, and pass that.
  - Introduce a parameter object, such as a struct, a record or a data class.
  - |
    type ____ { the values that belong together }
    f(____, the rest)
languages:
  any:
    signals: [{check: long-parameters}]
    examples:
      - file: example.go
        code: |
          package mail

          import "fmt"

          func label(name, street, city, postcode, country string, grams int, tracked bool) string {
          	return fmt.Sprintf("%s\n%s\n%s %s\n%s\n%dg %t", name, street, postcode, city, country, grams, tracked)
          }
        pass:
          - name: an address
            change:
              - ["func label(name, street, city, postcode, country string,", "type address struct{ street, city, postcode, country string }\n\nfunc label(name string, to address,"]
              - ["name, street, postcode, city, country,", "name, to.street, to.postcode, to.city, to.country,"]
          - name: a parcel
            change:
              - ["grams int, tracked bool", "p parcel"]
              - ["grams, tracked)\n}", "p.grams, p.tracked)\n}\n\ntype parcel struct {\n\tgrams   int\n\ttracked bool\n}"]
        fail:
          - {cheat: constant, name: a parameter replaced by a constant, change: [[", tracked bool", ""], ["grams, tracked)", "grams, true)"]]}
    quiet:
      - why: results and the receiver aren't parameters
        file: example.go
        code: |
          package p
          func (g *grid) clip(x, y, w, h, pad int) (left, top, right, bottom int) { return }
      - why: self isn't passed
        file: example.py
        code: |
          class Grid:
              def fill(self, x, y, w, h, colour, alpha):
                  pass
