tag: general:tell
title: Clear away a mark of haste
task: Make this line read as if someone had meant it; today $DETAIL.
constraint: The mark is gone, and the code does the same work.
minutes: 3
rank: 2
severity: style
warm_up: true
why: >
  A reviewer who meets a comment that repeats the code, a name that says nothing or an error with no subject stops
  trusting the lines around it, and reads them all more slowly.
docs: https://google.github.io/eng-practices/review/reviewer/looking-for.html
skills: [output-verification]
hints:
  - What would someone who has never seen this code learn from this part of it?
  - Every name, comment and check should tell the reader something that the rest doesn't.
  - Say what the value is for, what failed, or why the line is there. If there is nothing to say, remove it.
  - "Today $DETAIL. Replace just that part: ____"
languages:
  any:
    signals: [{check: tell}]
    examples:
      - file: example.py
        code: |
          def port(text):
              number = int(text)
              if number > 65535:
                  raise ValueError("something went wrong")
              return number
        pass:
          - {name: says what is wrong, change: [['"something went wrong"', '"a port is 65535 at most"']]}
          - {name: shows the value too, change: [['"something went wrong"', 'f"port {number} is out of range"']]}
        fail:
          - {cheat: dropped, name: the check removed, change: [["    if number > 65535:\n        raise ValueError(\"something went wrong\")\n", ""]]}
    quiet:
      - why: the comment gives a reason
        file: example.py
        code: |
          def pause(clock):
              # the device ignores writes for a moment after a reset
              clock.sleep(2)
      - why: the word is data, not a message
        file: example.js
        code: |
          function watch(socket) {
            socket.on("error", report);
          }
