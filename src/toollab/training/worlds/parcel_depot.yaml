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
    think: I need the three sides to work out the volume, and I have the parcel {{p.id}}.
    call: track(tracking_no=p.id)
    think: The sides are {{r1.length_cm}}, {{r1.width_cm}} and {{r1.height_cm}} cm, so I must multiply.
    calc: {{r1.length_cm}} * {{r1.width_cm}} * {{r1.height_cm}}
    think: That is the volume, so I can answer.
    say: {{p.id}} takes up {{r2}} cubic centimetres.
  - |
    kind: math
    pick v: vans
    user: What percent of its round has {{v.name}} finished? Whole number. || van {{v.name}} progress as a %, no decimals
    think: I need the stops done and in all to work out the percentage, and I have the van {{v.name}}.
    call: van_status(van=v.name)
    think: The van has done {{r1.stops_done}} of {{r1.stops_total}} stops, so I must divide and multiply by 100.
    calc: {{r1.stops_done}} / {{r1.stops_total}} * 100
    think: That is the percentage, so I can answer.
    say: {{v.name}} has finished {{'%.0f'|format(r2)}}% of its round.
  - |
    kind: math
    pick p: parcels
    pick v: vans|rejectattr('name', 'eq', p.van)|list
    offer: move_parcel
    user: Suppose {{p.id}} went on {{v.name}}. How much spare weight would the van have then? || hypothetically, kg left on {{v.name}} after adding {{p.id}}
    think: I need the weight, load and limit to work out the spare weight, and I have the parcel {{p.id}} and the van {{v.name}}.
    call: track(tracking_no=p.id)
    call: van_status(van=v.name)
    think: The limit is {{r2.max_kg}} kg, so I must take off the {{r2.load_kg}} kg load and the {{r1.kg}} kg parcel.
    calc: {{r2.max_kg}} - {{r2.load_kg}} - {{r1.kg}}
    think: That is the spare weight, so I can answer.
    say: {{v.name}} would have {{r3}} kg to spare.
  - |
    kind: stateful
    pick p: parcels
    let d: rand(13, 28)
    user: Missed {{p.id}}. Bring it on {{d}} May 2027, before lunch. || rebook {{p.id}} for May {{d}} 2027 a.m.
    think: I need to book a new delivery, and I have the parcel {{p.id}} and the day 2027-05-{{d}}.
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
  - |
    kind: math
    pick v: vans
    let n: choice(4, 6, 9)
    offer: track
    user: at {{n}} mins a drop how many more hours is {{v.name}} out for
    think: I need the stops done and in all to work out the hours left, and I have the van {{v.name}}.
    call: van_status(van=v.name)
    think: The van has {{r1.stops_total}} stops and has done {{r1.stops_done}}, so I must subtract.
    calc: {{r1.stops_total}} - {{r1.stops_done}}
    think: That is the stops left, but I still need hours, so I must multiply by {{n}} minutes and divide by 60.
    calc: {{r2}} * {{n}} / 60
    think: That is the time left, so I can answer.
    say: {{v.name}} is out for another {{r3|round(2)}} hours.
  - |
    kind: math
    pick p: parcels
    offer: van_status
    user: The locker is a metre deep. {{p.id}} goes in lengthways, how many cm spare?
    think: I need the length to work out the clearance, and I have the parcel {{p.id}}.
    call: track(tracking_no=p.id)
    think: The length is {{r1.length_cm}} cm and a metre is 100 cm, so I must subtract it from 100.
    calc: 100 - {{r1.length_cm}}
    think: That is the clearance, so I can answer.
    say: There are {{r2}} cm to spare.
  - |
    kind: math
    pick a, b: parcels
    let n: choice(40, 60, 80)
    offer: move_parcel
    user: surcharge is {{n}}p a kilo. how many pounds for {{a.id}} and {{b.id}} together
    think: I need both weights to work out the surcharge, and I have the parcels {{a.id}} and {{b.id}}.
    call: track(tracking_no=a.id)
    call: track(tracking_no=b.id)
    think: The weights are {{r1.kg}} kg and {{r2.kg}} kg, so I must add them and multiply by {{n}} pence.
    calc: ({{r1.kg}} + {{r2.kg}}) * {{n}}
    think: That is the charge in pence, but I still need pounds, so I must divide by 100.
    calc: {{r3}} / 100
    think: That is the charge in pounds, so I can answer.
    say: The surcharge is £{{'%.2f'|format(r4)}}.
  - |
    kind: stateful
    pick a, b: parcels[:3]
    offer: van_status
    user: {{a.id}} should ride along with {{b.id}}, sort it
    think: I need {{b.id}}'s van before I can move {{a.id}}, and I have the parcel {{b.id}}.
    call: track(tracking_no=b.id)
    think: The van is {{r1.van}}, so I must move {{a.id}} to it.
    call: move_parcel(tracking_no=a.id, van=r1.van)
    think: That is done, so I can answer.
    say: {{a.id}} is now on {{r2.van}} with {{b.id}}.
  - |
    kind: stateful
    pick p: parcels[1:]
    offer: track
    user: Heron's taking {{p.id}} now. Who do I hand it to?
    think: I need to move the parcel and then get the driver, and I have the parcel {{p.id}} and the van Heron.
    call: move_parcel(tracking_no=p.id, van='Heron')
    think: That is done, but I still need the driver.
    call: van_status(van='Heron')
    think: I have the driver, so I can answer.
    say: {{p.id}} is now on Heron, so hand it to {{r2.driver}}.
  - |
    kind: mend
    pick p: parcels[1:3]
    user: status of the {{p.sender}} parcel?
    think: I need the status, and I have the parcel {{p.sender}}.
    wrong: track(tracking_no=p.sender)
    think: {{p.sender}} was not found that way, so it may be a sender.
    call: parcels_from(name=p.sender)
    think: I have the parcel {{r2[0]}} but still need its status.
    call: track(tracking_no=r2[0])
    think: I have the status, so I can answer.
    say: Their parcel, {{r3.id}}, is {{r3.state}}.
  - |
    kind: parallel
    pick p: parcels
    offer: van_status
    user: who's {{p.id}} for and where do i leave it if they're out
    think: I need the recipient and the safe place, and I have the parcel {{p.id}}.
    call: track(tracking_no=p.id)
    call: doorstep_note(tracking_no=p.id)
    think: I have the recipient and the place, so I can answer.
    say: It is for {{r1.recipient}}, who wants it left {{p.note.split('Leave it ')[1].split('.')[0]}}.
  - |
    kind: ask
    pick p: parcels
    offer: redeliver, move_parcel
    user: I've missed {{p.id}} {{rand(2, 4)}} times now, book another day
    think: I need to book a new delivery, and I have the parcel {{p.id}} but no day, so I must ask.
    say: On which day should {{p.id}} come?
