tables:
  lots:
    - [name, spaces, free, free_ev, hourly, day_max, height_m, operator, notice]
    - [Corn Exchange, 320, 48, 3, 2.5, 16, 2.1, ParkWell, The top deck is closed for resurfacing. Work ends on Thursday. Lower decks are open.]
    - [Quayside, 150, 12, 5, 3.25, 22, 1.9, Urbana, The north lift is closed for repairs. Work ends on Monday. Use the ramp instead.]
    - [St Anne's, 80, 36, 2, 1.75, 9, 2.6, ParkWell, The rear exit is closed for drainage work. Work ends on Saturday. Leave by the front.]
    - [Foundry Road, 500, 215, 14, 1.25, 7, 2.3, Stadtpark, The pay booth is closed for rewiring. Work ends on Tuesday. Machines take cards.]
  sessions:
    - [plate, lot, bay, minutes_parked, minutes_paid]
    - [BX22 LNE, Quayside, 41, 90, 120]
    - [MA68 TRO, Corn Exchange, 207, 150, 240]
    - [YH17 KPD, Foundry Road, 388, 210, 300]
    - [EJ71 WSU, St Anne's, 19, 30, 75]
  operators:
    - [name, helpline, lost_ticket_fee]
    - [ParkWell, 555-0610, 25]
    - [Urbana, 555-0644, 40]
    - [Stadtpark, 555-0679, 18]
tools:
  lot_availability:
    doc: Live count of spaces in a car park.
    params: {lot: str}
    returns: only(find(lots, name=lot), 'name', 'spaces', 'free', 'free_ev')
  lot_terms:
    doc: Tariff in euros, height limit and operator of a car park.
    params: {lot: str}
    returns: only(find(lots, name=lot), 'name', 'hourly', 'day_max', 'height_m', 'operator')
  lot_notice:
    doc: The notice posted at a car park.
    params: {lot: str}
    returns: find(lots, name=lot).notice
  find_my_car:
    doc: Where a vehicle is parked and for how long.
    params: {plate: str}
    returns: find(sessions, plate=plate)
  operator_contact:
    params: {company: str}
    returns: find(operators, name=company)
  extend_stay:
    doc: Buy more time for a parked vehicle.
    changes: true
    params: {plate: str, minutes: int | Extra minutes}
    returns: |
      'Added ' ~ minutes ~ ' minutes for ' ~ update(find(sessions, plate=plate), minutes_paid=find(sessions, plate=plate).minutes_paid + minutes).plate
scripts:
  - |
    kind: single
    pick l: lots
    user: any chargers free at {{l.name}} || Battery's on 9%. How many electric bays are open at {{l.name}}?
    think: I need the free electric bays, and I have the car park {{l.name}}.
    call: lot_availability(lot=l.name)
    think: I have the electric bays, so I can answer.
    say: {{l.name}} has {{r1.free_ev}} electric bays free.
  - |
    kind: single
    pick l: lots
    let h: choice(1.8, 2.2, 2.45)
    user: My van is {{h}} m tall. Will it get into {{l.name}}? || {{h}}m high vehicle ok for {{l.name}}?
    think: I need to know if the vehicle fits, and I have the car park {{l.name}}.
    call: lot_terms(lot=l.name)
    think: {{h}} is {{'less' if h < r1.height_m else 'more'}} than {{r1.height_m}}, so I can answer.
    say: {{'Yes' if h < r1.height_m else 'No'}}, the height limit at {{l.name}} is {{r1.height_m}} m.
  - |
    kind: parallel
    pick a, b, c: lots
    user: most free spaces: {{a.name}}, {{b.name}} or {{c.name}} || Of {{a.name}}, {{b.name}} and {{c.name}}, which has the most empty spaces?
    think: I need the one with most free spaces, and I have the three car parks.
    call: lot_availability(lot=a.name)
    call: lot_availability(lot=b.name)
    call: lot_availability(lot=c.name)
    let w: [r1, r2, r3]|sort(attribute='free')|list
    think: {{w[2].free}} is more than {{w[1].free}} and {{w[0].free}}, so I can answer.
    say: {{w[2].name}} has the most, with {{w[2].free}} free spaces.
  - |
    kind: parallel
    pick l: lots
    user: Hoeveel plekken zijn er vrij bij {{l.name}} en wat kost een uur? || {{l.name}}: vrije plekken en uurtarief graag
    think: I need the free spaces and hourly rate, and I have the car park {{l.name}}.
    call: lot_availability(lot=l.name)
    call: lot_terms(lot=l.name)
    think: I have both, so I can answer.
    say: Bij {{l.name}} zijn {{r1.free}} plekken vrij en een uur kost €{{r2.hourly}}.
  - |
    kind: chain
    pick s: sessions
    user: Lost my ticket, car is {{s.plate}}. What's the penalty? || lost ticket fee where {{s.plate}} is parked
    think: I need the lost ticket fee, and I have the vehicle {{s.plate}}.
    call: find_my_car(plate=s.plate)
    think: I have the car park {{r1.lot}} but still need its operator's lost ticket fee.
    call: lot_terms(lot=r1.lot)
    think: I have the operator {{r2.operator}} but still need their lost ticket fee.
    call: operator_contact(company=r2.operator)
    think: I have the fee, so I can answer.
    say: {{r2.operator}} charges €{{r3.lost_ticket_fee}} for a lost ticket at {{r1.lot}}.
  - |
    kind: chain
    pick l: lots
    user: barrier stuck at {{l.name}}, who do i call || Helpline of the firm that runs {{l.name}}?
    think: I need the operator's helpline, and I have the car park {{l.name}}.
    call: lot_terms(lot=l.name)
    think: I have the operator {{r1.operator}} but still need their helpline.
    call: operator_contact(company=r1.operator)
    think: I have the number, so I can answer.
    say: Call {{r1.operator}} on {{r2.helpline}}.
  - |
    kind: chain
    pick s: sessions
    user: My friend wants to park in the same place as {{s.plate}}. Is there room? || spaces free in the car park {{s.plate}} is in
    think: I need the free spaces at the vehicle's car park, and I have the vehicle {{s.plate}}.
    call: find_my_car(plate=s.plate)
    think: I have the car park {{r1.lot}} but still need its free spaces.
    call: lot_availability(lot=r1.lot)
    think: I have the spaces, so I can answer.
    say: {{s.plate}} is at {{r1.lot}}, which has {{r2.free}} free spaces.
  - |
    kind: math
    pick s: sessions
    offer: extend_stay
    user: how long have i got left, {{s.plate}} || Minutes until the paid time on {{s.plate}} runs out?
    think: I need the paid and parked times to work out the minutes left, and I have the vehicle {{s.plate}}.
    call: find_my_car(plate=s.plate)
    think: The times are {{r1.minutes_paid}} minutes paid and {{r1.minutes_parked}} minutes parked, so I must subtract.
    calc: {{r1.minutes_paid}} - {{r1.minutes_parked}}
    think: That is the time left, so I can answer.
    say: {{s.plate}} has {{r2}} minutes left.
  - |
    kind: math
    pick l: lots
    let n: rand(2, 5)
    user: {{n}} hours at {{l.name}}, change from €20? || I'll feed a 20 euro note in for {{n}} hours at {{l.name}}. What comes back?
    think: I need the hourly rate to work out the change, and I have the car park {{l.name}}.
    call: lot_terms(lot=l.name)
    think: The rate is {{r1.hourly}} an hour, so I must multiply by the {{n}} hours and take that from 20.
    calc: 20 - {{n}} * {{r1.hourly}}
    think: That is the change, so I can answer.
    say: You get €{{r2}} back.
  - |
    kind: math
    pick l: lots
    user: how full is {{l.name}} in percent || What percentage of {{l.name}} is occupied?
    think: I need the total and free spaces to work out the percentage occupied, and I have the car park {{l.name}}.
    call: lot_availability(lot=l.name)
    think: The spaces are {{r1.spaces}} in all and {{r1.free}} free, so I must subtract, divide by the total and multiply by 100.
    calc: ({{r1.spaces}} - {{r1.free}}) / {{r1.spaces}} * 100
    think: That is the percentage occupied, so I can answer.
    say: {{l.name}} is {{'%.0f'|format(r2)}}% full.
  - |
    kind: stateful
    pick s: sessions
    pick t: [['half an hour', 30], ['an hour', 60], ['three quarters of an hour', 45]]
    user: Meeting's overrunning. Add {{t[0]}} to {{s.plate}}. || top up {{s.plate}} by {{t[0]}}
    think: I need to extend the stay, and I have the vehicle {{s.plate}} and the time {{t[1]}} minutes.
    call: extend_stay(plate=s.plate, minutes=t[1])
    think: That is done, so I can answer.
    say: I added {{t[1]}} minutes for {{s.plate}}.
  - |
    kind: stateful
    pick s: sessions
    let n: choice(20, 40, 50)
    user: add {{n}} min to {{s.plate}} then check the total paid time || Extend {{s.plate}} by {{n}} minutes and confirm how many are paid for afterwards.
    think: I need to extend the stay and then check the paid time, and I have the vehicle {{s.plate}} and the time {{n}} minutes.
    call: extend_stay(plate=s.plate, minutes=n)
    think: That is done, but I still need the paid time.
    call: find_my_car(plate=s.plate)
    think: I have the paid time, so I can answer.
    say: I added {{n}} minutes, so {{s.plate}} is paid for {{r2.minutes_paid}} minutes in all.
  - |
    kind: text
    pick l: lots
    offer: extend_stay
    user: What's shut at {{l.name}}, and until when? || sum up the {{l.name}} notice
    think: I need the gist of the notice, and I have the car park {{l.name}}.
    call: lot_notice(lot=l.name)
    think: I have the notice, so I can answer.
    say: {{l.notice.split('.')[0]}} until {{l.notice.split('ends on ')[1].split('.')[0]}}.
  - |
    kind: no_fit
    pick l: lots
    offer: lot_availability, extend_stay
    user: reserve me a space at {{l.name}} for tomorrow || Can you book a bay at {{l.name}} in advance for Friday?
    think: I need to reserve a space, but no tool fits.
    say: I can't reserve parking spaces in advance.
  - |
    kind: math
    pick l: lots
    offer: lot_availability
    user: 9 hrs at {{l.name}}. how much does the day ticket save over paying hourly
    think: I need the hourly and day prices to work out the saving, and I have the car park {{l.name}}.
    call: lot_terms(lot=l.name)
    think: The rate is {{r1.hourly}} an hour, so I must multiply by the 9 hours.
    calc: {{r1.hourly}} * 9
    think: That is the hourly total, but I still need the saving, so I must take off the {{r1.day_max}} day price.
    calc: {{r2}} - {{r1.day_max}}
    think: That is the saving, so I can answer.
    say: The day ticket saves €{{r3}}.
  - |
    kind: math
    pick l: lots
    pick h: [168, 175, 183]
    offer: lot_notice
    user: With the roof box I'm {{h}} cm. How much clearance at {{l.name}}?
    think: I need the height limit to work out the clearance, and I have the car park {{l.name}}.
    call: lot_terms(lot=l.name)
    think: The limit is {{r1.height_m}} m and a metre is 100 cm, so I must multiply and take off the {{h}} cm.
    calc: {{r1.height_m}} * 100 - {{h}}
    think: That is the clearance, so I can answer.
    say: You have {{r2|round|int}} cm of clearance.
  - |
    kind: math
    pick s: sessions
    offer: extend_stay
    user: what has the time {{s.plate}} has actually been parked cost so far, pro rata
    think: I need the time parked and hourly rate to work out the cost, and I have the vehicle {{s.plate}}.
    call: find_my_car(plate=s.plate)
    think: I have the car park {{r1.lot}} but still need its hourly rate.
    call: lot_terms(lot=r1.lot)
    think: The time is {{r1.minutes_parked}} minutes and the rate is {{r2.hourly}} an hour, so I must divide by 60 and multiply.
    calc: {{r1.minutes_parked}} / 60 * {{r2.hourly}}
    think: That is the cost, so I can answer.
    say: It has cost €{{r3|round(2)}} so far.
  - |
    kind: stateful
    pick s: sessions
    offer: lot_availability
    user: dentist is late, {{s.plate}} needs 25 more mins. and which bay did i leave it in
    think: I need to extend the stay and then find the bay, and I have the vehicle {{s.plate}} and the time 25 minutes.
    call: extend_stay(plate=s.plate, minutes=25)
    think: That is done, but I still need the bay.
    call: find_my_car(plate=s.plate)
    think: I have the bay, so I can answer.
    say: I added 25 minutes, and it is in bay {{r2.bay}} at {{r2.lot}}.
  - |
    kind: stateful
    pick s: sessions
    user: Buy the same again for {{s.plate}} as I paid for this morning.
    think: I need the paid time before I can extend the stay, and I have the vehicle {{s.plate}}.
    call: find_my_car(plate=s.plate)
    think: The paid time is {{r1.minutes_paid}} minutes, so I must add that many.
    call: extend_stay(plate=s.plate, minutes=r1.minutes_paid)
    think: That is done, so I can answer.
    say: I added another {{r1.minutes_paid}} minutes for {{s.plate}}.
  - |
    kind: mend
    pick l: lots
    user: {{l.name}} lost ticket fee?
    think: I need the lost ticket fee, and I have the operator {{l.name}}.
    wrong: operator_contact(company=l.name)
    think: {{l.name}} was not found that way, so it may be a car park.
    call: lot_terms(lot=l.name)
    think: I have the operator {{r2.operator}} but still need its lost ticket fee.
    call: operator_contact(company=r2.operator)
    think: I have the fee, so I can answer.
    say: {{r2.operator}}, which runs {{l.name}}, charges €{{r3.lost_ticket_fee}}.
  - |
    kind: chain
    pick a, b, c: lots
    offer: lot_availability
    user: helpline for whichever is cheapest per hour: {{a.name}}, {{b.name}}, {{c.name}}
    think: I need the cheapest one's operator and helpline, and I have the car parks {{a.name}}, {{b.name}} and {{c.name}}.
    call: lot_terms(lot=a.name)
    call: lot_terms(lot=b.name)
    call: lot_terms(lot=c.name)
    let w: [r1, r2, r3]|sort(attribute='hourly')|first
    think: I have the operator {{w.operator}} of {{w.name}}, the cheapest at {{w.hourly}}, but still need its helpline.
    call: operator_contact(company=w.operator)
    think: I have the cheapest, its operator and the helpline, so I can answer.
    say: {{w.name}} is cheapest, and its operator {{w.operator}} is on {{r4.helpline}}.
  - |
    kind: not_found
    pick l: lots
    user: spaces at Castle Mews and {{l.name}}?
    think: I need both free counts, and I have the car parks Castle Mews and {{l.name}}.
    call: lot_availability(lot='Castle Mews')
    call: lot_availability(lot=l.name)
    think: Castle Mews was not found, but I have the spaces at {{l.name}}, so I can answer.
    say: I couldn't find Castle Mews, but {{l.name}} has {{r2.free}} free spaces.
