tables:
  parcels:
    - [id, recipient, sender, kg, length_cm, width_cm, height_cm, state, van, note]
    - [PD48213, Olga Petrenko, Brightware, 4.5, 40, 30, 20, on the van, Heron, The bell is broken. Leave it with the florist next door. The dog is harmless.]
    - [PD77105, Samir Boulos, Hatch & Co, 12, 60, 45, 35, at the depot, Magpie, I work nights. Leave it in the green shed. Please do not knock.]
    - [PD30962, Maëlle Le Goff, Tonewood, 2.5, 90, 15, 10, delayed, Kestrel, The lane is narrow. Leave it behind the water butt. Shut the gate after you.]
    - [PD59478, Chidi Eze, Brightware, 8, 50, 40, 25, on the van, Magpie, The lift is out. Leave it at the porter's desk. He is there all day.]
  vans:
    - [name, driver, driver_phone, load_kg, max_kg, stops_done, stops_total]
    - [Heron, Radu Ionescu, 555-0233, 410, 800, 18, 72]
    - [Magpie, Leilani Kealoha, 555-0258, 655, 950, 33, 60]
    - [Kestrel, Joaquín Vera, 555-0291, 280, 600, 9, 45]
tools:
  track:
    doc: Everything known about a parcel, by tracking number.
    params: {tracking_no: str}
    returns: |
      only(find(parcels, id=tracking_no), 'id', 'recipient', 'sender', 'kg', 'length_cm', 'width_cm', 'height_cm', 'state', 'van') if '-' not in tracking_no else fail('Write the tracking number without dashes')
  parcels_to:
    doc: Tracking numbers of parcels addressed to someone.
    params: {name: str}
    returns: where(parcels, recipient=name)|map(attribute='id')|list
  parcels_from:
    doc: Tracking numbers of parcels sent by someone.
    params: {name: str}
    returns: where(parcels, sender=name)|map(attribute='id')|list
  van_status:
    doc: Driver, load and progress of a van.
    params: {van: str}
    returns: find(vans, name=van)
  doorstep_note:
    doc: What the recipient wrote for the driver.
    params: {tracking_no: str}
    returns: find(parcels, id=tracking_no).note
  redeliver:
    doc: Book a new delivery day for a parcel.
    changes: true
    params: {tracking_no: str, day: date, slot: morning/afternoon/any = any}
    returns: |
      {'id': update(find(parcels, id=tracking_no), state='rebooked').id, 'day': day, 'slot': slot}
  move_parcel:
    doc: Assign a parcel to another van.
    changes: true
    params: {tracking_no: str, van: str}
    returns: only(update(find(parcels, id=tracking_no), van=find(vans, name=van).name), 'id', 'van')
scripts:
  - |
    kind: single
    pick p: parcels
    user: who sent {{p.id}} || I got a card about {{p.id}} but ordered nothing. Who is it from?
    think: I need the sender, and I have the parcel {{p.id}}.
    call: track(tracking_no=p.id)
    think: I have the sender, so I can answer.
    say: {{p.id}} was sent by {{r1.sender}}.
  - |
    kind: single
    pick p: parcels
    offer: parcels_to
    user: Which tracking numbers has {{p.sender}} shipped? || list what {{p.sender}} sent
    think: I need the tracking numbers, and I have the sender {{p.sender}}.
    call: parcels_from(name=p.sender)
    think: I have the list, so I can answer.
    say: {{p.sender}} sent {{listed(r1)}}.
  - |
    kind: parallel
    pick a, b: parcels
    user: status {{a.id}} {{b.id}} || Where have {{a.id}} and {{b.id}} got to? It's been 6 days.
    think: I need both statuses, and I have the parcels {{a.id}} and {{b.id}}.
    call: track(tracking_no=a.id)
    call: track(tracking_no=b.id)
    think: I have both, so I can answer.
    say: {{a.id}} is {{r1.state}}, and {{b.id}} is {{r2.state}}.
  - |
    kind: parallel
    pick a, b, c: vans
    user: Who's driving {{a.name}}, {{b.name}} and {{c.name}}? || drivers of vans {{a.name}}, {{b.name}}, {{c.name}}
    think: I need the drivers, and I have the three vans.
    call: van_status(van=a.name)
    call: van_status(van=b.name)
    call: van_status(van=c.name)
    think: I have all three, so I can answer.
    say: {{r1.driver}} drives {{a.name}}, {{r2.driver}} drives {{b.name}} and {{r3.driver}} drives {{c.name}}.
  - |
    kind: chain
    pick p: parcels
    offer: parcels_from
    user: I'm {{p.recipient}} and I'm expecting a parcel. Can I have the driver's number? || phone of the driver delivering to {{p.recipient}}
    think: I need the driver's number, and I have the recipient {{p.recipient}}.
    call: parcels_to(name=p.recipient)
    think: I have the parcel {{r1[0]}} but still need its driver's number.
    call: track(tracking_no=r1[0])
    think: I have the van {{r2.van}} but still need its driver's number.
    call: van_status(van=r2.van)
    think: I have the number, so I can answer.
    say: The driver is {{r3.driver}}, on {{r3.driver_phone}}.
  - |
    kind: chain
    user: Who are Brightware's parcels going to? || recipients of everything Brightware sent
    think: I need the parcels' recipients, and I have the sender Brightware.
    call: parcels_from(name='Brightware')
    think: I have the parcels {{r1[0]}} and {{r1[1]}} but still need their recipients.
    call: track(tracking_no=r1[0])
    call: track(tracking_no=r1[1])
    think: I have both recipients, so I can answer.
    say: {{r2.id}} is going to {{r2.recipient}} and {{r3.id}} to {{r3.recipient}}.
  - |
    kind: chain
    pick p: parcels
    user: how many stops has the van for {{p.id}} done so far || Stops completed by whichever van {{p.id}} is assigned to?
    think: I need the stops done by the parcel's van, and I have the parcel {{p.id}}.
    call: track(tracking_no=p.id)
    think: I have the van {{r1.van}} but still need its stops done.
    call: van_status(van=r1.van)
    think: I have the progress, so I can answer.
    say: {{r1.van}} has done {{r2.stops_done}} of its {{r2.stops_total}} stops.
  - |
    kind: math
    pick p: parcels
    user: volume of {{p.id}} in cm3 || How many cubic centimetres does {{p.id}} take up?
    think: I need the volume, and I have the parcel {{p.id}}.
    call: track(tracking_no=p.id)
    think: I have the sides but still need the volume.
    calc: {{r1.length_cm}} * {{r1.width_cm}} * {{r1.height_cm}}
    think: I have the volume, so I can answer.
    say: {{p.id}} takes up {{r2}} cubic centimetres.
  - |
    kind: math
    pick v: vans
    user: What percent of its round has {{v.name}} finished? Whole number. || van {{v.name}} progress as a %, no decimals
    think: I need the percentage of stops done, and I have the van {{v.name}}.
    call: van_status(van=v.name)
    think: I have the stops but still need the percentage.
    calc: {{r1.stops_done}} / {{r1.stops_total}} * 100
    think: I have the percentage, so I can answer.
    say: {{v.name}} has finished {{'%.0f'|format(r2)}}% of its round.
  - |
    kind: math
    pick p: parcels
    pick v: vans|rejectattr('name', 'eq', p.van)|list
    offer: move_parcel
    user: Suppose {{p.id}} went on {{v.name}}. How much spare weight would the van have then? || hypothetically, kg left on {{v.name}} after adding {{p.id}}
    think: I need the spare weight, and I have the parcel {{p.id}} and the van {{v.name}}.
    call: track(tracking_no=p.id)
    call: van_status(van=v.name)
    think: I have the weights but still need what is left.
    calc: {{r2.max_kg}} - {{r2.load_kg}} - {{r1.kg}}
    think: I have the spare weight, so I can answer.
    say: {{v.name}} would have {{r3}} kg to spare.
  - |
    kind: stateful
    pick p: parcels
    let d: rand(13, 28)
    user: Missed {{p.id}}. Bring it on {{d}} May 2027, before lunch. || rebook {{p.id}} for May {{d}} 2027 a.m.
    think: I need to book a new delivery, and I have the parcel {{p.id}} and the day.
    call: redeliver(tracking_no=p.id, day='2027-05-' ~ d, slot='morning')
    think: That is done, so I can answer.
    say: {{p.id}} will be delivered on the morning of {{d}} May 2027.
  - |
    kind: stateful
    pick p: parcels
    pick v: vans|rejectattr('name', 'eq', p.van)|list
    user: swap {{p.id}} onto {{v.name}} || {{p.id}} should go with van {{v.name}} instead. Change it, please.
    think: I need to move the parcel, and I have the parcel {{p.id}} and the van {{v.name}}.
    call: move_parcel(tracking_no=p.id, van=v.name)
    think: That is done, so I can answer.
    say: {{p.id}} is now assigned to {{r1.van}}.
  - |
    kind: text
    pick p: parcels
    offer: move_parcel
    user: Nobody's answering. Where does the customer want {{p.id}} left? || safe place for {{p.id}}?
    think: I need the recipient's note, and I have the parcel {{p.id}}.
    call: doorstep_note(tracking_no=p.id)
    think: I have the note, so I can answer.
    say: The recipient wants it left {{p.note.split('Leave it ')[1].split('.')[0]}}.
  - |
    kind: mend
    pick p: parcels
    let x: 'PD-' ~ p.id[2:]
    user: how heavy is {{x}} || The label reads {{x}}. What does it weigh?
    think: I need the weight, and I have the parcel {{x}}.
    wrong: track(tracking_no=x)
    think: That failed, so I need to drop the dash.
    call: track(tracking_no=p.id)
    think: I have the weight, so I can answer.
    say: {{p.id}} weighs {{p.kg}} kg.
