tables:
  missions:
    - [id, client, drone, route_km, cargo_kg, state]
    - [M-701, Halden Clinic, Zephyr, 12.4, 1.3, queued]
    - [M-716, Brightacre, Moth, 7.8, 0.6, queued]
    - [M-742, Corvo Mining, Atlas, 21.5, 4.2, queued]
    - [M-759, Pinefield School, Nimbus, 5.6, 1.9, queued]
  drones:
    - [callsign, home_pad, empty_kg, max_payload_kg, wh_per_km, cruise_kmh, top_kmh, ceiling_m]
    - [Zephyr, Osprey, 4.6, 2.5, 18.5, 54, 72, 110]
    - [Moth, Lantern, 2.1, 1.2, 9.4, 42, 61, 90]
    - [Atlas, Granite, 11.8, 7.5, 36.2, 48, 66, 120]
    - [Nimbus, Vega, 5.3, 3.4, 21.6, 57, 80, 100]
  pads:
    - [name, operator, radio_mhz, backup_mhz, chargers, elevation_m]
    - [Osprey, Lena Voss, 433.25, 868.1, 6, 42.5]
    - [Lantern, Dev Malhotra, 433.75, 868.3, 3, 118.2]
    - [Granite, Chioma Eze, 434.15, 868.5, 8, 306.4]
    - [Vega, Oskar Nyberg, 434.55, 869.4, 4, 77.9]
  logs:
    - [callsign, text, part, gist]
    - [Zephyr, Pilot felt a shake on descent. We replaced the rear left propeller. The test hover was smooth., the rear left propeller, a shake on descent was cured with a new propeller]
    - [Moth, The video feed kept dropping. We replaced the antenna cable. The link now holds. Check it again after rain., the antenna cable, a dropping video feed was fixed with a new antenna cable]
    - [Atlas, The cargo hook stuck twice. We replaced the release servo. It now opens every time., the release servo, a sticking cargo hook was fixed with a new servo]
    - [Nimbus, The heading drifted in flight. We replaced the compass module. Calibration passed., the compass module, a drifting heading was fixed with a new compass module]
tools:
  mission_read:
    doc: 'Read one mission record. Args: mission_id.'
    params: {mission_id: str}
    returns: find(missions, id=mission_id)
  drone_read:
    doc: 'Read airframe specs. Args: callsign.'
    params: {callsign: str}
    returns: find(drones, callsign=callsign)
  pad_read:
    doc: 'Read a landing pad record. Args: pad.'
    params: {pad: str}
    returns: find(pads, name=pad)
  mission_list:
    doc: List mission ids, optionally filtered.
    params:
      client?: str
      state?: queued/flying
    returns: |
      {'hits': only(where(missions, client=client, state=state), 'id', 'client', 'state')}
  maintenance_log:
    doc: Free-text technician notes for a drone.
    params: {callsign: str}
    returns: |
      {'entry': find(logs, callsign=callsign).text}
  mission_launch:
    doc: Launch a queued mission. Not reversible.
    changes: true
    params: {mission_id: str}
    returns: only(update(find(missions, id=mission_id), state='flying'), 'id', 'state', 'drone')
  ceiling_set:
    doc: Set a drone's altitude ceiling.
    changes: true
    params: {callsign: str, metres: int}
    returns: only(update(find(drones, callsign=callsign), ceiling_m=metres), 'callsign', 'ceiling_m')
scripts:
  - |
    kind: chain
    pick d: drones
    offer: mission_read
    user: backup freq of {{d.callsign}}'s pad? || what backup frequency does the home pad of {{d.callsign}} use
    think: I need the pad's backup frequency, and I have the drone {{d.callsign}}.
    call: drone_read(callsign=d.callsign)
    think: I have the pad {{r1.home_pad}} but still need its backup frequency.
    call: pad_read(pad=r1.home_pad)
    think: I have the frequency, so I can answer.
    say: The backup frequency at {{r2.name}} is {{r2.backup_mhz}} MHz.
  - |
    kind: chain
    pick m: missions
    offer: mission_list
    user: who operates the home pad of the drone on {{m.id}} || {{m.id}} -> operator of its drone's pad?
    think: I need the pad's operator, and I have the mission {{m.id}}.
    call: mission_read(mission_id=m.id)
    think: I have the drone {{r1.drone}} but still need its pad's operator.
    call: drone_read(callsign=r1.drone)
    think: I have the pad {{r2.home_pad}} but still need its operator.
    call: pad_read(pad=r2.home_pad)
    think: I have the operator, so I can answer.
    say: {{r3.operator}} operates {{r3.name}}, the home pad of {{r1.drone}}.
  - |
    kind: chain
    pick m: missions
    offer: pad_read
    user: top speed of the drone doing the job for {{m.client}}? || client {{m.client}} asks how fast their drone can go flat out
    think: I need the drone's top speed, but I have no mission id, so I must search.
    call: mission_list(client=m.client)
    think: I have the mission {{r1.hits[0].id}} but still need its drone's top speed.
    call: mission_read(mission_id=r1.hits[0].id)
    think: I have the drone {{r2.drone}} but still need its top speed.
    call: drone_read(callsign=r2.drone)
    think: I have the top speed, so I can answer.
    say: {{r3.callsign}} has a top speed of {{r3.top_kmh}} km/h.
  - |
    kind: chain
    pick m: missions
    let h: choice(80, 105, 130)
    offer: ceiling_set, mission_launch
    user: could i fly {{m.id}} at {{h}} m or is that over the drone's ceiling || would {{h}} m be within the ceiling of the drone on {{m.id}}
    think: I need the drone's ceiling, and I have the mission {{m.id}}.
    call: mission_read(mission_id=m.id)
    think: I have the drone {{r1.drone}} but still need its ceiling.
    call: drone_read(callsign=r1.drone)
    think: {{h}} is {{'more' if h > r2.ceiling_m else 'less'}} than {{r2.ceiling_m}}, so I can answer.
    say: {{h}} m is {{'over' if h > r2.ceiling_m else 'within'}} {{r2.callsign}}'s ceiling of {{r2.ceiling_m}} m.
  - |
    kind: chain
    pick m: missions
    offer: mission_launch, pad_read
    user: if {{m.id}} is still queued, get me its drone's cruise speed || {{m.id}} still queued? if yes, cruise speed of the drone
    think: I need the drone's cruise speed if the mission is queued, and I have the mission {{m.id}}.
    call: mission_read(mission_id=m.id)
    think: I have the drone {{r1.drone}} but still need its cruise speed, as the mission is queued.
    call: drone_read(callsign=r1.drone)
    think: I have the speed, so I can answer.
    say: {{m.id}} is still queued, and {{r2.callsign}} cruises at {{r2.cruise_kmh}} km/h.
  - |
    kind: math
    pick m: missions
    offer: mission_launch
    user: how many Wh will {{m.id}} burn, 1 decimal || energy for the {{m.id}} route in Wh, round to 1 dp
    think: I need the distance and the drone's rate to work out the energy for the route, and I have the mission {{m.id}}.
    call: mission_read(mission_id=m.id)
    think: I have the drone {{r1.drone}} but still need its energy per kilometre.
    call: drone_read(callsign=r1.drone)
    think: The route is {{r1.route_km}} km and the rate is {{r2.wh_per_km}} Wh a km, so I must multiply.
    calc: {{r1.route_km}} * {{r2.wh_per_km}}
    think: That is the total, so I can answer.
    say: {{m.id}} will use about {{round(r3, 1)}} Wh.
  - |
    kind: math
    pick a, b: drones
    let n: rand(2, 4)
    let k: rand(5, 8)
    offer: mission_read
    user: {{n}} full loads on {{a.callsign}} + {{k}} on {{b.callsign}} = how many kg of cargo || total kg moved if {{a.callsign}} flies {{n}} trips and {{b.callsign}} {{k}}, all at max payload
    think: I need both payloads to work out the total cargo, and I have the drones {{a.callsign}} and {{b.callsign}}.
    call: drone_read(callsign=a.callsign)
    call: drone_read(callsign=b.callsign)
    think: The payloads are {{r1.max_payload_kg}} kg and {{r2.max_payload_kg}} kg, so I must multiply them by {{n}} and {{k}} trips and add.
    calc: {{n}} * {{r1.max_payload_kg}} + {{k}} * {{r2.max_payload_kg}}
    think: That is the total, so I can answer.
    say: They would move {{round(r3, 2)}} kg.
  - |
    kind: math
    pick m: missions
    offer: pad_read
    user: how much more cargo fits on {{m.id}} || spare payload on {{m.id}}?
    think: I need the cargo and the drone's limit to work out the spare payload, and I have the mission {{m.id}}.
    call: mission_read(mission_id=m.id)
    think: I have the drone {{r1.drone}} but still need its maximum payload.
    call: drone_read(callsign=r1.drone)
    think: The limit is {{r2.max_payload_kg}} kg and the cargo is {{r1.cargo_kg}} kg, so I must subtract.
    calc: {{r2.max_payload_kg}} - {{r1.cargo_kg}}
    think: That is the difference, so I can answer.
    say: Another {{round(r3, 2)}} kg fits on {{m.id}}.
  - |
    kind: math
    let w: choice(340, 520, 760)
    let p: choice(15, 20, 30)
    offer: drone_read
    user: {{w}} Wh pack, hold back {{p}}%. usable Wh? || whats left of {{w}} Wh after a {{p}}% reserve
    think: I need the usable energy, so I must take {{p}}% off the {{w}} Wh.
    calc: {{w}} * (1 - {{p}} / 100)
    think: That is the result, so I can answer.
    say: That leaves {{round(r1, 2)}} Wh.
  - |
    kind: stateful
    pick m: missions
    offer: mission_read
    user: launch {{m.id}} || {{m.id}} is cleared, send it
    think: I need to launch the mission, and I have the mission {{m.id}}.
    call: mission_launch(mission_id=m.id)
    think: That is done, so I can answer.
    say: {{m.id}} is now flying.
    user: whats still queued || list the queued ones
    think: I need the queued missions.
    call: mission_list(state='queued')
    think: I have the list, so I can answer.
    say: {{listed(r2.hits|map(attribute='id')|list)}} are still queued.
  - |
    kind: stateful
    pick m: missions
    let h: choice(60, 70, 85)
    offer: drone_read
    user: cap the drone on {{m.id}} at {{h}} m || set ceiling {{h}} m for whichever drone has {{m.id}}
    think: I need the drone before I can set its ceiling to {{h}} m, and I have the mission {{m.id}}.
    call: mission_read(mission_id=m.id)
    think: The drone is {{r1.drone}}, so I must set its ceiling to {{h}} m.
    call: ceiling_set(callsign=r1.drone, metres=h)
    think: That is done, so I can answer.
    say: {{r2.callsign}} is now capped at {{r2.ceiling_m}} m.
  - |
    kind: stateful
    pick m: missions
    offer: mission_read, drone_read
    user: launch {{m.id}} and tell me which drone took it || send {{m.id}}. which drone is that
    think: I need to launch the mission and name its drone, and I have the mission {{m.id}}.
    call: mission_launch(mission_id=m.id)
    think: That is done, so I can answer.
    say: {{r1.drone}} is now flying {{m.id}}.
  - |
    kind: ask
    pick d: drones
    offer: ceiling_set, drone_read
    user: lower {{d.callsign}}'s ceiling || set a new altitude cap on {{d.callsign}}
    think: I need to set the ceiling, and I have the drone {{d.callsign}} but no height, so I must ask.
    say: What ceiling should {{d.callsign}} have, in metres?
  - |
    kind: ask
    offer: mission_launch, mission_read
    user: launch the mission || ok we're cleared, send it up
    think: I need to launch the mission, but I have no mission id, so I must ask.
    say: Which mission should I launch?
  - |
    kind: mend
    pick d: drones
    user: how many chargers has {{d.callsign}} got || charger count for {{d.callsign}}?
    think: I need the number of chargers, and I have the pad {{d.callsign}}.
    wrong: pad_read(pad=d.callsign)
    think: {{d.callsign}} was not found that way, so it may be a drone.
    call: drone_read(callsign=d.callsign)
    think: I have the pad {{r2.home_pad}} but still need its chargers.
    call: pad_read(pad=r2.home_pad)
    think: I have the count, so I can answer.
    say: {{d.callsign}}'s home pad, {{r3.name}}, has {{r3.chargers}} chargers.
  - |
    kind: not_found
    let x: choice('M-702', 'M-880', 'M-615')
    offer: mission_list
    user: route length of {{x}} || how far is mission {{x}}
    think: I need the route length, and I have the mission {{x}}.
    call: mission_read(mission_id=x)
    think: {{x}} was not found, so I must say so.
    say: I found no mission {{x}}.
  - |
    kind: text
    pick l: logs
    offer: drone_read, mission_launch
    user: what part got swapped on {{l.callsign}} || per the tech notes, what did they replace on {{l.callsign}}
    think: I need the replaced part, and I have the drone {{l.callsign}}.
    call: maintenance_log(callsign=l.callsign)
    think: I have the notes, so I can answer.
    say: They replaced {{l.part}}.
  - |
    kind: text
    pick l: logs
    offer: ceiling_set
    user: tldr of {{l.callsign}}'s maintenance log || summarize the tech notes for {{l.callsign}}
    think: I need a summary of the notes, and I have the drone {{l.callsign}}.
    call: maintenance_log(callsign=l.callsign)
    think: I have the notes, so I can answer.
    say: The notes say {{l.gist}}.
  - |
    kind: parallel
    pick a, b: drones
    offer: pad_read
    user: which drone is lighter empty, {{a.callsign}} or {{b.callsign}} || {{a.callsign}} vs {{b.callsign}}, lower empty weight?
    think: I need the lower empty weight, and I have the drones {{a.callsign}} and {{b.callsign}}.
    call: drone_read(callsign=a.callsign)
    call: drone_read(callsign=b.callsign)
    let w: [r1, r2]|sort(attribute='empty_kg')
    think: {{w[0].empty_kg}} is less than {{w[1].empty_kg}}, so I can answer.
    say: {{w[0].callsign}} is lighter, at {{w[0].empty_kg}} kg against {{w[1].empty_kg}} kg.
  - |
    kind: no_tool
    pick w: [['UAV', 'unmanned aerial vehicle'], ['BVLOS', 'beyond visual line of sight'], ['VTOL', 'vertical take-off and landing']]
    offer: drone_read, mission_list
    user: whats {{w[0]}} stand for || drone spec says {{w[0]}}, meaning?
    think: I need the meaning of {{w[0]}}, which takes no tool.
    say: {{w[0]}} stands for {{w[1]}}.
  - |
    kind: math
    pick m: missions
    user: {{m.id}}, minutes in the air one way at normal speed?
    think: I need the distance and cruise speed to work out the minutes, and I have the mission {{m.id}}.
    call: mission_read(mission_id=m.id)
    think: I have the drone {{r1.drone}} but still need its cruise speed.
    call: drone_read(callsign=r1.drone)
    think: The route is {{r1.route_km}} km at {{r2.cruise_kmh}} km/h and an hour is 60 minutes, so I must divide and multiply by 60.
    calc: {{r1.route_km}} / {{r2.cruise_kmh}} * 60
    think: That is the time in minutes, so I can answer.
    say: {{r1.drone}} will take about {{r3|round(1)}} minutes.
  - |
    kind: math
    pick d: drones
    let g: choice(450, 650, 800)
    offer: mission_read
    user: strapping a {{g}} g camera to {{d.callsign}}. takeoff weight in kg?
    think: I need the empty weight to work out the takeoff weight, and I have the drone {{d.callsign}}.
    call: drone_read(callsign=d.callsign)
    think: The drone is {{r1.empty_kg}} kg and the camera is {{g}} g, so I must divide the grams by 1000 and add.
    calc: {{r1.empty_kg}} + {{g}} / 1000
    think: That is the takeoff weight, so I can answer.
    say: It will weigh {{r2|round(2)}} kg.
  - |
    kind: math
    let k: rand(6, 19)
    user: The farm is {{k}} km out. Wh saved on the round trip by sending Moth, not Atlas?
    think: I need both energy rates to work out the saving, and I have the drones Moth and Atlas.
    call: drone_read(callsign='Moth')
    call: drone_read(callsign='Atlas')
    think: The rates are {{r1.wh_per_km}} and {{r2.wh_per_km}} Wh a km, so I must subtract.
    calc: {{r2.wh_per_km}} - {{r1.wh_per_km}}
    think: That is the saving a km, but I still need the round trip, so I must multiply by twice {{k}} km.
    calc: {{r3|round(1)}} * 2 * {{k}}
    think: That is the saving, so I can answer.
    say: Moth saves {{r4|round(1)}} Wh.
  - |
    kind: stateful
    pick m: missions
    user: fog's lifted so {{m.id}} can go. whats left waiting after that
    think: I need to launch the mission and then list the queued ones, and I have the mission {{m.id}}.
    call: mission_launch(mission_id=m.id)
    think: That is done, but I still need the queued missions.
    call: mission_list(state='queued')
    think: I have the list, so I can answer.
    say: {{m.id}} is flying, and {{listed(r2.hits|map(attribute='id')|list)}} are still queued.
  - |
    kind: stateful
    pick a, b: drones
    user: give {{a.callsign}} the same height cap {{b.callsign}} has
    think: I need {{b.callsign}}'s ceiling before I can set {{a.callsign}}'s, and I have the drone {{b.callsign}}.
    call: drone_read(callsign=b.callsign)
    think: The ceiling is {{r1.ceiling_m}} m, so I must set that for {{a.callsign}}.
    call: ceiling_set(callsign=a.callsign, metres=r1.ceiling_m)
    think: That is done, so I can answer.
    say: {{a.callsign}} is now capped at {{r2.ceiling_m}} m.
  - |
    kind: mend
    pick m: [missions[1]]
    user: how heavy is the cargo on Brightacre
    think: I need the cargo weight, and I have the mission Brightacre.
    wrong: mission_read(mission_id=m.client)
    think: Brightacre was not found that way, so it may be a client.
    call: mission_list(client=m.client)
    think: I have the mission {{m.id}} but still need its cargo weight.
    call: mission_read(mission_id=m.id)
    think: I have the weight, so I can answer.
    say: Brightacre's mission {{m.id}} carries {{r3.cargo_kg}} kg.
  - |
    kind: chain
    pick m: missions
    offer: drone_read
    user: Which drone has {{m.id}}, and what was last replaced on it?
    think: I need the drone and its replaced part, and I have the mission {{m.id}}.
    call: mission_read(mission_id=m.id)
    think: I have the drone {{r1.drone}} but still need its replaced part.
    call: maintenance_log(callsign=r1.drone)
    think: I have the drone and the part, so I can answer.
    say: {{r1.drone}} has it, and they replaced {{find(logs, callsign=r1.drone).part}}.
  - |
    kind: not_found
    pick d: drones
    user: top speeds for the drones Kestrel and {{d.callsign}}
    think: I need both top speeds, and I have the drones Kestrel and {{d.callsign}}.
    call: drone_read(callsign='Kestrel')
    call: drone_read(callsign=d.callsign)
    think: Kestrel was not found, but I have {{d.callsign}}'s speed, so I can answer.
    say: I found no Kestrel, but {{d.callsign}} reaches {{r2.top_kmh}} km/h.
