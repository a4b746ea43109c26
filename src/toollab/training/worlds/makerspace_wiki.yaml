tables:
  pages:
    - [title, text]
    - [Induction length, "An induction takes 100 minutes and is run on Wednesday evenings."]
    - [Lockers, "A locker needs a deposit of 12 pounds. Bring your own padlock."]
    - [Laser materials, "Only birch ply, cast acrylic and card may go in the laser."]
    - [Filament price, "House PLA costs 6 pence a gram. Weigh the print with its supports."]
    - [Project storage, "Labelled work can stay on the shelves for 21 days."]
    - [Children, "Children aged 9 or over may come with an adult, but not into the metal room."]
    - [Overnight printing, "Jobs of up to 14 hours may run unattended on the enclosed printers."]
    - [Borrowing tools, "Hand tools may go home for 3 nights once signed out."]
    - [Dust, "Turn on the extractor before sanding."]
    - [Offcuts, "Anything in the green crate is free to use."]
    - [First aid, "The kit hangs beside the kitchen door."]
    - [Last one out, "Switch off the compressor and set the alarm."]
  machines:
    - [name, status, room, jobs_queued, wait_minutes]
    - [laser cutter, running, front room, 3, 50]
    - [lathe, being cleaned, metal room, 2, 35]
    - [CNC router, warming up, wood room, 4, 85]
  evenings:
    - [day, theme, host, booked, benches_free]
    - [Monday, electronics, Tariq Noor, 11, 4]
    - [Thursday, textiles, Greta Lund, 8, 7]
    - [Friday, woodturning, Abel Costa, 13, 2]
tools:
  wiki_lookup:
    doc: "Free-text search of the makerspace wiki: safety, materials, storage, membership and more."
    params: {keywords: str}
    returns: search(pages, keywords)[:2]
  machine_status:
    doc: Current state of a machine.
    params: {machine: str}
    returns: find(machines, name=machine)
  open_evening:
    doc: Theme, host and bookings of an open evening.
    params: {weekday: str}
    returns: find(evenings, day=weekday)
  report_fault:
    doc: Report a fault with a machine.
    changes: true
    params: {machine: str, details: str}
    returns: update(find(machines, name=machine), status='faulty') and 'Reported.'
scripts:
  - |
    kind: handbook
    offer: wiki_lookup, open_evening
    user: how long does an induction take? || How much time do I need for the induction?
    think: I need the induction's length, and I have the topic.
    call: wiki_lookup(keywords='induction length')
    think: I have the length, so I can answer.
    say: It takes 100 minutes, on a Wednesday evening.
  - |
    kind: handbook
    offer: wiki_lookup, report_fault
    user: is there a deposit on your lockers? || Do I have to put money down for a locker?
    think: I need the locker deposit, and I have the topic.
    call: wiki_lookup(keywords='locker deposit')
    think: I have the deposit, so I can answer.
    say: Yes, 12 pounds, and you bring your own padlock.
  - |
    kind: handbook
    offer: wiki_lookup, machine_status
    user: what am I allowed to cut on the laser || Which materials are OK in your laser?
    think: I need the allowed materials, and I have the topic.
    call: wiki_lookup(keywords='laser materials')
    think: I have the materials, so I can answer.
    say: Only birch ply, cast acrylic and card.
  - |
    kind: handbook
    offer: wiki_lookup, open_evening
    user: how much is filament? || What do you charge for PLA?
    think: I need the filament price, and I have the topic.
    call: wiki_lookup(keywords='filament price')
    think: I have the price, so I can answer.
    say: House PLA is 6 pence a gram, supports included.
  - |
    kind: handbook
    offer: wiki_lookup, report_fault
    user: how long can I leave a half finished project? || Can my project stay here between visits?
    think: I need the rule on storing projects, and I have the topic.
    call: wiki_lookup(keywords='project storage')
    think: I have the rule, so I can answer.
    say: It can stay on the shelves for 21 days if it's labelled.
  - |
    kind: handbook
    offer: wiki_lookup, machine_status
    user: can I bring my kid? || How old do children have to be to come in?
    think: I need the rule on children, and I have the topic.
    call: wiki_lookup(keywords='children age')
    think: I have the rule, so I can answer.
    say: Children aged 9 or over can come with an adult, but not into the metal room.
  - |
    kind: handbook
    offer: wiki_lookup, open_evening
    user: is it ok to leave a 3d print going overnight || Can a print run while nobody's there?
    think: I need the rule on unattended prints, and I have the topic.
    call: wiki_lookup(keywords='overnight printing')
    think: I have the rule, so I can answer.
    say: Yes, for up to 14 hours on the enclosed printers.
  - |
    kind: handbook
    offer: wiki_lookup, report_fault
    user: can tools be taken home? || How long can I borrow a hand tool for?
    think: I need the rule on borrowing, and I have the topic.
    call: wiki_lookup(keywords='borrowing tools')
    think: I have the rule, so I can answer.
    say: You can take hand tools home for 3 nights once you've signed them out.
  - |
    kind: handbook
    offer: wiki_lookup, machine_status
    pick x: machines
    user: how's the {{x.name}} looking? || What's the situation with the {{x.name}}?
    think: I need the machine's state, and I have the machine {{x.name}}.
    call: machine_status(machine=x.name)
    think: I have the state, so I can answer.
    say: The {{r1.name}} is {{r1.status}}, with {{r1.jobs_queued}} jobs queued and a wait of {{r1.wait_minutes}} minutes.
  - |
    kind: handbook
    offer: wiki_lookup, open_evening
    pick x: evenings
    user: what's the open evening like on {{x.day}}? || How's {{x.day}}'s open evening shaping up?
    think: I need the evening's details, and I have the day {{x.day}}.
    call: open_evening(weekday=x.day)
    think: I have the details, so I can answer.
    say: The theme is {{r1.theme}}, with {{r1.booked}} people booked and {{r1.benches_free}} benches free.
  - |
    kind: handbook
    offer: wiki_lookup, report_fault
    pick x: machines
    pick w: ['making a grinding noise', 'cutting out', 'tripping the breaker']
    user: the {{x.name}} keeps {{w}}, report it pls || Please report that the {{x.name}} keeps {{w}}.
    think: I need to report the fault, and I have the machine {{x.name}} and the problem {{w}}.
    call: report_fault(machine=x.name, details=w)
    think: That is done, so I can answer.
    say: I've reported that the {{x.name}} keeps {{w}}.
  - |
    kind: handbook
    offer: wiki_lookup, report_fault
    pick x: machines
    pick w: ['frayed cable', 'loose guard', 'no power']
    user: log a fault on the {{x.name}}: {{w}} || {{x.name}}, {{w}}. Log that for me?
    think: I need to log the fault, and I have the machine {{x.name}} and the problem {{w}}.
    call: report_fault(machine=x.name, details=w)
    think: That is done, so I can answer.
    say: Logged for the {{x.name}}: {{w}}.
  - |
    kind: handbook
    offer: wiki_lookup, machine_status
    user: what does CNC stand for? || CNC is short for what?
    think: I need the meaning of CNC, which takes no tool.
    say: CNC stands for computer numerical control.
  - |
    kind: handbook
    offer: wiki_lookup, open_evening
    user: email my drawing to Greta || Can you send Greta an email with my design?
    think: I need to send an email, but no tool fits.
    say: I can't send emails, so you'll need to send it to Greta yourself.
