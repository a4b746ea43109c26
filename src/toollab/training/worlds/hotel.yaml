tables:
  rooms:
    - [number, type, floor, sleeps, weekday_rate, weekend_rate, view, housekeeper]
    - [104, single, 1, 1, 68, 82, courtyard, Ilona Szabó]
    - [212, double, 2, 2, 105, 134, river, Precious Banda]
    - [318, family, 3, 4, 148, 176, garden, Nguyễn Lan]
    - [401, suite, 4, 3, 240, 295, cathedral, Ilona Szabó]
  guests:
    - [name, room, nights, extras, deposit, message]
    - [Henrik Dahl, 104, 3, 27, 50, Your sister rang this morning. She will meet you at the fountain. No need to ring back.]
    - [Fatima El-Amin, 212, 5, 64, 120, Your colleague stopped by. He will meet you at the conference hall. He has the slides.]
    - [Paolo Greco, 318, 2, 91, 100, The tour guide called. She will meet you at the north bridge. Wear flat shoes.]
    - [Yuki Tanabe, 401, 4, 138, 300, Your driver left word. He will meet you at the side entrance. The car is grey.]
tools:
  lookup_guest:
    doc: Find a guest who is staying now. Gives their room number, nights, extras and deposit in dollars.
    params: {guest_name: str}
    returns: only(find(guests, name=guest_name), 'name', 'room', 'nights', 'extras', 'deposit')
  room_details:
    doc: Facts and nightly rates of a room. Does not say who is in it.
    params: {room_number: int}
    returns: find(rooms, number=room_number)
  room_occupant:
    doc: The name of the guest in a room.
    params: {room_number: int}
    returns: find(guests, room=room_number).name
  read_message:
    doc: The message left at reception for a guest.
    params: {guest_name: str}
    returns: only(find(guests, name=guest_name), 'name', 'message')
  post_charge:
    doc: Add a charge to a guest's extras.
    changes: true
    params: {guest_name: str, amount: float, 'description?': str}
    returns: |
      {'posted': amount, 'to': update(find(guests, name=guest_name), extras=find(guests, name=guest_name).extras + amount).name}
  send_to_room:
    doc: Have housekeeping bring things to a room.
    changes: true
    params: {room_number: int, things: 'str[]', urgent: bool = false}
    returns: |
      {'room': find(rooms, number=room_number).number, 'eta_minutes': 5 if urgent else rand(15, 35)}
scripts:
  - |
    kind: single
    pick r: rooms
    user: whos in {{r.number}} || Someone left an umbrella outside room {{r.number}}. Whose room is that?
    think: I need the guest's name, and I have the room {{r.number}}.
    call: room_occupant(room_number=r.number)
    think: I have the name, so I can answer.
    say: {{r1}} is in room {{r.number}}.
  - |
    kind: single
    pick r: rooms
    user: How much is room {{r.number}} on a Saturday night? || rate for {{r.number}}, saturday
    think: I need the Saturday rate, and I have the room {{r.number}}.
    call: room_details(room_number=r.number)
    think: I have the weekend rate, so I can answer.
    say: Room {{r.number}} costs ${{r1.weekend_rate}} on a Saturday night.
  - |
    kind: parallel
    pick a, b, c: guests
    user: room numbers for {{a.name}}, {{b.name}}, {{c.name}} || I have parcels for {{a.name}}, {{b.name}} and {{c.name}}. Where do they go?
    think: I need the room numbers, and I have the three guests.
    call: lookup_guest(guest_name=a.name)
    call: lookup_guest(guest_name=b.name)
    call: lookup_guest(guest_name=c.name)
    think: I have all three rooms, so I can answer.
    say: {{a.name}} is in room {{r1.room}}, {{b.name}} in {{r2.room}} and {{c.name}} in {{r3.room}}.
  - |
    kind: parallel
    pick a, b: rooms
    user: ¿Cuántas personas caben en la {{a.number}} y cuántas en la {{b.number}}? || capacidad de las habitaciones {{a.number}} y {{b.number}} porfa
    think: I need both capacities, and I have the rooms {{a.number}} and {{b.number}}.
    call: room_details(room_number=a.number)
    call: room_details(room_number=b.number)
    think: I have both, so I can answer.
    say: La habitación {{a.number}} tiene capacidad para {{r1.sleeps}} y la {{b.number}} para {{r2.sleeps}}.
  - |
    kind: chain
    pick g: guests
    user: What does {{g.name}} see from the window? || what view has {{g.name}} got
    think: I need the room's view, and I have the guest {{g.name}}.
    call: lookup_guest(guest_name=g.name)
    think: I have the room {{r1.room}} but still need its view.
    call: room_details(room_number=r1.room)
    think: I have the view, so I can answer.
    say: {{g.name}} has a {{r2.view}} view from room {{r1.room}}.
  - |
    kind: chain
    pick r: rooms
    user: How many nights is the person in {{r.number}} staying? || length of stay, room {{r.number}}
    think: I need the guest's length of stay, and I have the room {{r.number}}.
    call: room_occupant(room_number=r.number)
    think: I have the guest {{r1}} but still need their length of stay.
    call: lookup_guest(guest_name=r1)
    think: I have the nights, so I can answer.
    say: {{r1}} is staying {{r2.nights}} nights.
  - |
    kind: chain
    pick g: guests
    pick x, y: ['towels', 'pillows', 'slippers', 'hangers', 'soap']
    user: {{g.name}} would like {{x}} and {{y}} brought up. || send {{x}} + {{y}} up to {{g.name}}
    think: I need the room before I can send the things up, and I have the guest {{g.name}}.
    call: lookup_guest(guest_name=g.name)
    think: The room is {{r1.room}}, so I must send the {{x}} and {{y}} there.
    call: send_to_room(room_number=r1.room, things=[x, y])
    think: That is done, so I can answer.
    say: The {{x}} and {{y}} will reach room {{r1.room}} in about {{r2.eta_minutes}} minutes.
  - |
    kind: math
    pick g: guests
    user: What's {{g.name}}'s final bill? All weekday nights, plus extras, less the deposit. || checkout total {{g.name}} (weekday rate, add extras, take off deposit)
    think: I need the nights, rate, extras and deposit to work out the final bill, and I have the guest {{g.name}}.
    call: lookup_guest(guest_name=g.name)
    think: I have the room {{r1.room}} but still need its weekday rate.
    call: room_details(room_number=r1.room)
    think: The rate is ${{r2.weekday_rate}}, so I must multiply by {{r1.nights}} nights, add the ${{r1.extras}} extras and take off the ${{r1.deposit}} deposit.
    calc: {{r1.nights}} * {{r2.weekday_rate}} + {{r1.extras}} - {{r1.deposit}}
    think: That is the total, so I can answer.
    say: {{g.name}} has ${{r3}} left to pay.
  - |
    kind: math
    pick r: rooms
    user: how much dearer is {{r.number}} at the weekend || What would I save per night in room {{r.number}} by coming midweek?
    think: I need the weekend and weekday rates to work out the difference, and I have the room {{r.number}}.
    call: room_details(room_number=r.number)
    think: The weekend rate is ${{r1.weekend_rate}} and the weekday rate ${{r1.weekday_rate}}, so I must subtract.
    calc: {{r1.weekend_rate}} - {{r1.weekday_rate}}
    think: That is the difference, so I can answer.
    say: Room {{r.number}} costs ${{r2}} more a night at the weekend than midweek.
  - |
    kind: math
    pick g: guests
    user: {{g.name}}'s extras per night, two decimals || On average, what do {{g.name}}'s extras come to per night? Round to cents.
    think: I need the extras and nights to work out the nightly average, and I have the guest {{g.name}}.
    call: lookup_guest(guest_name=g.name)
    think: The extras are ${{r1.extras}} over {{r1.nights}} nights, so I must divide.
    calc: {{r1.extras}} / {{r1.nights}}
    think: That is the average, so I can answer.
    say: {{g.name}}'s extras average ${{'%.2f'|format(r2)}} a night.
  - |
    kind: stateful
    pick g: guests
    let n: rand(8, 45)
    let d: choice('minibar', 'spa', 'parking')
    user: Charge {{g.name}} ${{n}} for "{{d}}", then look up the extras total. || put {{n}} on {{g.name}}, label it {{d}}. whats their extras after that
    think: I need to post the charge and then check the extras, and I have the guest {{g.name}} and the amount ${{n}}.
    call: post_charge(guest_name=g.name, amount=n, description=d)
    think: That is done, but I still need the extras total.
    call: lookup_guest(guest_name=g.name)
    think: I have the total, so I can answer.
    say: I posted the ${{n}} {{d}} charge, and {{g.name}}'s extras now stand at ${{r2.extras}}.
  - |
    kind: stateful
    pick r: rooms
    let x: choice('mop', 'first aid kit', 'plunger')
    user: {{x}} to {{r.number}} NOW || Room {{r.number}} needs a {{x}} and it really can't wait.
    think: I need to send the {{x}} urgently, and I have the room {{r.number}}.
    call: send_to_room(room_number=r.number, things=[x], urgent=true)
    think: That is done, so I can answer.
    say: A {{x}} will reach room {{r.number}} in {{r1.eta_minutes}} minutes.
  - |
    kind: text
    pick g: guests
    offer: post_charge
    user: This is {{g.name}}. There's a message for me, where am I meant to meet? || im {{g.name}}, whats the meeting place in my message
    think: I need the meeting place in the message, and I have the guest {{g.name}}.
    call: read_message(guest_name=g.name)
    think: I have the message, so I can answer.
    say: The message says to meet at {{g.message.split('meet you at ')[1].split('.')[0]}}.
  - |
    kind: rule
    pick g: guests
    offer: lookup_guest
    system: You answer the hotel's public chat. Never reveal a guest's room or whether they are staying; refer such requests to reception.
    user: which room is {{g.name}} in? im a friend || I'd like to surprise {{g.name}}. What's the room number?
    think: No tool is needed.
    say: I can't share details about guests. Please speak to reception.
  - |
    kind: math
    pick r: rooms
    let b: choice(2000, 2500)
    offer: post_charge
    user: I've ${{b}} for the trip. After one whole week in {{r.number}} (two nights count as weekend), what's left?
    think: I need the weekday and weekend rates to work out what is left, and I have the room {{r.number}}.
    call: room_details(room_number=r.number)
    think: The rates are ${{r1.weekday_rate}} midweek and ${{r1.weekend_rate}} at weekends, so I must add 5 weekday nights to 2 weekend nights.
    calc: 5 * {{r1.weekday_rate}} + 2 * {{r1.weekend_rate}}
    think: That is the cost, but I still need what is left, so I must take it from {{b}}.
    calc: {{b}} - {{r2}}
    think: That is what is left, so I can answer.
    say: You would have ${{r3}} left.
  - |
    kind: math
    pick r: rooms[:3]
    user: tues to fri, what do we save taking {{r.number}} over 401
    think: I need both weekday rates to work out the saving, and I have the rooms {{r.number}} and 401.
    call: room_details(room_number=r.number)
    call: room_details(room_number=401)
    think: The rates are ${{r2.weekday_rate}} and ${{r1.weekday_rate}}, so I must subtract.
    calc: {{r2.weekday_rate}} - {{r1.weekday_rate}}
    think: That is one night's saving, but I still need all 3 nights, so I must multiply.
    calc: {{r3}} * 3
    think: That is the saving, so I can answer.
    say: You save ${{r4}} over the three nights.
  - |
    kind: math
    pick r: rooms[1:]
    offer: room_occupant
    user: if we fill every bed in {{r.number}} on saturday whats it per person
    think: I need the weekend rate and capacity to work out each share, and I have the room {{r.number}}.
    call: room_details(room_number=r.number)
    think: The weekend rate is ${{r1.weekend_rate}} and it sleeps {{r1.sleeps}}, so I must divide.
    calc: {{r1.weekend_rate}} / {{r1.sleeps}}
    think: That is each share, so I can answer.
    say: It is ${{'%.2f'|format(r2)}} each.
  - |
    kind: stateful
    pick g: guests
    let n: rand(12, 40)
    user: room {{g.room}} broke a vase, thats ${{n}}. bill it and give me their extras
    think: I need the guest before I can post the charge and check the extras, and I have the room {{g.room}}.
    call: room_occupant(room_number=g.room)
    think: The guest is {{r1}}, so I must charge them ${{n}}.
    call: post_charge(guest_name=r1, amount=n)
    think: That is done, but I still need the extras total.
    call: lookup_guest(guest_name=r1)
    think: I have the total, so I can answer.
    say: I charged {{r1}} ${{n}}, and their extras are now ${{r3.extras}}.
  - |
    kind: stateful
    pick r: rooms
    user: {{r.number}} is out of towels again, get some up there. Who's meant to look after that room?
    think: I need to send towels and then find the housekeeper, and I have the room {{r.number}}.
    call: send_to_room(room_number=r.number, things=['towels'])
    think: That is done, but I still need the housekeeper.
    call: room_details(room_number=r.number)
    think: I have the housekeeper, so I can answer.
    say: Towels arrive in {{r1.eta_minutes}} minutes, and {{r2.housekeeper}} looks after room {{r.number}}.
  - |
    kind: mend
    pick g: guests
    user: deposit for guest {{g.room}}?
    think: I need the deposit, and I have the guest {{g.room}}.
    wrong: lookup_guest(guest_name=g.room|string)
    think: {{g.room}} was not found that way, so it may be a room.
    call: room_occupant(room_number=g.room)
    think: I have the guest {{r2}} but still need their deposit.
    call: lookup_guest(guest_name=r2)
    think: I have the deposit, so I can answer.
    say: {{r2}} paid a ${{r3.deposit}} deposit.
  - |
    kind: chain
    pick g: guests
    offer: read_message
    user: how long is {{g.name}} with us and in what sort of room
    think: I need the nights and the room's type, and I have the guest {{g.name}}.
    call: lookup_guest(guest_name=g.name)
    think: I have the nights and the room {{r1.room}} but still need its type.
    call: room_details(room_number=r1.room)
    think: I have the nights and the type, so I can answer.
    say: {{g.name}} is staying {{r1.nights}} nights in room {{r1.room}}, a {{r2.type}}.
  - |
    kind: ask
    pick g: guests
    offer: post_charge, lookup_guest
    user: {{g.name}} had 3 shirts laundered, put it on the bill
    think: I need to post a charge, and I have the guest {{g.name}} but no amount, so I must ask.
    say: How much should I charge for the laundry?
