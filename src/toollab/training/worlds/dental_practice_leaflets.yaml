tables:
  entries:
    - [title, text]
    - ["Crown lifespan", "Our crowns last about 12 years. We check the fit at every visit."]
    - ["Eating after fillings", "Wait 3 hours before eating after a filling. Chew on the other side that day."]
    - ["Sedation and driving", "Do not drive for 36 hours after sedation. An adult must take you home."]
    - ["Root canal treatment", "A root canal takes 2 visits of 70 minutes each."]
    - ["Children's first visit", "We see children from 9 months old. They sit on a parent's lap."]
    - ["Whitening trays", "Wear the whitening trays 90 minutes a day for 16 days."]
    - ["Hygienist recall", "We see adults for a cleaning every 8 months, and smokers every 4."]
    - ["Implant healing", "We leave an implant to heal for 14 weeks before fitting the tooth."]
    - ["Dentures", "Soak dentures overnight in cold water."]
    - ["Mouthguards", "Sports guards are moulded in one sitting."]
    - ["Access", "The ground floor rooms are step-free."]
    - ["Nervous patients", "Ask for a quiet slot with extra time."]
  rooms:
    - ["name", "status", "dentist", "booked", "free_slots"]
    - ["Birch", "running late", "Dr Anand", 14, 2]
    - ["Cedar", "on time", "Dr Voss", 9, 6]
    - ["Maple", "ahead of schedule", "Dr Okafor", 11, 4]
tools:
  search_leaflets:
    doc: Search the practice's leaflets.
    params: {query: str}
    returns: search(entries, query)[:2]
  get_room:
    doc: Today's state of a treatment room.
    params: {name: str}
    returns: find(rooms, name=name)
  list_rooms:
    doc: List the treatment rooms and their dentists.
    params: {}
    returns: only(rooms, 'name', 'dentist')
  log_fault:
    doc: Log a fault in a treatment room.
    changes: true
    params:
      room: str
      description: str | An account of what is wrong
    returns: update(find(rooms, name=room), status='fault logged') and 'Logged.'
scripts:
  - |
    kind: handbook
    offer: search_leaflets, get_room
    user: how long are your crowns good for? || How many years does a crown last?
    think: I need the lifespan of a crown, and I have the topic.
    call: search_leaflets(query='crown lifespan')
    think: I have the lifespan of a crown, so I can answer.
    say: The practice's crowns last about 12 years.
  - |
    kind: handbook
    offer: search_leaflets, log_fault
    user: just had a filling, when can i eat || How soon can I eat after a filling?
    think: I need the wait after a filling, and I have the topic.
    call: search_leaflets(query='eating fillings')
    think: I have the wait after a filling, so I can answer.
    say: Wait 3 hours before eating after a filling. Chew on the other side that day.
  - |
    kind: handbook
    offer: search_leaflets, get_room
    user: can i drive home after sedation || When am I OK to drive after being sedated?
    think: I need the rule on driving, and I have the topic.
    call: search_leaflets(query='sedation driving')
    think: I have the rule on driving, so I can answer.
    say: Do not drive for 36 hours after sedation. An adult must take you home.
  - |
    kind: handbook
    offer: search_leaflets, log_fault
    user: how long does a root canal take? || is a root canal done in one go
    think: I need the length of a root canal, and I have the topic.
    call: search_leaflets(query='root canal')
    think: I have the length of a root canal, so I can answer.
    say: A root canal takes 2 visits of 70 minutes each.
  - |
    kind: handbook
    offer: search_leaflets, get_room
    user: what age should children start coming || How old do children need to be for a first check-up?
    think: I need the starting age, and I have the topic.
    call: search_leaflets(query='children first')
    think: I have the starting age, so I can answer.
    say: Children are seen from 9 months old, on a parent's lap.
  - |
    kind: handbook
    offer: search_leaflets, log_fault
    user: how long do i keep the whitening trays in || How many days does whitening take?
    think: I need the whitening routine, and I have the topic.
    call: search_leaflets(query='whitening trays')
    think: I have the whitening routine, so I can answer.
    say: Wear the whitening trays 90 minutes a day for 16 days.
  - |
    kind: handbook
    offer: search_leaflets, get_room
    user: how often should I see the hygienist? || how often am i due a cleaning
    think: I need the cleaning interval, and I have the topic.
    call: search_leaflets(query='hygienist cleaning')
    think: I have the cleaning interval, so I can answer.
    say: Every 8 months for adults, or every 4 for smokers.
  - |
    kind: handbook
    offer: search_leaflets, log_fault
    user: How long does an implant take to heal? || whats the wait between the implant and the tooth going on
    think: I need the healing time, and I have the topic.
    call: search_leaflets(query='implant healing')
    think: I have the healing time, so I can answer.
    say: An implant is left to heal for 14 weeks before the tooth is fitted.
  - |
    kind: handbook
    pick x: rooms
    offer: search_leaflets, get_room
    user: how's the {{x.name}} room looking? || How are things in {{x.name}} today?
    think: I need the state of the room, and I have the room {{x.name}}.
    call: get_room(name=x.name)
    think: I have the state of the room, so I can answer.
    say: {{x.name}} is {{r1.status}}, with {{r1.booked}} patients booked and {{r1.free_slots}} slots free.
  - |
    kind: handbook
    pick x: rooms
    offer: search_leaflets, get_room
    user: what's the day like in {{x.name}} || Give me a picture of the {{x.name}} room.
    think: I need the outline of the day, and I have the room {{x.name}}.
    call: get_room(name=x.name)
    think: I have the outline of the day, so I can answer.
    say: {{r1.dentist}} has {{r1.booked}} patients in {{x.name}} and is {{r1.status}}. There are {{r1.free_slots}} free slots.
  - |
    kind: handbook
    pick p: ['suction is weak', 'lamp flickers', 'tap drips']
    offer: search_leaflets, log_fault
    user: log a fault in Birch, {{p}} || Birch room: {{p}}. Log it please.
    think: I need to log a fault, and I have the room Birch and the problem.
    call: log_fault(room='Birch', description=p)
    think: That is done, so I can answer.
    say: Logged for Birch: {{p}}.
  - |
    kind: handbook
    pick p: ['stuck chair', 'noisy drill', 'blocked sink']
    offer: search_leaflets, log_fault
    user: report a {{p}} in Cedar || {{p}} in the Cedar room, can you report that
    think: I need to report a fault, and I have the room Cedar and the problem.
    call: log_fault(room='Cedar', description=p)
    think: That is done, so I can answer.
    say: I've reported the {{p}} in Cedar.
  - |
    kind: handbook
    offer: search_leaflets, get_room
    user: what is tooth enamel? || What does the word enamel mean, for teeth?
    think: I need the meaning of enamel, which takes no tool.
    say: Enamel is the hard, mineral outer layer that protects a tooth.
  - |
    kind: handbook
    offer: search_leaflets, log_fault
    user: email my x-rays to my doctor || Can you send my X-rays over to the hospital?
    think: I need to send the X-rays, but no tool fits.
    say: I can't send X-rays from here. Please ask reception.
