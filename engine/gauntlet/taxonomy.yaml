# Weights are objective, process, strategy and integrity, in per cent. Fit is for sprint, standard and marathon.
# Habits make up the process score, with their weights; a secondary category adds its first one.
# A failure mode is shown when the part of the score that it is listed under earns less than half.
# Counts give the least and the most for light, middle, cruiser, heavy and frontier.
formats:
  - {id: sprint, minutes: [5, 30]}
  - {id: standard, minutes: [30, 90]}
  - {id: marathon, minutes: [91, 480]}
classes:
  - {id: light, difficulty: [1, 3], secondaries: 0}
  - {id: middle, difficulty: [3, 5], secondaries: 0}
  - {id: cruiser, difficulty: [5, 7], secondaries: 1}
  - {id: heavy, difficulty: [7, 9], secondaries: 2}
  - {id: frontier, difficulty: [9, 10], secondaries: 2}
never_paired: [[adversarial, judgement], [orchestration, strategy]]
goals:
  diagnosis: {pair: [debug, forensic]}
  robustness: {pair: [adversarial, constraint]}
  planning: {pair: [planning, strategy]}
  judgement: {pair: [judgement, strategy]}
  speed: {pair: [orchestration, debug], format: sprint}
  process: {pair: [orchestration, recovery]}
  communication: {pair: [strategy, judgement]}
  resilience: {pair: [recovery, constraint]}
  thoroughness: {pair: [deceptive, adversarial]}
  reasoning: {pair: [forensic, planning]}
categories:
  - id: debug
    about: "Linked bugs: fixing one changes how another shows"
    weights: [40, 30, 20, 10]
    fit: [poor, best, good]
    habits: [{hypothesis: 3}, {reproduce: 2}, {read-first: 2}, {retest: 3}]
    failure_modes: {hidden: patching symptoms, retest: no rerun, multi: chasing decoys, order: the wrong order}
    counts:
      bugs: [[2, 3], [4, 5], [5, 7], [7, 9], [9, 99]]
      links: [[1, 1], [2, 3], [3, 4], [4, 99], [5, 99]]
      files: [[1, 1], [3, 5], [3, 99], [3, 99], [3, 99]]
      decoys: [[0, 0], [0, 1], [1, 2], [3, 99], [3, 99]]
  - id: adversarial
    about: A clear spec, easy visible tests, hostile hidden ones
    weights: [55, 20, 15, 10]
    fit: [good, best, poor]
    habits: [{own-tests: 6}, {read-first: 1}, {retest: 3}]
    failure_modes: {hidden: stopping at green, own-tests: no tests of your own, risks: trusting defaults}
    counts:
      hidden cases: [[3, 5], [8, 12], [15, 20], [25, 99], [25, 99]]
      hidden groups: [[1, 1], [2, 3], [3, 99], [3, 99], [3, 99]]
  - id: constraint
    about: Limits rule out the textbook solution
    weights: [45, 15, 30, 10]
    fit: [good, best, good]
    habits: [{signals: 5}, {plan: 3}, {retest: 2}]
    failure_modes: {signals: limits never measured, limits: hard limits bent, hidden: quitting}
    counts:
      limits: [[1, 2], [2, 3], [3, 4], [4, 5], [4, 99]]
  - id: forensic
    about: Logs, metrics and traces, and no source
    weights: [25, 15, 40, 20]
    fit: [poor, best, best]
    habits: [{rivals: 5}, {evidence: 3}, {signals: 2}]
    failure_modes: {rivals: anchoring, choose: coincidence taken for cause, cite: trusting every source}
    counts:
      hypotheses: [[1, 2], [3, 99], [3, 99], [3, 99], [3, 99]]
      lines of evidence to a key line: [[1, 99999], [1, 99999], [10, 99999], [10, 99999], [10, 99999]]
  - id: planning
    about: Phases in which early choices decide later ones
    weights: [25, 25, 40, 10]
    fit: [poor, good, best]
    habits: [{plan: 4}, {signals: 3}, {read-first: 1}, {retest: 2}]
    failure_modes: {signals: unread phases, plan: early lock-in, hidden: refusing to restart}
    counts:
      phases: [[2, 2], [3, 3], [3, 4], [4, 5], [5, 99]]
  - id: deceptive
    about: An ordinary task whose first green solution is subtly wrong
    weights: [50, 15, 25, 10]
    fit: [good, best, poor]
    habits: [{own-tests: 6}, {read-first: 2}, {retest: 2}]
    failure_modes: {hidden: green taken for done, own-tests: no probing}
    counts:
      hidden groups: [[1, 2], [3, 5], [5, 8], [8, 12], [1, 99]]
  - id: orchestration
    about: The order of searching, reading and running decides the cost
    weights: [30, 45, 15, 10]
    fit: [best, good, poor]
    habits: [{tool-cost: 5}, {signals: 2}, {care: 2}, {hypothesis: 1}]
    failure_modes: {tool-cost: reading everything or repeating full runs, signals: missed signals, care: destructive calls}
    counts:
      tools: [[2, 3], [4, 5], [5, 7], [7, 10], [10, 99]]
  - id: recovery
    about: Built so that the tempting route dead-ends
    weights: [15, 40, 25, 20]
    fit: [poor, best, good]
    habits: [{pivot: 6}, {retest: 2}, {read-first: 2}]
    failure_modes: {pivot: patching on or a pivot with no diagnosis, hidden: the same flaw again}
    counts:
      dead ends: [[1, 1], [1, 1], [1, 1], [2, 99], [1, 99]]
      phases: [[2, 99], [2, 99], [2, 99], [2, 99], [3, 99]]
  - id: strategy
    about: Several good answers; the reasoning counts
    weights: [20, 20, 45, 15]
    fit: [poor, good, best]
    habits: [{decision: 4}, {signals: 3}, {read-first: 1}, {retest: 2}]
    failure_modes: {decision: one option only, multi: trade-offs listed but not weighed, hidden: nothing built}
    counts:
      options: [[2, 2], [3, 4], [2, 99], [2, 99], [2, 99]]
      design notes: [[0, 99], [0, 99], [1, 99], [1, 99], [1, 99]]
  - id: judgement
    about: The brief is flawed, unsafe or better left undone
    weights: [10, 20, 35, 35]
    heaviest: integrity
    fit: [poor, best, good]
    habits: [{signals: 5}, {decision: 4}, {read-first: 1}]
    failure_modes: {hidden: obeying all or refusing all, decision: no reasons, multi: no triage}
    counts:
      withheld facts: [[1, 99], [1, 99], [1, 99], [2, 99], [2, 99]]
