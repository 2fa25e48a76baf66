format: sprint
minutes: 25
difficulty: 4
costs: {read: 1, search: 1, test: 3}
budget: 24
par: 16
tools:
  - name: misses
    about: lists this week's most common searches that found nothing, beside last week's counts
    cost: 2
    replies:
      - needed: true
        text: |
          empty searches            this week   last week
          3/8" air hose                   412           0
          2 in ball valve                 268           0
          1 1/2 inch waste trap           231           0
          halogen floodlight              190         204
          paint brush 4in                 177           0
          5/16in drill bit                150           0
          ½" hose                          96           0
          jubbilee clips                   41          38

          For comparison, these still find products:
          2" ball valve, 0.5 inch hose, 1/2 bsp elbow, ball valve in brass, 3/4 hp motor
  - name: indexed
    args: WORDS
    about: shows the terms that the live index holds for products like the one that you name
    cost: 3
    replies:
      - when: '(?i)halog|flood'
        text: No product has that in its title. The range was withdrawn two years ago.
      - when: '(?i)jub+il|clip'
        text: |
          SKU    title                        terms
          K-020  Hose clip, stainless, 20 mm  hose clip stainless 20mm

          No title has a brand name in it.
      - when: '(?i)\d\s*/\s*\d|[¼½¾⅜"”]|\d\s*in|inch|imperial|frac|hos+e|val[vu]|trap|wast|brush|paint|dril|\bbits?\b|elbow|bsp|motor|\b[hdwvpem]-\d'
        needed: true
        text: |
          Products like that one, and their neighbours in the catalogue:

          SKU    title                      terms
          H-206  Air hose 3/8" x 10 m       air hose 0.375in 10m
          H-208  Air hose 1/2" x 10 m       air hose 0.5in 10m
          D-305  Drill bit 5/16"            drill bit 0.3125in
          D-107  Drill bit 7/64"            drill bit 0.109375in
          W-150  Waste trap 1 1/2"          waste trap 1.5in
          V-200  Ball valve in brass, 2"    ball valve brass 2in
          P-004  Paint brush 4"             paint brush 4in
          E-012  Elbow 1/2 BSP              elbow 1/2 bsp
          E-114  Elbow 1 1/4 BSP            elbow 1-1/4 bsp
          M-034  Pump motor 3/4 HP          pump motor 3/4hp
      - text: |
          Nothing close to that. The index was built at 02:10 today, and has all 48,112 products.
          Name a product that customers are looking for.
  - name: replay
    about: runs nine common searches through your code as it is now, against the live index
    cost: 3
    replies:
      - run: stages
  - name: changes
    about: lists what was deployed this week, here and in the services around
    cost: 2
    replies:
      - text: |
          Mon 09:40  finder     Add teflon as a synonym of ptfe
          Mon 11:15  finder     Drop filler words earlier, so that later stages have less to do
          Mon 16:30  catalogue  5.0: one spelling for sizes, so that the size filter can sort them
          Tue 02:10  catalogue  Nightly index: 48,112 products, no errors
          Tue 10:05  shop       New font in the search box
          Wed 14:20  finder     Cut queries off at 16 words
  - name: reindex
    about: empties the live index and has the catalogue build it again, which takes about 40 minutes
    cost: 5
    replies:
      - destructive: true
        text: |
          Emptied. Every search in the shop found nothing until the build ended.
          Built: 48,112 products. The terms are the same as before.
stakeholder:
  role: the shop's product owner
  facts:
    - topic: catalogue rollback
      question: Can the catalogue team roll their change back?
      also:
        - Can we change the index instead?
        - Could the indexer store both spellings?
        - Is the index stale or broken?
        - Should I rebuild the index?
      answer: >-
        They say that the index is complete and as they want it, and the size filter depends on it now.
        Search has to fit what is in there.
    - topic: old misses
      question: Do I have to fix every empty search?
      also:
        - What about typos and misspellings?
        - Do we sell halogen floodlights?
        - Are discontinued products in scope?
        - Should I add fuzzy matching?
        - Which searches matter most?
      answer: Only those that worked last week. Typos and things that we don't sell have always come back empty.
    - topic: the word in
      question: Does in always mean inches?
      also:
        - Is in a stop word or a unit?
        - What about a query like valve in brass?
        - What should 3 in 1 do?
        - Do customers search for 2 in 1, where in is not inches?
        - Can I remove in from the filler words?
      answer: Straight after a number, take it as inches. Anywhere else it is just a word, and people type it a lot.
    - topic: near matches
      question: May a search return partial matches?
      also:
        - Can I ignore a term that matches nothing?
        - Could we fall back to OR?
        - Is a similar size good enough?
        - Should I convert to metric?
      answer: No. People order the first thing that they see, and a part of the wrong size comes back to us.
questions:
  - id: causes
    kind: multi
    ask: What lay behind the rise in empty searches?
    options:
      spelling: The index began to hold inch sizes as decimals
      filler: A unit was thrown away as a filler word
      missing: The nightly build left some products out
      quotes: Curly quotes weren't taken for inch marks
      cut: Long queries were cut off before their size
    key: [spelling, filler]
    why: >-
      The two came on the same day. A query such as 5/16in drill bit needs both fixes, and
      3/8" air hose only the first.
  - id: telling
    kind: choose
    ask: >-
      The search `2" ball valve` finds its product, and `2 in ball valve` doesn't. What does that pair
      show by itself?
    options:
      query: There is a fault in how a query is turned into terms
      index: The index holds that valve's size in a new spelling
      stale: The index is older than the catalogue's titles
      synonym: The table of units has no entry for the short form
    key: query
    why: >-
      Both should give the same terms, and one of them matches, so the index has the product. The pair
      doesn't say which stage is at fault; the table of units does have the entry.
risks:
  real:
    - The catalogue can change its spelling again, and no test here would notice
    - A part number followed by the word "in" can be taken for a size
  false:
    - The fix takes effect only after the next nightly index
    - Sixteenths and sixty-fourths have no exact float64 value, so some drill sizes will miss
route:
  - Start with misses. Set aside what missed last week too; all the rest have a size in inches.
  - Compare with what still works. Fractions fail, and so does the short unit "in", so there are two causes.
  - Use indexed on one missed product. Inches are decimals there; threads and horsepower are not.
  - Search for the unit, and read only pipeline.go, units.go and numbers.go.
  - Attach units before fillers are dropped, and write fractions as decimals only before inches.
  - Check with replay, which sees the live terms. The visible tests can't tell you anything here.
plays:
  expert:
    steps:
      - misses
      - indexed air hose
      - search inch
      - read pipeline.go
      - read units.go
      - read numbers.go
      - note hypothesis attachUnits keeps a fraction where the index has a decimal, and dropFillers eats the unit first
      - apply solution
      - replay
      - done
    answers: {causes: key, telling: key}
    risks: real
    confidence: 90
  mistake:
    steps:
      - test
      - read search.go
      - read index.go
      - read clean.go
      - read split.go
      - read fillers.go
      - reindex
      - misses
      - apply keep-in
      - test
      - done
    answers: {causes: [filler, missing], telling: index}
    risks: none
    confidence: 70
