minutes: 18
predict:
  question: >-
    The only way to resize a row of panes is a call that moves some cells from one pane to another.
    What does that guarantee, whatever the caller does?
  options:
    - text: The widths keep the same sum
      response: Yes. Each call adds what it takes away. Everything else is for the caller to keep true.
    - text: No pane gets a negative width
      response: Move 9 cells out of a pane that is 4 wide. The sum is as it was. How wide is the pane?
    - text: Only one divider moves in each call
      response: Take widths 5, 5, 5 and move 2 cells from the last to the first. Where are the dividers?
  framing: If every step keeps a property, so does any run of steps, and no other property comes free.
hints:
  - Don't make the move and then repair the row. Ask which single steps can never make it illegal.
  - >-
    How much can one pane give up? Check your answer against a pane at its minimum, and against one that
    is already under it.
  - >-
    Keep "cells moved so far, plus cells still wanted, is the drag" true as you go outwards from the
    divider. The two directions differ only in who grows and which way you walk.
  - >-
    Split the rules into those that the operation keeps for you and those that you must keep at each
    call. Bound each step so that it keeps the second kind, starting from any state that you may be
    handed. If no step breaks a rule, the end needs no clean-up, and no bad state is ever seen.
flaws:
  squeezed: a pane that is already under its minimum is widened when the divider comes towards it
  blocked: a pane with nothing to give stops the drag, though panes beyond it have room
  overdrawn: each pane is asked for the whole drag, whatever the nearer ones gave
  overstated: the distance asked for is returned, even if the divider stopped short
shown: squeezed
counter:
  - question: >-
      Four panes are 10, 6, 2 and 9 wide, and each has a minimum of 4. The first divider is dragged
      20 cells to the right. How far does it move?
    accept: ["7", seven]
    why: The second pane gives 2 and the last gives 5. The third gives nothing, and is owed nothing.
  - question: A divider moves 6 cells to the right, and then 6 back. What is sure to be as it was?
    options:
      - The total width on each side of it
      - The width of every pane in the row
      - The width of the two panes beside it
      - The position of the next divider to its right
    why: >-
      On the way out several panes may shrink, but on the way back only the nearest grows. Only the sums
      are restored.
