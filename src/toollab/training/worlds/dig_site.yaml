tables:
  finds:
    - [find_no, object, trench, depth_m, mass_g, period, location]
    - [SF-104, brooch, Barley Rise, 0.75, 18.5, Roman, lab]
    - [SF-231, axe head, Kings Ditch, 1.5, 412.5, Bronze Age, store]
    - [SF-318, comb, Rook, 0.5, 26.25, Viking, store]
    - [SF-442, spindle whorl, Well Close, 1.25, 44.75, Iron Age, tent]
  trenches:
    - [name, supervisor, length_m, width_m, depth_m, target_depth_m, soil]
    - [Barley Rise, Ada Thorne, 12, 2.5, 1.25, 2, loam]
    - [Kings Ditch, Emeka Obi, 20, 1.5, 1.75, 3.25, clay]
    - [Rook, Sunniva Dahl, 8, 3.5, 0.75, 1.75, peat]
    - [Well Close, Rafael Pinto, 6, 4.5, 2.25, 2.5, gravel]
  staff:
    - [name, institution, specialism, radio_channel, day_rate, overtime_rate]
    - [Ada Thorne, Wessex Field Unit, ceramics, 4, 182.5, 31.5]
    - [Emeka Obi, Northgate College, metalwork, 7, 205.5, 36.25]
    - [Sunniva Dahl, Fjord Institute, animal bone, 2, 194.5, 33.75]
    - [Rafael Pinto, Douro Heritage, pollen, 9, 168.5, 28.5]
  diaries:
    - [trench, text, gist, next]
    - [Barley Rise, A tiled floor appeared at the north end. Ploughing has damaged much of it. Next we will photograph the tiles., a plough-damaged tiled floor has appeared, photograph the tiles]
    - [Kings Ditch, The ditch was clearly cut twice. Water is seeping in at the base. Next we will bring in a pump., the ditch was cut twice and water is seeping in, bring in a pump]
    - [Rook, We exposed a row of oak posts. The wood is very well preserved. Next we will sample it for dating., a row of well-preserved oak posts was exposed, sample the wood for dating]
    - [Well Close, A hearth lies against the west section. It is full of burnt grain. Next we will sieve the fill., a hearth full of burnt grain was found, sieve the fill]
tools:
  fetch_find:
    doc: 'Retrieve a small find. Returns: object, trench, depth_m, mass_g, period, location.'
    params: {find_no: str | Register number}
    returns: find(finds, find_no=find_no)
  fetch_trench:
    doc: 'Retrieve a trench. Returns: supervisor, length_m, width_m, depth_m, target_depth_m, soil.'
    params: {trench: str}
    returns: find(trenches, name=trench)
  fetch_personnel:
    doc: 'Retrieve a staff member. Returns: institution, specialism, radio_channel, day_rate, overtime_rate.'
    params: {person: str}
    returns: find(staff, name=person)
  query_register:
    doc: 'Filter the finds register. Returns: count, hits.'
    params: {period?: str, location?: tent/lab/store}
    returns: |
      {'count': len(where(finds, period=period, location=location)), 'hits': only(where(finds, period=period, location=location), 'find_no', 'object')}
  transfer_find:
    doc: 'Move a find. Returns: find_no, location.'
    changes: true
    params: {find_no: str, to: tent/lab/store}
    returns: only(update(find(finds, find_no=find_no), location=to), 'find_no', 'location')
  log_excavation:
    doc: 'Record further depth dug in a trench. Returns: name, depth_m.'
    changes: true
    params: {trench: str, metres: float}
    returns: only(update(find(trenches, name=trench), depth_m=find(trenches, name=trench).depth_m + metres), 'name', 'depth_m')
  fetch_diary:
    doc: 'Retrieve the latest diary entry for a trench. Returns: text.'
    params: {trench: str}
    returns: |
      {'text': find(diaries, trench=trench).text}
scripts:
  - |
    kind: chain
    pick f: finds
    offer: fetch_personnel
    user: How deep is the trench that produced {{f.find_no}}? || Current depth of the trench {{f.find_no}} came from.
    think: I need the depth of the find's trench, and I have the find {{f.find_no}}.
    call: fetch_find(find_no=f.find_no)
    think: I have the trench {{r1.trench}} but still need its depth.
    call: fetch_trench(trench=r1.trench)
    think: I have the depth, so I can answer.
    say: Its trench, {{r1.trench}}, is {{r2.depth_m}} m deep.
  - |
    kind: chain
    pick f: finds
    offer: query_register
    user: Radio channel of the supervisor responsible for {{f.find_no}}? || Query on {{f.find_no}}. Which channel is its trench supervisor on?
    think: I need the supervisor's radio channel, and I have the find {{f.find_no}}.
    call: fetch_find(find_no=f.find_no)
    think: I have the trench {{r1.trench}} but still need its supervisor's channel.
    call: fetch_trench(trench=r1.trench)
    think: I have the staff member {{r2.supervisor}} but still need their channel.
    call: fetch_personnel(person=r2.supervisor)
    think: I have the channel, so I can answer.
    say: {{r3.name}} is on channel {{r3.radio_channel}}.
  - |
    kind: chain
    pick t: trenches
    offer: fetch_diary
    user: Institution and specialism of the {{t.name}} supervisor, for the report. || Where is the supervisor of {{t.name}} from, and what is their specialism?
    think: I need the supervisor's institution and specialism, and I have the trench {{t.name}}.
    call: fetch_trench(trench=t.name)
    think: I have the staff member {{r1.supervisor}} but still need their institution and specialism.
    call: fetch_personnel(person=r1.supervisor)
    think: I have both, so I can answer.
    say: {{r2.name}} of {{r2.institution}} specialises in {{r2.specialism}}.
  - |
    kind: chain
    pick f: finds
    offer: fetch_diary
    user: What soil did our {{f.period}} find come out of? || Soil type in the trench with the {{f.period}} find.
    think: I need the soil around the {{f.period}} find, but I have no find number, so I must search.
    call: query_register(period=f.period)
    think: I have the find {{r1.hits[0].find_no}} but still need its trench's soil.
    call: fetch_find(find_no=r1.hits[0].find_no)
    think: I have the trench {{r2.trench}} but still need its soil.
    call: fetch_trench(trench=r2.trench)
    think: I have the soil, so I can answer.
    say: The {{r2.object}} came from {{r3.soil}} in {{r2.trench}}.
  - |
    kind: chain
    pick f: where(finds, location='store')
    offer: transfer_find, fetch_personnel
    user: If {{f.find_no}} is in the store, give me its trench supervisor. || Is {{f.find_no}} in store? If so, who supervises its trench?
    think: I need the location and perhaps the supervisor, and I have the find {{f.find_no}}.
    call: fetch_find(find_no=f.find_no)
    think: I have the trench {{r1.trench}} but still need its supervisor, as the find is in store.
    call: fetch_trench(trench=r1.trench)
    think: I have the supervisor, so I can answer.
    say: It is in the store, and {{r2.supervisor}} supervises its trench, {{r1.trench}}.
  - |
    kind: math
    pick t: trenches
    offer: log_excavation
    user: How much further down must {{t.name}} go? || Depth still to dig in {{t.name}}.
    think: I need the target and current depths to work out the depth left, and I have the trench {{t.name}}.
    call: fetch_trench(trench=t.name)
    think: The target is {{r1.target_depth_m}} m and the depth is {{r1.depth_m}} m, so I must subtract.
    calc: {{r1.target_depth_m}} - {{r1.depth_m}}
    think: That is the depth left, so I can answer.
    say: {{t.name}} has {{r2}} m to go.
  - |
    kind: math
    pick t: trenches
    let n: rand(3, 14)
    offer: log_excavation
    user: What would it cost to keep the {{t.name}} supervisor {{n}} more days? || Cost of {{n}} days for whoever supervises {{t.name}}.
    think: I need the supervisor's day rate to work out the cost, and I have the trench {{t.name}}.
    call: fetch_trench(trench=t.name)
    think: I have the staff member {{r1.supervisor}} but still need their day rate.
    call: fetch_personnel(person=r1.supervisor)
    think: The rate is {{r2.day_rate}} a day, so I must multiply by the {{n}} days.
    calc: {{n}} * {{r2.day_rate}}
    think: That is the cost, so I can answer.
    say: {{n}} days for {{r2.name}} would cost {{r3}}.
  - |
    kind: math
    pick a, b: staff
    let n: rand(2, 5)
    let m: rand(6, 9)
    offer: fetch_trench
    user: Total for {{n}} days of {{a.name}} and {{m}} days of {{b.name}}. || Budget line: {{a.name}}, {{n}} days; {{b.name}}, {{m}} days. Sum?
    think: I need both day rates to work out the total cost, and I have the staff members {{a.name}} and {{b.name}}.
    call: fetch_personnel(person=a.name)
    call: fetch_personnel(person=b.name)
    think: The rates are {{r1.day_rate}} and {{r2.day_rate}} a day, so I must multiply by {{n}} and {{m}} days and add.
    calc: {{n}} * {{r1.day_rate}} + {{m}} * {{r2.day_rate}}
    think: That is the total cost, so I can answer.
    say: The total is {{r3}}.
  - |
    kind: math
    pick t: trenches
    let p: choice(10, 20, 25)
    offer: fetch_find
    user: Square metres of sheeting to cover {{t.name}}, plus {{p}}% overlap? || Give the surface area of {{t.name}} with {{p}}% added.
    think: I need the length and width to work out the area with the extra, and I have the trench {{t.name}}.
    call: fetch_trench(trench=t.name)
    think: The length is {{r1.length_m}} m and the width is {{r1.width_m}} m, so I must multiply and add {{p}}%.
    calc: {{r1.length_m}} * {{r1.width_m}} * (1 + {{p}} / 100)
    think: That is the area with the extra, so I can answer.
    say: That comes to {{r2}} square metres.
  - |
    kind: stateful
    pick f: where(finds, location='store')
    user: Transfer {{f.find_no}} to the lab. || {{f.find_no}} needs conservation. Move it to the lab.
    think: I need to move the find, and I have the find {{f.find_no}} and the place lab.
    call: transfer_find(find_no=f.find_no, to='lab')
    think: That is done, so I can answer.
    say: {{f.find_no}} is now in the lab.
    user: What does the lab hold now? || List everything there.
    think: I need the finds there, and I have the location lab.
    call: query_register(location='lab')
    think: I have the finds, so I can answer.
    say: The lab holds {{listed(r2.hits|map(attribute='find_no')|list)}}.
  - |
    kind: stateful
    pick f: finds
    let n: choice(0.125, 0.25)
    offer: transfer_find
    user: Log another {{n}} m dug in the trench that produced {{f.find_no}}. || We took the trench of {{f.find_no}} down {{n}} m today. Record it.
    think: I need the trench before I can log the digging, and I have the find {{f.find_no}} and the amount {{n}} m.
    call: fetch_find(find_no=f.find_no)
    think: The trench is {{r1.trench}}, so I must log {{n}} m there.
    call: log_excavation(trench=r1.trench, metres=n)
    think: That is done, so I can answer.
    say: I logged it, and {{r2.name}} is now {{r2.depth_m}} m deep.
  - |
    kind: stateful
    pick t: trenches
    let n: choice(0.125, 0.25)
    offer: fetch_trench
    user: Log {{n}} m dug in {{t.name}} and report the new depth. || {{t.name}} went down {{n}} m. Record that. Depth now?
    think: I need to log the digging and give the depth, and I have the trench {{t.name}} and the amount {{n}} m.
    call: log_excavation(trench=t.name, metres=n)
    think: That is done, so I can answer.
    say: {{t.name}} is now {{r1.depth_m}} m deep.
  - |
    kind: ask
    pick t: trenches
    offer: log_excavation, fetch_trench
    user: Log today's digging in {{t.name}}. || {{t.name}} went down somewhat today. Record it.
    think: I need to log the digging, and I have the trench {{t.name}} but no amount, so I must ask.
    say: How many metres were dug in {{t.name}}?
  - |
    kind: ask
    pick f: finds
    offer: transfer_find, fetch_find
    user: Transfer {{f.find_no}}. || {{f.find_no}} has to be moved. Enter the transfer.
    think: I need to move the find, and I have the find {{f.find_no}} but no destination, so I must ask.
    say: Should {{f.find_no}} go to the tent, the lab or the store?
  - |
    kind: mend
    pick t: trenches
    user: Who is in charge of {{t.name}}? || Supervisor for {{t.name}}.
    think: I need the supervisor, and I have the name {{t.name}}.
    wrong: fetch_personnel(person=t.name)
    think: {{t.name}} was not found that way, so it may be a trench.
    call: fetch_trench(trench=t.name)
    think: I have the supervisor, so I can answer.
    say: {{r2.supervisor}} supervises {{t.name}}.
  - |
    kind: not_found
    let n: 'SF-' ~ rand(500, 899)
    offer: fetch_trench
    user: Mass of {{n}}? || Which period is {{n}} assigned to?
    think: I need the find's details, and I have the find {{n}}.
    call: fetch_find(find_no=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find {{n}} in the register.
  - |
    kind: text
    pick d: diaries
    offer: transfer_find, fetch_trench
    user: Summarise the diary for {{d.trench}}. || One line on the latest {{d.trench}} diary entry.
    think: I need the gist of the diary, and I have the trench {{d.trench}}.
    call: fetch_diary(trench=d.trench)
    think: I have the entry, so I can answer.
    say: The diary reports that {{d.gist}}.
  - |
    kind: text
    pick d: diaries
    offer: log_excavation
    user: Per the diary, what is planned next in {{d.trench}}? || Next step noted in the {{d.trench}} diary.
    think: I need the diary's next step, and I have the trench {{d.trench}}.
    call: fetch_diary(trench=d.trench)
    think: I have the entry, so I can answer.
    say: The team plans to {{d.next}}.
  - |
    kind: parallel
    pick a, b: ['tent', 'lab', 'store']
    offer: transfer_find
    user: Count of finds in the {{a}}, and in the {{b}}. || How many finds are held in the {{a}} and the {{b}} respectively?
    think: I need the finds in both places, and I have the locations {{a}} and {{b}}.
    call: query_register(location=a)
    call: query_register(location=b)
    think: I have both counts, so I can answer.
    say: The {{a}} holds {{r1.count}} and the {{b}} holds {{r2.count}}.
  - |
    kind: no_tool
    offer: fetch_find, query_register
    user: Define "in situ" as said of a find. || Translate the Latin "in situ" for the finds leaflet.
    think: I need the meaning of in situ, which takes no tool.
    say: It means "in place", said of a find that still lies where it was left.
  - |
    kind: math
    pick t: trenches
    offer: log_excavation
    user: Cubic metres of spoil still to come out of {{t.name}}?
    think: I need both depths, the length and the width to work out the spoil, and I have the trench {{t.name}}.
    call: fetch_trench(trench=t.name)
    think: The target is {{r1.target_depth_m}} m and the depth is {{r1.depth_m}} m, so I must subtract.
    calc: {{r1.target_depth_m}} - {{r1.depth_m}}
    think: That is the depth left, but I still need the volume, so I must multiply by {{r1.length_m}} m and {{r1.width_m}} m.
    calc: {{r2}} * {{r1.length_m}} * {{r1.width_m}}
    think: That is the volume, so I can answer.
    say: {{r3}} cubic metres are still to come out.
  - |
    kind: math
    pick a, b: finds
    offer: transfer_find
    user: Courier's limit is half a kilo. With {{a.find_no}} and {{b.find_no}} in, how many grams remain for padding?
    think: I need both masses to work out the grams left, and I have the finds {{a.find_no}} and {{b.find_no}}.
    call: fetch_find(find_no=a.find_no)
    call: fetch_find(find_no=b.find_no)
    think: The masses are {{r1.mass_g}} g and {{r2.mass_g}} g and half a kilo is 500 g, so I must take both off 500.
    calc: 500 - {{r1.mass_g}} - {{r2.mass_g}}
    think: That is what is left, so I can answer.
    say: {{r3}} g remain for padding.
  - |
    kind: math
    pick s: staff
    let n: choice(90, 150, 210)
    offer: fetch_trench
    user: {{s.name}} stayed {{n}} minutes late. What do we owe at the hourly overtime rate?
    think: I need the overtime rate to work out the pay, and I have the staff member {{s.name}}.
    call: fetch_personnel(person=s.name)
    think: The rate is {{r1.overtime_rate}} an hour and an hour is 60 minutes, so I must multiply by {{n}} and divide by 60.
    calc: {{r1.overtime_rate}} * {{n}} / 60
    think: That is the pay, so I can answer.
    say: {{s.name}} is owed {{r2|round(2)}}.
  - |
    kind: stateful
    pick f: where(finds, location='store')
    offer: query_register
    user: {{f.find_no}} has gone over to the tent, update it. What object is that?
    think: I need to move the find and then see what it is, and I have the find {{f.find_no}} and the place tent.
    call: transfer_find(find_no=f.find_no, to='tent')
    think: That is done, but I still need the object.
    call: fetch_find(find_no=f.find_no)
    think: I have the object, so I can answer.
    say: {{f.find_no}}, the {{r2.object}}, is now in the tent.
  - |
    kind: stateful
    pick a: where(finds, location='store')
    pick b: [finds[0], finds[3]]
    offer: query_register
    user: put {{a.find_no}} wherever {{b.find_no}} is being kept
    think: I need {{b.find_no}}'s location before I can move {{a.find_no}}, and I have the find {{b.find_no}}.
    call: fetch_find(find_no=b.find_no)
    think: The location is the {{r1.location}}, so I must move {{a.find_no}} there.
    call: transfer_find(find_no=a.find_no, to=r1.location)
    think: That is done, so I can answer.
    say: {{a.find_no}} is now in the {{r2.location}} with {{b.find_no}}.
  - |
    kind: mend
    pick d: diaries
    offer: fetch_find
    user: what's the plan for {{d.trench}} tomorrow
    think: I need the next step, and I have the trench {{d.trench}}.
    call: fetch_trench(trench=d.trench)
    think: That does not give the next step, so I must read the diary.
    call: fetch_diary(trench=d.trench)
    think: I have the next step, so I can answer.
    say: The plan is to {{d.next}}.
  - |
    kind: chain
    pick f: finds
    offer: fetch_diary
    user: Period of {{f.find_no}}, and the soil it lay in.
    think: I need the period and the soil, and I have the find {{f.find_no}}.
    call: fetch_find(find_no=f.find_no)
    think: I have the period and the trench {{r1.trench}} but still need its soil.
    call: fetch_trench(trench=r1.trench)
    think: I have the period and the soil, so I can answer.
    say: It is {{r1.period}}, from {{r2.soil}} in {{r1.trench}}.
  - |
    kind: no_tool
    offer: transfer_find, log_excavation
    user: Which came first, Bronze Age or Iron Age?
    think: I need the order of two ages, which takes no tool.
    say: The Bronze Age came first.
