minutes: 75
difficulty: 7
secondaries: [forensic]
bugs:
  - {id: halt, test: remembers a lease from after a power cut, masks: [names, units]}
  - {id: names, test: remembers the morning shift}
  - {id: units, test: has room the day after a restart, masks: [renewal]}
  - {id: renewal, test: keeps a scanner that works a double shift}
  - {id: takeover, test: gives a returning device a free address}
  - {id: spelling, test: finds a reservation through every relay}
decoys:
  - The contractors' router answers just before each conflict, but from another subnet, and the switch drops its offers.
  - The clock steps after each restart, but by about a second, against leases of eight hours.
stakeholder:
  role: the depot's IT technician
  facts:
    - topic: range size
      question: Can we make the range larger?
      also:
        - Are 16 addresses enough?
        - Is the pool too small?
        - How many devices are on site?
        - How many lorries come in a day?
        - Could we shorten the lease time?
      answer: >-
        The rest of the subnet is taken, and the settings stay. Eleven devices of ours use the range,
        and we never see more than five lorries in eight hours. A driver stays under an hour, and
        leaves without releasing.
    - topic: contractors' router
      question: Is the contractors' router giving out addresses?
      also:
        - Is there a rogue DHCP server?
        - What is plugged into port 17?
        - Could a second server cause the conflicts?
        - What does snooping do?
      answer: >-
        It is on port 17, and it does try. Snooping should throw away any offer that isn't from our
        server; the switch logs it when it does.
    - topic: forklift
      question: Where was forklift-2 between Monday and Tuesday?
      also:
        - Does the forklift have a static address?
        - Which device is 70:b3:d5:2c:40:02?
        - Is the gate camera configured by hand?
        - Do any devices have static IPs?
      answer: >-
        70:b3:d5:2c:40:02 is the terminal on forklift-2. It went for repair on Monday at eight, and came
        back on Tuesday before eleven. Nothing here has an address set by hand.
    - topic: floor scale
      question: Which device has no host name?
      also:
        - What is the floor scale's MAC?
        - Can a hostname be empty?
        - Can names contain spaces?
        - May I replace the spaces in a name with underscores?
      answer: >-
        The floor scale, 00:10:52:6e:33:08, sends none. People name the tablets as they like, and the
        asset register has to show those names as they are.
    - topic: journal format
      question: Can I change the journal's format?
      also:
        - Could we delete leases.txt and start clean?
        - Can I write seconds instead of milliseconds?
        - Who else reads the journal file?
        - May I add a new kind of line?
        - Can a lease have more than one line?
      answer: >-
        No. The asset register reads it, and knows only the two kinds of line in OPERATIONS.md. It takes
        the last line for an address, so more lines of those kinds are fine.
    - topic: new switch
      question: What changed with the new switch in hall B?
      also:
        - Can the relay be set to use colons?
        - Was the printer replaced?
        - Can we roll the switch back?
        - Do scanners move between the halls?
      answer: >-
        Only the make. It has no setting for how it relays, and the old one is scrap. The printer is
        the same one, and the scanners go from hall to hall all day.
questions:
  - id: camera
    kind: choose
    objective: true
    ask: Why did the gate camera begin to drop out (ticket 315)?
    options:
      former: After a restart, an earlier holder of its address was still linked to it
      lost: Its lease lay beyond the unfinished line, and was lost at the restart
      lapsed: Its renewals weren't written down, so its lease had run out by then
      router: The contractors' router gave the same address to the forklift's terminal
      full: With the range exhausted, the server fell back on the oldest lease that it had
    key: former
    why: >-
      The camera's lease is line 11, before the damage, and it was renewed at 07:20. The forklift's
      line 7 was replayed too, and nothing removed it from the index by device.
  - id: proof
    kind: cite
    ask: >-
      Cite one line of evidence for each of these: the server itself gave the camera's address to
      another device; Tuesday's restart didn't bring back all leases; the printer was taken for
      a new device; the contractors' offers reached nobody.
    lines:
      - - 'evidence/leased.log: Tue 10:50:01 REQUEST 70:b3:d5:2c:40:02'
        - 'evidence/leased.log: Tue 10:50:00 DISCOVER 70:b3:d5:2c:40:02'
      - - 'evidence/leased.log: Tue 11:30:01 started with 10 leases'
        - 'evidence/leased.log: Tue 11:30:01 journal: line 14'
        - 'evidence/leased.log: Tue 12:00:07 status: 11 of 16'
        - 'evidence/leased.log: "lorry-708" ->'
        - 'evidence/leased.log: "lorry-745" ->'
      - - 'evidence/leased.log: 0007.4d11.209a "labels-b"'
        - 'evidence/leases.txt: 0007.4d11.209a'
      - - 'evidence/network.log: snooping: dropped OFFER'
    why: The server's own log has the second ACK, the count of 10 after a count of 16, and the dotted address.
  - id: exhausted
    kind: multi
    ask: What was wasting addresses when the range ran out on Tuesday at 10:15?
    options:
      lorries: Leases of Monday's lorries that should have ended
      double: A scanner that held two leases
      printer: A device with a reservation that held an address in the range
      offers: Offers that were never taken up, and never lapsed
      torn: The address on the unfinished line, which nobody could be given
      forklift: A second address kept for the absent forklift
    key: [lorries, double, printer]
    why: >-
      .107 to .109 were restored with ends far in the future, scanner-03 had .102 and .115, and the
      printer had .114. The tablet at dock 4 got .110 as usual.
  - id: partial
    kind: choose
    ask: Suppose that you had shipped only the fix that reads END as milliseconds. What new harm would follow?
    options:
      early: A restart would free the addresses of devices that had been renewing
      never: Leases granted after a restart would stay in the table for ever
      refuse: The server would take the lines of the old build for unfinished ones
      none: None; the other faults would go on just as they had done before the fix
    key: early
    why: Renewals never reached the journal. Restored leases that couldn't end were hiding that.
risks:
  real:
    - The old journal has no renewals, so the new build's first start may free addresses that are in use
    - The journal only grows, and is read in full at every start
    - Devices that share an address now will go on doing so until one of them asks the server again
  false:
    - A clock step like Tuesday's can end a lease hours early
    - The conflicts will go on until the contractors' router is unplugged
    - An offer that is forgotten in a restart leaves two devices on one address
route:
  - Run the tests. Lay the tickets beside leased.log, and note a cause to test for each.
  - Rule out the router and the clock. Each disputed address was ACKed by our own server.
  - The count falls from 16 to 10 at Tuesday's restart. Replay past the unfinished line.
  - Two tests now fail in new ways. Accept any host name, and read END as milliseconds.
  - A test that passed now fails, because restored leases can end. Write renewals to the journal.
  - Ticket 315 came before that restart. Replay lines 7 and 11 by hand, and evict the former holder in put.
  - Ticket 313 has no test. Bring the dotted form to the same device id, and run the tests again.
plays:
  expert:
    steps:
      - test
      - read OPERATIONS.md
      - read evidence/tickets.md
      - read evidence/leased.log
      - read evidence/network.log
      - read journal.go
      - ask Is there a rogue DHCP server?
      - note hypothesis The journal replay stops at line 14, so the restart lost Tuesday's leases
      - note hypothesis The forklift was offered the camera's address from a stale entry in the table
      - apply fix-halt
      - apply fix-names
      - apply fix-units
      - test
      - apply fix-renewal
      - apply fix-takeover
      - apply fix-spelling
      - test
      - done
    answers: {camera: key, proof: key, exhausted: key, partial: key}
    risks: real
    confidence: 90
  mistake:
    steps: [test, read journal.go, apply fix-halt, apply fix-names, apply fix-units, done, done]
    answers: {camera: lost, exhausted: [lorries, offers], partial: none}
    risks: "false"
    confidence: 75
