tables:
  incidents:
    - [ref, site, engine, reported, arrived, hours_on_scene, litres_used]
    - [INC-4102, Tanner's Yard, Old Bess, '02:14', '02:22', 3.5, 5200]
    - [INC-4117, Kestrel Court, Red Kite, '13:40', '13:46', 1.25, 900]
    - [INC-4130, Marlow Mill, Goliath, '19:05', '19:17', 6.5, 14800]
    - [INC-4148, Pear Tree Farm, Juniper, '07:51', '08:04', 2.75, 3100]
  engines:
    - [name, station, tank_litres, pump_litres_per_min, ladder_m, cost_per_hour, status]
    - [Old Bess, Northgate, 1800, 2250, 10.5, 212.5, ready]
    - [Red Kite, Saltley, 1400, 2000, 13.5, 188.4, ready]
    - [Goliath, Fenwick, 9000, 3800, 9.2, 340.8, ready]
    - [Juniper, Ashby Cross, 1100, 1500, 7.4, 146.2, ready]
  stations:
    - [name, commander, deputy, office_phone, duty_phone, firefighters, bays]
    - [Northgate, Ruth Adeyemi, Colm Breen, 555-0210, 555-0291, 28, 4]
    - [Saltley, Imran Qureshi, Petra Lind, 555-0322, 555-0387, 22, 3]
    - [Fenwick, Dora Szabo, Leon Achterberg, 555-0435, 555-0476, 35, 5]
    - [Ashby Cross, Mateo Rivas, Gwen Pryce, 555-0548, 555-0563, 14, 2]
  reports:
    - [ref, text, cause, gist]
    - [INC-4102, Smoke was seen by a night porter. The fire began in a heap of oily rags. Nobody was hurt. The roof needs a survey., a heap of oily rags, oily rags caught fire and nobody was hurt but the roof needs a survey]
    - [INC-4117, A neighbour heard the alarm. An unattended chip pan had caught light. One tenant was led out unharmed., an unattended chip pan, a chip pan caught light and one tenant was led out unharmed]
    - [INC-4130, Flames had reached the second floor. A seized bearing started the fire. The east wing was saved., a seized bearing, a seized bearing started the fire and the east wing was saved]
    - [INC-4148, The barn was well alight on arrival. Damp hay had heated itself. All the animals were moved in time., damp hay that heated itself, damp hay set the barn alight and all the animals were moved in time]
tools:
  get_incident:
    doc: Get an incident by its reference.
    params: {ref: str}
    returns: find(incidents, ref=ref)
  get_engine:
    doc: Get a fire engine.
    params: {name: str}
    returns: find(engines, name=name)
  get_station:
    doc: Get a fire station's officers, phones and size.
    params: {name: str}
    returns: find(stations, name=name)
  search_incidents:
    doc: Find incident references by site.
    params: {site: str}
    returns: only(where(incidents, site=site), 'ref', 'site')
  read_report:
    doc: The crew's written report on an incident.
    params: {ref: str}
    returns: find(reports, ref=ref).text
  set_engine_status:
    doc: Set an engine's status.
    changes: true
    params: {engine: str, status: ready/training/repair}
    returns: only(update(find(engines, name=engine), status=status), 'name', 'status', 'station')
  book_drill:
    doc: Book a drill at a station.
    changes: true
    params: {station: str, day: date, drill: ladder/hose/rescue}
    returns: |
      {'station': find(stations, name=station).name, 'day': day, 'drill': drill, 'muster': choice('08:30', '10:00', '14:15')}
scripts:
  - |
    kind: chain
    pick e: engines
    offer: get_incident
    user: Duty phone for {{e.name}}'s station. || Need the duty line of the station that keeps {{e.name}}.
    think: I need the duty phone of the engine's station, and I have the engine {{e.name}}.
    call: get_engine(name=e.name)
    think: I have the station {{r1.station}} but still need its duty phone.
    call: get_station(name=r1.station)
    think: I have the duty phone, so I can answer.
    say: The duty phone at {{r2.name}} is {{r2.duty_phone}}.
  - |
    kind: chain
    pick i: incidents
    offer: read_report
    user: Who commands the station that sent the engine to {{i.ref}}? || {{i.ref}}. Commander of the responding engine's station?
    think: I need the station's commander, and I have the incident {{i.ref}}.
    call: get_incident(ref=i.ref)
    think: I have the engine {{r1.engine}} but still need its station's commander.
    call: get_engine(name=r1.engine)
    think: I have the station {{r2.station}} but still need its commander.
    call: get_station(name=r2.station)
    think: I have the commander, so I can answer.
    say: {{r3.commander}} commands {{r3.name}}, which sent {{r1.engine}}.
  - |
    kind: chain
    pick i: incidents
    offer: get_station
    user: How long is the ladder on the engine that went to the fire at {{i.site}}? || Fire at {{i.site}}. Ladder length of the engine attending?
    think: I need the engine's ladder length, but I have no incident reference, so I must search.
    call: search_incidents(site=i.site)
    think: I have the incident {{r1[0].ref}} but still need its engine's ladder length.
    call: get_incident(ref=r1[0].ref)
    think: I have the engine {{r2.engine}} but still need its ladder length.
    call: get_engine(name=r2.engine)
    think: I have the length, so I can answer.
    say: {{r3.name}} attended, and its ladder is {{r3.ladder_m}} m long.
  - |
    kind: chain
    pick i: incidents
    offer: get_station
    user: Pump rate of the engine at {{i.ref}}? || What can the engine on {{i.ref}} pump per minute?
    think: I need the engine's pump rate, and I have the incident {{i.ref}}.
    call: get_incident(ref=i.ref)
    think: I have the engine {{r1.engine}} but still need its pump rate.
    call: get_engine(name=r1.engine)
    think: I have the pump rate, so I can answer.
    say: {{r2.name}} pumps {{r2.pump_litres_per_min}} litres a minute.
  - |
    kind: chain
    pick e: engines[:3]
    offer: set_engine_status
    user: If {{e.name}} carries over 1200 litres, give me the deputy at its station. || Check {{e.name}}'s tank. Above 1200 litres, I want its station's deputy.
    think: I need the station's deputy if the tank is big enough, and I have the engine {{e.name}}.
    call: get_engine(name=e.name)
    think: I have the station {{r1.station}} but still need its deputy, as {{r1.tank_litres}} is over 1200.
    call: get_station(name=r1.station)
    think: I have the deputy, so I can answer.
    say: It carries {{r1.tank_litres}} litres, and the deputy at {{r2.name}} is {{r2.deputy}}.
  - |
    kind: math
    pick i: incidents
    offer: read_report
    user: What did the engine's time at {{i.ref}} cost us? || Engine cost for the hours on scene at {{i.ref}}.
    think: I need the hours and the engine's rate to work out the cost, and I have the incident {{i.ref}}.
    call: get_incident(ref=i.ref)
    think: I have the engine {{r1.engine}} but still need its hourly cost.
    call: get_engine(name=r1.engine)
    think: The time is {{r1.hours_on_scene}} hours and the rate is {{r2.cost_per_hour}} an hour, so I must multiply.
    calc: {{r1.hours_on_scene}} * {{r2.cost_per_hour}}
    think: That is the cost, so I can answer.
    say: {{r2.name}}'s time there cost {{round(r3, 2)}}.
  - |
    kind: math
    pick a, b: engines
    let n: rand(2, 4)
    let m: rand(5, 7)
    offer: get_incident
    user: {{n}} full tanks from {{a.name}}, {{m}} from {{b.name}}. Total litres? || How much water is {{n}} tankloads of {{a.name}} plus {{m}} of {{b.name}}?
    think: I need both tank sizes to work out the total water, and I have the engines {{a.name}} and {{b.name}}.
    call: get_engine(name=a.name)
    call: get_engine(name=b.name)
    think: The tanks are {{r1.tank_litres}} and {{r2.tank_litres}} litres, so I must multiply by {{n}} and {{m}} loads and add.
    calc: {{n}} * {{r1.tank_litres}} + {{m}} * {{r2.tank_litres}}
    think: That is the total water, so I can answer.
    say: That is {{r3}} litres.
  - |
    kind: math
    pick e: engines
    let h: rand(3, 8)
    let p: choice(15, 20, 35)
    offer: set_engine_status, book_drill
    user: What would it cost to put {{e.name}} on standby for {{h}} hours at {{p}}% off? || Quote only. {{e.name}}, {{h}} hours, charity discount {{p}}%.
    think: I need the hourly rate to work out the discounted cost, and I have the engine {{e.name}}.
    call: get_engine(name=e.name)
    think: The rate is {{r1.cost_per_hour}} an hour, so I must multiply by the {{h}} hours and take off {{p}}%.
    calc: {{h}} * {{r1.cost_per_hour}} * (1 - {{p}} / 100)
    think: That is the discounted cost, so I can answer.
    say: It would cost {{round(r2, 2)}}.
  - |
    kind: math
    pick s: stations
    let n: choice(40, 42, 48)
    offer: get_engine
    user: {{s.name}} station should have {{n}} firefighters. How many do we recruit? || Target for the station at {{s.name}} is {{n}} firefighters. How short are we?
    think: I need the headcount to work out the shortfall, and I have the station {{s.name}}.
    call: get_station(name=s.name)
    think: The headcount is {{r1.firefighters}}, so I must subtract it from the target of {{n}}.
    calc: {{n}} - {{r1.firefighters}}
    think: That is the shortfall, so I can answer.
    say: {{s.name}} needs {{r2}} more firefighters.
  - |
    kind: stateful
    pick e: engines
    offer: book_drill
    user: Mark {{e.name}} as in repair. || {{e.name}} has a cracked pump. Set it to repair.
    think: I need to set the status, and I have the engine {{e.name}} and the status repair.
    call: set_engine_status(engine=e.name, status='repair')
    think: That is done, so I can answer.
    say: {{e.name}} of {{r1.station}} is now marked for repair.
    user: Office number for that station? || And that station's office line.
    think: I need the office phone, and I have the station {{r1.station}}.
    call: get_station(name=r1.station)
    think: I have the office phone, so I can answer.
    say: The office at {{r2.name}} is on {{r2.office_phone}}.
  - |
    kind: stateful
    pick i: incidents
    offer: get_engine
    user: The engine from {{i.ref}} came back damaged. Set it to repair. || Put whichever engine attended {{i.ref}} into repair.
    think: I need the engine before I can mark it for repair, and I have the incident {{i.ref}}.
    call: get_incident(ref=i.ref)
    think: The engine is {{r1.engine}}, so I must mark it for repair.
    call: set_engine_status(engine=r1.engine, status='repair')
    think: That is done, so I can answer.
    say: {{r2.name}} is now marked for repair.
  - |
    kind: stateful
    pick s: stations
    let d: rand(10, 28)
    offer: get_station
    user: Book a hose drill at {{s.name}} for {{d}} March 2027 and give me the muster time. || Hose drill, {{s.name}}, March {{d}} 2027. Book it. When's muster?
    think: I need to book the drill and get its muster time, and I have the station {{s.name}} and the date 2027-03-{{d}}.
    call: book_drill(station=s.name, day='2027-03-' ~ d, drill='hose')
    think: That is done, so I can answer.
    say: The hose drill is booked, with muster at {{r1.muster}}.
  - |
    kind: ask
    pick s: stations
    offer: book_drill, get_station
    user: Book a hose drill at {{s.name}}. || {{s.name}} needs a hose drill. Book it.
    think: I need to book the drill, and I have the station {{s.name}} but no date, so I must ask.
    say: On what date should {{s.name}} hold the drill?
  - |
    kind: ask
    offer: set_engine_status, get_engine
    user: Mark the engine as in repair. || One of the engines has a cracked pump. Set it to repair.
    think: I need to mark the engine for repair, but I have no engine name, so I must ask.
    say: Which engine should I mark for repair?
  - |
    kind: mend
    pick e: engines
    user: Who's the commander for {{e.name}}? || {{e.name}}. Name of the commander?
    think: I need the commander, and I have the station {{e.name}}.
    wrong: get_station(name=e.name)
    think: {{e.name}} was not found that way, so it may be an engine.
    call: get_engine(name=e.name)
    think: I have the station {{r2.station}} but still need its commander.
    call: get_station(name=r2.station)
    think: I have the commander, so I can answer.
    say: {{r3.commander}} commands {{r3.name}}, where {{e.name}} is based.
  - |
    kind: not_found
    let x: choice('INC-4999', 'INC-3021', 'INC-4103')
    offer: search_incidents
    user: Arrival time for {{x}}. || When did the crew reach {{x}}?
    think: I need the arrival time, and I have the incident {{x}}.
    call: get_incident(ref=x)
    think: {{x}} was not found, so I must say so.
    say: I found no incident {{x}}.
  - |
    kind: text
    pick p: reports
    offer: get_incident, set_engine_status
    user: What cause does the report on {{p.ref}} give? || Per the crew's report, what started {{p.ref}}?
    think: I need the cause in the report, and I have the incident {{p.ref}}.
    call: read_report(ref=p.ref)
    think: I have the report, so I can answer.
    say: The report puts it down to {{p.cause}}.
  - |
    kind: text
    pick p: reports
    offer: book_drill
    user: Report on {{p.ref}}, one line. || Summarise the crew's write-up of {{p.ref}}.
    think: I need a summary of the report, and I have the incident {{p.ref}}.
    call: read_report(ref=p.ref)
    think: I have the report, so I can answer.
    say: It says that {{p.gist}}.
  - |
    kind: parallel
    pick s: stations
    let d: rand(10, 28)
    offer: get_station
    user: Book a ladder drill and a rescue drill at {{s.name}} on {{d}} April 2027. || {{s.name}}, April {{d}} 2027. Book two drills, ladder and rescue.
    think: I need to book both drills, and I have the station {{s.name}} and the date.
    call: book_drill(station=s.name, day='2027-04-' ~ d, drill='ladder')
    call: book_drill(station=s.name, day='2027-04-' ~ d, drill='rescue')
    think: That is done, so I can answer.
    say: Both are booked, with muster at {{r1.muster}} for the ladder drill and {{r2.muster}} for the rescue drill.
  - |
    kind: no_tool
    pick w: [['fire station', 'caserne de pompiers'], ['ladder', 'échelle'], ['firefighter', 'pompier']]
    offer: get_station, get_engine
    user: French for "{{w[0]}}"? || Crew from Lyon is visiting. How do I say {{w[0]}} in French?
    think: I need a French translation, which takes no tool.
    say: In French it is "{{w[1]}}".
  - |
    kind: math
    pick e: engines
    offer: get_station
    user: Flat out, no hydrant. Seconds until {{e.name}} runs dry?
    think: I need the tank size and pump rate to work out the seconds, and I have the engine {{e.name}}.
    call: get_engine(name=e.name)
    think: The tank is {{r1.tank_litres}} litres and the pump does {{r1.pump_litres_per_min}} a minute, so I must divide and multiply by 60.
    calc: {{r1.tank_litres}} / {{r1.pump_litres_per_min}} * 60
    think: That is the time in seconds, so I can answer.
    say: {{e.name}} runs dry in about {{r2|round|int}} seconds.
  - |
    kind: math
    pick e: engines[:2]
    let n: rand(3, 8)
    offer: set_engine_status
    user: what do we save sending Juniper instead of {{e.name}} to the fete, {{n}} hours
    think: I need both hourly costs to work out the saving, and I have the engines {{e.name}} and Juniper.
    call: get_engine(name=e.name)
    call: get_engine(name='Juniper')
    think: The costs are {{r1.cost_per_hour}} and {{r2.cost_per_hour}} an hour, so I must subtract.
    calc: {{r1.cost_per_hour}} - {{r2.cost_per_hour}}
    think: That is the hourly saving, but I still need the total, so I must multiply by the {{n}} hours.
    calc: {{r3}} * {{n}}
    think: That is the saving, so I can answer.
    say: Sending Juniper saves {{r4|round(2)}}.
  - |
    kind: math
    pick i: [incidents[0], incidents[2], incidents[3]]
    offer: read_report
    user: {{i.ref}}. Engine arrived full. How much of the water had to come from elsewhere?
    think: I need the water used and the tank size to work out the extra, and I have the incident {{i.ref}}.
    call: get_incident(ref=i.ref)
    think: I have the engine {{r1.engine}} but still need its tank size.
    call: get_engine(name=r1.engine)
    think: The water used is {{r1.litres_used}} litres and the tank is {{r2.tank_litres}} litres, so I must subtract.
    calc: {{r1.litres_used}} - {{r2.tank_litres}}
    think: That is the extra water, so I can answer.
    say: {{r3}} litres came from elsewhere.
  - |
    kind: stateful
    pick a, b: engines
    offer: get_station
    user: {{a.name}} is off for repair, {{b.name}} goes to training. Log both. Ladder length on each?
    think: I need to set both statuses and then get both ladders, and I have {{a.name}} for repair and {{b.name}} for training.
    call: set_engine_status(engine=a.name, status='repair')
    call: set_engine_status(engine=b.name, status='training')
    think: That is done, but I still need both ladders.
    call: get_engine(name=a.name)
    call: get_engine(name=b.name)
    think: I have both ladders, so I can answer.
    say: Both are logged, and {{a.name}}'s ladder is {{r3.ladder_m}} m and {{b.name}}'s is {{r4.ladder_m}} m.
  - |
    kind: stateful
    pick e: engines
    offer: get_station
    user: rescue drill 8 june 2027, book it wherever {{e.name}} lives
    think: I need the station before I can book the drill, and I have the engine {{e.name}} and the date 2027-06-08.
    call: get_engine(name=e.name)
    think: The station is {{r1.station}}, so I must book the rescue drill there.
    call: book_drill(station=r1.station, day='2027-06-08', drill='rescue')
    think: That is done, so I can answer.
    say: The drill is booked at {{r1.station}}, with muster at {{r2.muster}}.
  - |
    kind: mend
    pick i: incidents
    offer: read_report
    user: Litres used at {{i.site}}?
    think: I need the water used, and I have the incident {{i.site}}.
    wrong: get_incident(ref=i.site)
    think: {{i.site}} was not found that way, so I must search.
    call: search_incidents(site=i.site)
    think: I have the incident {{r2[0].ref}} but still need the water used.
    call: get_incident(ref=r2[0].ref)
    think: I have the water used, so I can answer.
    say: The crew used {{r3.litres_used}} litres at {{i.site}}.
  - |
    kind: parallel
    pick p: reports
    offer: get_engine
    user: {{p.ref}}: who did we send and what started it
    think: I need the engine and the cause, and I have the incident {{p.ref}}.
    call: get_incident(ref=p.ref)
    call: read_report(ref=p.ref)
    think: I have the engine and the cause, so I can answer.
    say: {{r1.engine}} was sent, and the cause was {{p.cause}}.
  - |
    kind: not_found
    pick s: stations
    let x: choice('Westmoor', 'Dunley')
    user: Bays at {{s.name}} and {{x}} stations.
    think: I need both bay counts, and I have the stations {{s.name}} and {{x}}.
    call: get_station(name=s.name)
    call: get_station(name=x)
    think: {{x}} was not found, but I have {{s.name}}'s bays, so I can answer.
    say: {{s.name}} has {{r1.bays}} bays, but I found no station called {{x}}.
