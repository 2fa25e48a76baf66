minutes: 18
predict:
  question: >-
    A photo is cropped, mirrored and turned 50 times, in some order. How much must you remember to find any pixel of
    the result in the original?
  options:
    - text: A handful of numbers, as after one edit
      response: Yes. The result is still a rectangle of the original, read from one corner in two directions.
    - text: One entry for each of the 50 edits
      response: Take four quarter turns. They leave the photo as it was, so those four entries say nothing.
    - text: One entry for each pixel that is left in the result
      response: Take two neighbours in the result. They are neighbours in the original, so one entry gives the next.
  framing: When every operation gives the same kind of thing back, describe that thing and not the operations.
hints:
  - Don't ask what each edit does to the pixels. Ask what all the views that edits can produce have in common.
  - Draw a turned, cropped view on top of the original. What would you tell someone who has to read it off row by row?
  - They need to know where to start, and which way "right" and "down" lead. See what each edit does to those.
  - >-
    Pick a representation that is closed under the operations: each one maps a value of it to another, so a chain of
    them costs no more than one. Since callers see only sizes and pixels, the representation is free to be anything
    that answers those. Array libraries slice and transpose in this way, without copying.
flaws:
  crop-in-source: a crop's corner is measured along the original's axes, not the view's
  mirror-in-source: mirroring always reverses the original's x axis, even after a turn
  unclipped: a crop that reaches past the edge brings back pixels from outside the view
  anticlockwise: a turn goes anticlockwise
shown: crop-in-source
counter:
  - question: Without cropping, how many different views of one photo can any number of mirrorings and turns give?
    accept: ["8", eight]
    why: The top left pixel is one of four corners, and from each corner the first row can run along either edge.
  - question: Which new edit can't be expressed as a starting pixel, a step right, a step down and a size?
    options:
      - Swap the left half with the right half
      - Keep every second row and every second column
      - Turn the picture upside down
      - Swap the rows with the columns
    why: Its rows jump in the middle, so no one step leads from each pixel to the next. The others only change the steps.
