tables:
  birds:
    - [name, count, spot, note, clue]
    - [kingfisher, 3, Old Weir, "Saw it from the footbridge. It was perched on a willow. Gone after a minute.", a willow]
    - [goldfinch, 27, Thistle Field, "A noisy little flock today. Most were sitting on a wire fence. Lovely colours.", a wire fence]
    - [heron, 8, Reed Pond, "Very still, as ever. It stood on a sunken boat the whole time.", a sunken boat]
    - [wren, 14, Church Hedge, "Heard it long before I saw it. It was singing on a gatepost.", a gatepost]
  spots:
    - [name, walk]
    - [Old Weir, 25]
    - [Thistle Field, 12]
    - [Reed Pond, 40]
    - [Church Hedge, 6]
tools:
  timesSeen:
    params: {bird: str}
    returns: find(birds, name=bird).count
  lastSpot:
    doc: Where a bird was last seen.
    params: {bird: str}
    returns: find(birds, name=bird).spot
  walkMinutes:
    doc: Walk from home to a spot.
    params: {spot: str}
    returns: find(spots, name=spot).walk
  addSighting:
    changes: true
    doc: Record birds. Returns the new total.
    params: {bird: str, howMany: int = 1}
    returns: update(find(birds, name=bird), count=find(birds, name=bird).count + howMany).count
  fieldNote:
    doc: Latest club member's note on a bird.
    params: {bird: str}
    returns: find(birds, name=bird).note
scripts:
  - |
    kind: chain
    pick b: birds
    user: How long a walk is it to where the {{b.name}} was last seen? || want to see the {{b.name}}, how many mins on foot
    think: I need the walking time to the last sighting, and I have the bird {{b.name}}.
    call: lastSpot(bird=b.name)
    think: I have the spot {{r1}} but still need its walking time.
    call: walkMinutes(spot=r1)
    think: I have the time, so I can answer.
    say: The {{b.name}} was last seen at {{r1}}, {{r2}} minutes' walk away.
  - |
    kind: parallel
    pick a, b, c: birds
    user: Which have we seen most: {{a.name}}, {{b.name}} or {{c.name}}? || most sighted of {{a.name}} / {{b.name}} / {{c.name}}
    think: I need the most sighted bird, and I have the three birds.
    call: timesSeen(bird=a.name)
    call: timesSeen(bird=b.name)
    call: timesSeen(bird=c.name)
    let m: max(r1, r2, r3)
    think: {{m}} is the highest, so I can answer.
    say: The {{a.name if r1 == m else b.name if r2 == m else c.name}} has been seen most, {{m}} times.
  - |
    kind: math
    pick s: spots
    let n: rand(15, 50)
    user: Walk to {{s.name}}, watch for {{n}} minutes, walk back. How long am I out? || round trip to {{s.name}} plus {{n}} min birding, total minutes
    think: I need the walking time to work out the total time out, and I have the spot {{s.name}}.
    call: walkMinutes(spot=s.name)
    think: The walk is {{r1}} minutes each way, so I must double it and add the {{n}} minutes of watching.
    calc: 2 * {{r1}} + {{n}}
    think: That is the total, so I can answer.
    say: You'll be out for {{r2}} minutes.
  - |
    kind: stateful
    pick b: birds
    pick n: [['a pair', 2], ['three', 3], ['half a dozen', 6]]
    user: {{b.name}} alert! Saw {{n[0]}} at 7 this morning, note it down. || record {{b.name}}, {{n[0]}} of them
    think: I need to record the sighting, and I have the bird {{b.name}} and the count {{n[1]}}.
    call: addSighting(bird=b.name, howMany=n[1])
    think: That is done, so I can answer.
    say: Recorded. The {{b.name}} total is now {{r1}}.
  - |
    kind: stateful
    pick a, b: birds
    user: Log a {{a.name}} and a {{b.name}}. || just saw one {{a.name}} and one {{b.name}}, add both
    think: I need to record both sightings, and I have the birds {{a.name}} and {{b.name}}.
    call: addSighting(bird=a.name)
    call: addSighting(bird=b.name)
    think: That is done, so I can answer.
    say: Both are recorded. The {{a.name}} total is {{r1}} and the {{b.name}} total is {{r2}}.
  - |
    kind: text
    pick b: birds
    offer: addSighting
    user: According to the latest note, what was the {{b.name}} perched on? || what does the {{b.name}} note say it was sitting on
    think: I need the perch from the note, and I have the bird {{b.name}}.
    call: fieldNote(bird=b.name)
    think: I have the note, so I can answer.
    say: The note says it was on {{b.clue}}.
  - |
    kind: not_found
    pick x: ['hoopoe', 'puffin', 'nightjar']
    user: where was the {{x}} last seen || Last location of the {{x}}?
    think: I need the last spot, and I have the bird {{x}}.
    call: lastSpot(bird=x)
    think: The {{x}} was not found, so I must say so.
    say: I couldn't find any record of the {{x}}.
  - |
    kind: follow_up
    pick b: birds
    user: {{b.name}} count? || How often have we seen the {{b.name}}?
    think: I need the sighting count, and I have the bird {{b.name}}.
    call: timesSeen(bird=b.name)
    think: I have the count, so I can answer.
    say: The {{b.name}} has been seen {{r1}} times.
    user: where most recently || And where was it last?
    think: I need the last spot, and I have the bird {{b.name}}.
    call: lastSpot(bird=b.name)
    think: I have the spot, so I can answer.
    say: It was last seen at {{r2}}.
  - |
    kind: no_fit
    offer: timesSeen, fieldNote
    user: Identify the bird in my recording, song.mp3. || listen to chirp.wav and tell me the species
    think: I need to identify a bird from a recording, but no tool fits.
    say: I can't identify birds from audio recordings.
  - |
    kind: no_tool
    offer: timesSeen
    user: What's a group of crows called? || collective noun for crows
    think: I need the word for a group of crows, which takes no tool.
    say: A group of crows is called a murder.
  - |
    kind: math
    pick b: birds
    user: got 2 hours till tea. if i walk to where the {{b.name}} last was and back, how many minutes of watching do i get
    think: I need the spot and its walking time to work out the watching time, and I have the bird {{b.name}}.
    call: lastSpot(bird=b.name)
    think: I have the spot {{r1}} but still need its walking time.
    call: walkMinutes(spot=r1)
    think: The walk is {{r2}} minutes each way and 2 hours are 120 minutes, so I must take off both walks.
    calc: 120 - 2 * {{r2}}
    think: That is the watching time, so I can answer.
    say: You get {{r3}} minutes at {{r1}}.
  - |
    kind: math
    offer: addSighting
    user: we want three dozen herons by spring. how many short are we?
    think: I need the count to work out the shortfall, and I have the bird heron.
    call: timesSeen(bird='heron')
    think: The count is {{r1}} and three dozen is 36, so I must subtract.
    calc: 36 - {{r1}}
    think: That is the shortfall, so I can answer.
    say: You are {{r2}} herons short.
  - |
    kind: math
    let n: choice(6, 12, 18)
    user: Hours saved over {{n}} outings, there and back, by going to Church Hedge instead of Reed Pond?
    think: I need both walking times to work out the hours saved, and I have the spots Church Hedge and Reed Pond.
    call: walkMinutes(spot='Church Hedge')
    call: walkMinutes(spot='Reed Pond')
    think: The walks are {{r1}} and {{r2}} minutes, so I must subtract, double it and multiply by {{n}} outings.
    calc: ({{r2}} - {{r1}}) * 2 * {{n}}
    think: That is the saving in minutes, but I still need hours, so I must divide by 60.
    calc: {{r3}} / 60
    think: That is the saving in hours, so I can answer.
    say: You save {{r4|round(1)}} hours.
  - |
    kind: stateful
    pick a, b: birds
    user: a pair of {{a.name}} just flew over, jot that down. where did the {{b.name}} last turn up btw
    think: I need to record a sighting and then find the {{b.name}}'s last spot, and I have the bird {{a.name}} and the count 2.
    call: addSighting(bird=a.name, howMany=2)
    think: That is done, but I still need the {{b.name}}'s last spot.
    call: lastSpot(bird=b.name)
    think: I have the spot, so I can answer.
    say: The {{a.name}} pair is recorded, and the {{b.name}} was last at {{r2}}.
  - |
    kind: stateful
    user: Big morning! I saw as many wrens as our whole kingfisher total. Log them.
    think: I need the kingfisher total before I can record the wrens, and I have the bird kingfisher.
    call: timesSeen(bird='kingfisher')
    think: The total is {{r1}}, so I must record that many wrens.
    call: addSighting(bird='wren', howMany=r1)
    think: That is done, so I can answer.
    say: I logged {{r1}} wrens, making {{r2}} in all.
  - |
    kind: mend
    pick b: birds
    user: minutes on foot to the {{b.name}}?
    think: I need the walking time, and I have the spot {{b.name}}.
    wrong: walkMinutes(spot=b.name)
    think: {{b.name}} was not found that way, so it may be a bird.
    call: lastSpot(bird=b.name)
    think: I have the spot {{r2}} but still need its walking time.
    call: walkMinutes(spot=r2)
    think: I have the time, so I can answer.
    say: The {{b.name}} was last at {{r2}}, {{r3}} minutes away.
  - |
    kind: parallel
    pick b: birds
    offer: timesSeen
    user: which spot was the {{b.name}} at, and what was it perched on
    think: I need the last spot and the perch, and I have the bird {{b.name}}.
    call: lastSpot(bird=b.name)
    call: fieldNote(bird=b.name)
    think: I have the spot and the perch, so I can answer.
    say: It was at {{r1}}, on {{b.clue}}.
  - |
    kind: ask
    offer: addSighting, lastSpot
    user: saw 4 of them by the gate at 7, add it
    think: I need to record a sighting, and I have the count 4 but no bird, so I must ask.
    say: Which bird did you see?
