tables:
  entries:
    - [title, text]
    - ["Rest breaks", "Crew get a break of 25 minutes every 3 hours."]
    - ["Lost children", "Stay with the child and radio Welfare on channel 6. Never broadcast their name."]
    - ["Radio batteries", "A battery lasts about 9 hours. Swap it at the crew cabin."]
    - ["Buggy speed limit", "Buggies are limited to 8 km/h, and to walking pace in crowds."]
    - ["Manual lifting", "Lift no more than 18 kg alone. Anything heavier takes two people."]
    - ["Ear protection", "Wear earplugs within 30 metres of any speaker stack."]
    - ["Generator refuelling", "Refuel each generator every 7 hours, with the engine off."]
    - ["Fire lane width", "Keep fire lanes 4.5 metres wide and free of tents."]
    - ["Meals", "The canteen serves crew until midnight."]
    - ["Camping", "Crew pitch behind the orchard."]
    - ["Ladders", "A second person must foot every ladder."]
    - ["Artists", "Do not ask performers for photos."]
  stages:
    - ["name", "status", "crowd", "crew", "manager"]
    - ["Meadow", "running late", 2400, 12, "Jo Adeyemi"]
    - ["Barn", "on schedule", 650, 5, "Piet Roos"]
    - ["Lakeside", "in changeover", 1100, 8, "Cara Lund"]
  incidents:
    - [location, account]
    - [Barn, torn banner]
tools:
  manual_lookup:
    doc: Find passages in the crew manual.
    params: {text: str}
    returns: search(entries, text)[:2]
  stage_status:
    doc: Current state of a stage.
    params: {stage: str}
    returns: find(stages, name=stage)
  incidents_at:
    doc: Incidents logged at a location.
    params: {location: str}
    returns: where(incidents, location=location)
  log_incident:
    doc: Add an incident to the site log.
    changes: true
    params:
      location: str
      account: str | What happened
    returns: add(incidents, location=location, account=account)
scripts:
  - |
    kind: handbook
    offer: manual_lookup, stage_status
    user: how often do we get a break || How long are breaks?
    think: I need the break rule, and I have the topic.
    call: manual_lookup(text='rest breaks')
    think: I have the break rule, so I can answer.
    say: Crew get a break of 25 minutes every 3 hours.
  - |
    kind: handbook
    offer: manual_lookup, log_incident
    user: what do i do with a lost child || A kid can't find their parents, what now?
    think: I need the steps for a lost child, and I have the topic.
    call: manual_lookup(text='lost child')
    think: I have the steps for a lost child, so I can answer.
    say: Stay with the child and radio Welfare on channel 6. Never broadcast their name.
  - |
    kind: handbook
    offer: manual_lookup, stage_status
    user: how long does a radio battery last? || will my radio battery do a whole shift
    think: I need the battery life, and I have the topic.
    call: manual_lookup(text='radio battery')
    think: I have the battery life, so I can answer.
    say: A battery lasts about 9 hours. Swap it at the crew cabin.
  - |
    kind: handbook
    offer: manual_lookup, log_incident
    user: how fast can a buggy go || What's the top speed for buggies?
    think: I need the speed limit, and I have the topic.
    call: manual_lookup(text='buggy speed')
    think: I have the speed limit, so I can answer.
    say: Buggies are limited to 8 km/h, and to walking pace in crowds.
  - |
    kind: handbook
    offer: manual_lookup, stage_status
    user: how much can one person lift? || whats too heavy to carry on my own
    think: I need the lifting limit, and I have the topic.
    call: manual_lookup(text='lifting alone')
    think: I have the lifting limit, so I can answer.
    say: Lift no more than 18 kg alone. Anything heavier takes two people.
  - |
    kind: handbook
    offer: manual_lookup, log_incident
    user: when do i need earplugs || How close to the speakers can I work without earplugs?
    think: I need the earplug rule, and I have the topic.
    call: manual_lookup(text='earplugs protection')
    think: I have the earplug rule, so I can answer.
    say: Wear earplugs within 30 metres of any speaker stack.
  - |
    kind: handbook
    offer: manual_lookup, stage_status
    user: how often does a generator need fuel || When do generators get topped up?
    think: I need the refuelling interval, and I have the topic.
    call: manual_lookup(text='generator refuelling')
    think: I have the refuelling interval, so I can answer.
    say: Refuel each generator every 7 hours, with the engine off.
  - |
    kind: handbook
    offer: manual_lookup, log_incident
    user: how wide does a fire lane have to be? || how much room do we leave for fire lanes
    think: I need the lane width, and I have the topic.
    call: manual_lookup(text='fire lane')
    think: I have the lane width, so I can answer.
    say: Keep fire lanes 4.5 metres wide and free of tents.
  - |
    kind: handbook
    pick x: stages
    offer: manual_lookup, stage_status
    user: how's the {{x.name}} stage looking? || How are things at {{x.name}}?
    think: I need the state of the stage, and I have the stage {{x.name}}.
    call: stage_status(stage=x.name)
    think: I have the state of the stage, so I can answer.
    say: {{x.name}} is {{r1.status}}, with a crowd of {{r1.crowd}} and {{r1.crew}} crew on.
  - |
    kind: handbook
    pick x: stages
    offer: manual_lookup, stage_status
    user: heading to {{x.name}}, what's it like there || What's the situation at the {{x.name}} stage?
    think: I need the situation there, and I have the stage {{x.name}}.
    call: stage_status(stage=x.name)
    think: I have the situation there, so I can answer.
    say: There are {{r1.crowd}} people at {{x.name}} and it is {{r1.status}}. {{r1.manager}} has {{r1.crew}} crew there.
  - |
    kind: handbook
    pick p: ['loose barrier', 'trailing cable', 'broken step']
    offer: manual_lookup, log_incident
    user: log a {{p}} at Meadow || {{p}} at Meadow, put it in the log
    think: I need to log an incident, and I have the location Meadow and the account.
    call: log_incident(location='Meadow', account=p)
    think: That is done, so I can answer.
    say: Logged: {{p}} at Meadow.
  - |
    kind: handbook
    pick p: ['Barn', 'Lakeside', 'North Gate']
    offer: manual_lookup, log_incident
    user: report lights out at {{p}} || Lights out at {{p}}. Can you log that?
    think: I need to log an incident, and I have the location {{p}} and the account.
    call: log_incident(location=p, account='lights out')
    think: That is done, so I can answer.
    say: I've logged that the lights are out at {{p}}.
  - |
    kind: handbook
    offer: manual_lookup, stage_status
    user: what's an encore? || What does encore mean?
    think: I need the meaning of encore, which takes no tool.
    say: An encore is an extra piece played after the main set because the audience calls for more.
  - |
    kind: handbook
    offer: manual_lookup, log_incident
    user: turn the sound down at Barn || Lower the volume on the Barn stage for me.
    think: I need to lower the volume, but no tool fits.
    say: I can't control the sound from here. Ask the engineer at the Barn stage.
