tables:
  rules:
    - [title, text]
    - [Swim test, "New members swim 75 metres in light clothing, then tread water for 3 minutes."]
    - [Capsize drill, "The drill lasts 40 minutes and is repeated every 2 years."]
    - [Boathouse keys, "A key needs a deposit of 18 pounds, paid to the treasurer."]
    - [Junior age, "Juniors may start at 11, with a parent's written consent."]
    - [Beginner course, "The course runs for 7 weeks, on Sunday mornings."]
    - [Guest visits, "A guest may row 4 times a year before having to join."]
    - [Solo sculling, "Going out alone needs 25 supervised outings and the captain's approval."]
    - [Erg limit, "When others are waiting, give up the erg after 35 minutes."]
    - [Lights, "After dusk, show a white lamp at bow and stern."]
    - [Washing down, "Hose every hull before it goes back on the rack."]
    - [Coxes, "Coxes wear a lifejacket over all other layers."]
    - [Annual meeting, "The club meets in October to elect its officers."]
  boats:
    - [name, type, condition, seats, weight_kg, outings_this_month]
    - [Heron, double, good, 2, 27, 14]
    - [Otter, quad, worn, 4, 53, 22]
    - [Grebe, eight, excellent, 8, 96, 9]
  sessions:
    - [day, squad, starts, coach, seats_free]
    - [Tuesday, novice, "18:15", Maren Holt, 3]
    - [Friday, masters, "07:30", Idris Bello, 5]
    - [Saturday, senior, "08:45", Lucia Ferro, 2]
tools:
  search_club_rules:
    doc: "Search the club's documents."
    params: {query: str}
    returns: search(rules, query)[:2]
  get_boat:
    doc: Look up a club boat.
    params: {name: str}
    returns: find(boats, name=name)
  get_session:
    doc: The coached session on a weekday.
    params: {day: str}
    returns: find(sessions, day=day)
  log_damage:
    doc: Log damage to a boat.
    changes: true
    params:
      boat: str
      description: str | What is wrong
    returns: update(find(boats, name=boat), condition='damaged') and 'Logged.'
scripts:
  - |
    kind: handbook
    offer: search_club_rules, get_boat
    user: how far do you have to be able to swim to row? || What does the swim test involve?
    think: I need the swimming requirement, and I have the topic.
    call: search_club_rules(query='swim test')
    think: I have the requirement, so I can answer.
    say: You swim 75 metres in light clothing, then tread water for 3 minutes.
  - |
    kind: handbook
    offer: search_club_rules, get_session
    user: how long does a capsize drill take? || Capsize drill, how much time should I allow?
    think: I need the drill's length, and I have the topic.
    call: search_club_rules(query='capsize drill')
    think: I have the length, so I can answer.
    say: It lasts 40 minutes.
  - |
    kind: handbook
    offer: search_club_rules, log_damage
    user: is there a deposit on your keys? || Do I pay anything for a boathouse key?
    think: I need the key deposit, and I have the topic.
    call: search_club_rules(query='key deposit')
    think: I have the deposit, so I can answer.
    say: Yes, a deposit of 18 pounds, paid to the treasurer.
  - |
    kind: handbook
    offer: search_club_rules, get_boat
    user: how old do kids need to be to start rowing || What's the youngest a junior can start?
    think: I need the starting age, and I have the topic.
    call: search_club_rules(query='junior age')
    think: I have the age, so I can answer.
    say: Juniors can start at 11, with a parent's written consent.
  - |
    kind: handbook
    offer: search_club_rules, get_session
    user: how many weeks is a beginners course? || How long does the learn to row course last?
    think: I need the course's length, and I have the topic.
    call: search_club_rules(query='beginner course')
    think: I have the length, so I can answer.
    say: It runs for 7 weeks, on Sunday mornings.
  - |
    kind: handbook
    offer: search_club_rules, log_damage
    user: can a friend row without joining? || How often can a guest come along?
    think: I need the rule on guests, and I have the topic.
    call: search_club_rules(query='guest visits')
    think: I have the rule, so I can answer.
    say: A guest can row 4 times a year before having to join.
  - |
    kind: handbook
    offer: search_club_rules, get_boat
    user: when am I allowed to scull on my own || What does it take to go out alone in a single?
    think: I need the rule on sculling alone, and I have the topic.
    call: search_club_rules(query='solo sculling')
    think: I have the rule, so I can answer.
    say: You need 25 supervised outings and the captain's approval.
  - |
    kind: handbook
    offer: search_club_rules, get_session
    user: how long can I stay on an erg? || Is there a time limit on the ergs?
    think: I need the erg time limit, and I have the topic.
    call: search_club_rules(query='erg limit')
    think: I have the limit, so I can answer.
    say: The limit is 35 minutes when others are waiting.
  - |
    kind: handbook
    offer: search_club_rules, get_boat
    pick x: boats
    user: how's the {{x.name}} looking? || What shape is {{x.name}} in these days?
    think: I need the boat's state, and I have the boat {{x.name}}.
    call: get_boat(name=x.name)
    think: I have the state, so I can answer.
    say: {{r1.name}} is in {{r1.condition}} condition. The {{r1.type}} has had {{r1.outings_this_month}} outings this month.
  - |
    kind: handbook
    offer: search_club_rules, get_session
    pick x: sessions
    user: what's the session like on {{x.day}}? || How's {{x.day}}'s session looking?
    think: I need the session's details, and I have the day {{x.day}}.
    call: get_session(day=x.day)
    think: I have the details, so I can answer.
    say: It's a {{r1.squad}} session at {{r1.starts}}, with {{r1.seats_free}} seats free.
  - |
    kind: handbook
    offer: search_club_rules, log_damage
    pick x: boats
    pick w: ['cracked rigger', 'bent fin', 'seat sticks']
    user: log damage on {{x.name}}, {{w}} || {{x.name}}: {{w}}. Can you log it?
    think: I need to log the damage, and I have the boat {{x.name}} and the problem {{w}}.
    call: log_damage(boat=x.name, description=w)
    think: That is done, so I can answer.
    say: Logged for {{x.name}}: {{w}}.
  - |
    kind: handbook
    offer: search_club_rules, log_damage
    pick x: boats
    pick w: ['leaking', 'missing its bow ball', 'scraped along the hull']
    user: {{x.name}} is {{w}}, please report it || Report that {{x.name}} is {{w}}.
    think: I need to report the damage, and I have the boat {{x.name}} and the problem {{w}}.
    call: log_damage(boat=x.name, description=w)
    think: That is done, so I can answer.
    say: I've reported that {{x.name}} is {{w}}.
  - |
    kind: handbook
    offer: search_club_rules, get_boat
    user: what's the difference between sculling and sweep rowing? || Sculling vs sweep, what do they mean?
    think: I need the meaning of two rowing terms, which takes no tool.
    say: In sculling each rower has two oars, one in each hand. In sweep rowing each has one oar, held in both hands.
  - |
    kind: handbook
    offer: search_club_rules, get_session
    user: unlock the boathouse for me || Can you open the boathouse doors? I'm outside.
    think: I need to unlock the boathouse, but no tool fits.
    say: I can't unlock the boathouse. A member with a key would have to let you in.
