tables:
  repairs:
    - [ref, customer, model, fault, stage, technician, paid, note]
    - [R-5102, Bilal Chaudhry, Nimbus 8, screen, on the bench, Vesna, 30, It fell off a scooter. The frame is slightly bent. Photos were backed up first.]
    - [R-5117, Inga Ozola, Kite Mini, battery, ready, Kwame, 15, It switches off in the cold. The back cover is bulging. A case was left with it.]
    - [R-5123, Rosa Jiménez, Orbit Pro, port, in the queue, Vesna, 20, It only charges at an angle. The socket is full of sand. No cable was left.]
    - [R-5140, Tam Nguyen, Orbit Pro, screen, being tested, Arjun, 60, It was sat on. The front camera is cracked too. The owner needs it for work.]
  models:
    - [name, screen, battery, port, trade_in, year]
    - [Nimbus 8, 129, 59, 45, 140, 2022]
    - [Kite Mini, 89, 42, 38, 65, 2020]
    - [Orbit Pro, 219, 79, 55, 310, 2024]
  techs:
    - [name, bench, finishes_at, jobs_done, comebacks]
    - [Vesna, 1, '17:30', 240, 6]
    - [Kwame, 4, '19:00', 160, 8]
    - [Arjun, 2, '15:45', 125, 5]
tools:
  repair_get:
    doc: A repair by its reference.
    params: {ref: str}
    returns: |
      only(find(repairs, ref=ref), 'ref', 'customer', 'model', 'fault', 'stage', 'technician', 'paid') if ref[:2] == 'R-' else fail('References start with R-, as in R-1000')
  repair_lookup_ref:
    doc: The repair reference for a customer.
    params: {customer: str}
    returns: only(find(repairs, customer=customer), 'ref')
  repair_intake_note:
    doc: What the counter staff wrote when the phone came in.
    params: {ref: str}
    returns: find(repairs, ref=ref).note
  price_quote:
    doc: What a customer pays to have a part replaced, in dollars.
    params: {model: str, part: screen/battery/port}
    returns: find(models, name=model)[part]
  price_trade_in:
    doc: What the shop pays for a used phone, in dollars.
    params: {model: str}
    returns: find(models, name=model).trade_in
  staff_get:
    params: {first_name: str}
    returns: find(techs, name=first_name)
  repair_take_payment:
    doc: Take a payment in dollars towards a repair.
    changes: true
    params: {ref: str, amount: float}
    returns: |
      {'ref': update(find(repairs, ref=ref), paid=find(repairs, ref=ref).paid + amount).ref, 'taken': amount}
  repair_notify:
    doc: Send a message to the customer of a repair.
    changes: true
    params: {ref: str, text: str, via: sms/email = sms}
    returns: |
      {'sent_to': find(repairs, ref=ref).customer, 'via': via}
scripts:
  - |
    kind: single
    pick m: models
    pick w: [['dies by lunchtime', 'battery'], ['has shattered glass', 'screen'], ['has a broken charging socket', 'port']]
    user: my {{m.name}} {{w[0]}}, how much to fix || I have a {{m.name}}, 2 years old, that {{w[0]}}. What's the repair price?
    think: I need the repair price, and I have the model {{m.name}} and the part.
    call: price_quote(model=m.name, part=w[1])
    think: I have the price, so I can answer.
    say: A new {{w[1]}} for the {{m.name}} costs ${{r1}}.
  - |
    kind: single
    pick m: models
    offer: price_quote
    user: what would you give me for my old {{m.name}} || I want to sell a {{m.name}}. Your price?
    think: I need the trade-in value, and I have the model {{m.name}}.
    call: price_trade_in(model=m.name)
    think: I have the value, so I can answer.
    say: The shop pays ${{r1}} for a used {{m.name}}.
  - |
    kind: parallel
    pick a, b: models
    user: Screen price for {{a.name}} and battery price for {{b.name}}? || quote: {{a.name}} screen, {{b.name}} battery
    think: I need both repair prices, and I have the models {{a.name}} and {{b.name}}.
    call: price_quote(model=a.name, part='screen')
    call: price_quote(model=b.name, part='battery')
    think: I have both prices, so I can answer.
    say: The {{a.name}} screen is ${{r1}} and the {{b.name}} battery is ${{r2}}.
  - |
    kind: parallel
    pick m: models
    user: Does a new screen cost more than my {{m.name}} is worth as a trade-in? || {{m.name}}: is the screen repair dearer than the trade in value
    think: I need to compare the screen price and trade-in value, and I have the model {{m.name}}.
    call: price_quote(model=m.name, part='screen')
    call: price_trade_in(model=m.name)
    think: {{r1}} is {{'more' if r1 > r2 else 'less'}} than {{r2}}, so I can answer.
    say: {{'Yes' if r1 > r2 else 'No'}}, the screen costs ${{r1}} and the trade-in value is ${{r2}}.
  - |
    kind: chain
    pick r: repairs
    user: hi its {{r.customer}}, lost my slip. any news on my phone || How far along is {{r.customer}}'s repair?
    think: I need the repair's stage, and I have the customer {{r.customer}}.
    call: repair_lookup_ref(customer=r.customer)
    think: I have the repair {{r1.ref}} but still need its stage.
    call: repair_get(ref=r1.ref)
    think: I have the stage, so I can answer.
    say: The {{r2.model}} ({{r1.ref}}) is {{r2.stage}}.
  - |
    kind: chain
    pick r: repairs
    user: When does the tech on {{r.ref}} go home? || want a word with whoever has {{r.ref}}, til when are they in
    think: I need the technician's leaving time, and I have the repair {{r.ref}}.
    call: repair_get(ref=r.ref)
    think: I have the technician {{r1.technician}} but still need their leaving time.
    call: staff_get(first_name=r1.technician)
    think: I have the time, so I can answer.
    say: {{r1.technician}} finishes at {{r2.finishes_at}}.
  - |
    kind: chain
    pick r: repairs
    let t: choice('Please call the shop', 'We close early on Friday', 'Bring your receipt')
    user: Text {{r.customer}} "{{t}}" || send {{r.customer}} an sms saying: {{t}}
    think: I need the repair reference before I can send the text, and I have the customer {{r.customer}}.
    call: repair_lookup_ref(customer=r.customer)
    think: The repair is {{r1.ref}}, so I must send the text to its customer.
    call: repair_notify(ref=r1.ref, text=t)
    think: That is done, so I can answer.
    say: I texted {{r2.sent_to}} "{{t}}".
  - |
    kind: math
    pick r: repairs
    user: whats left to pay on {{r.ref}} || After what's been paid already, how much is owed for {{r.ref}}?
    think: I need the price and the amount paid to work out what is owed, and I have the repair {{r.ref}}.
    call: repair_get(ref=r.ref)
    think: I have the model {{r1.model}} and the part but still need the price.
    call: price_quote(model=r1.model, part=r1.fault)
    think: The price is ${{r2}} and ${{r1.paid}} is paid, so I must subtract.
    calc: {{r2}} - {{r1.paid}}
    think: That is the difference, so I can answer.
    say: ${{r3}} is left to pay on {{r.ref}}.
  - |
    kind: math
    pick m: models
    user: Screen, battery and port on a {{m.name}}, all together? || total to replace all 3 parts on {{m.name}}
    think: I need the screen, battery and port prices to work out the total, and I have the model {{m.name}}.
    call: price_quote(model=m.name, part='screen')
    call: price_quote(model=m.name, part='battery')
    call: price_quote(model=m.name, part='port')
    think: The prices are ${{r1}}, ${{r2}} and ${{r3}}, so I must add them.
    calc: {{r1}} + {{r2}} + {{r3}}
    think: That is the sum, so I can answer.
    say: All three repairs on the {{m.name}} come to ${{r4}}.
  - |
    kind: math
    pick t: techs
    user: what % of {{t.name}}'s jobs come back || {{t.name}}'s comeback rate as a percentage, please.
    think: I need the comebacks and jobs done to work out the percentage, and I have the technician {{t.name}}.
    call: staff_get(first_name=t.name)
    think: The comebacks are {{r1.comebacks}} of {{r1.jobs_done}} jobs, so I must divide and multiply by 100.
    calc: {{r1.comebacks}} / {{r1.jobs_done}} * 100
    think: That is the percentage, so I can answer.
    say: {{r2}}% of {{t.name}}'s jobs come back.
  - |
    kind: stateful
    pick r: repairs
    let t: choice('Your part has arrived', 'We need your passcode', 'Sorry for the delay')
    user: Email the customer on {{r.ref}}: "{{t}}" || {{r.ref}} - send "{{t}}", by mail not text
    think: I need to email the customer, and I have the repair {{r.ref}} and the text.
    call: repair_notify(ref=r.ref, text=t, via='email')
    think: That is done, so I can answer.
    say: I emailed {{r1.sent_to}} "{{t}}".
  - |
    kind: mend
    pick r: repairs
    user: status of repair {{r.ref[2:]}} || My slip says {{r.ref[2:]}}. What stage is it at?
    think: I need the repair's stage, and I have the repair {{r.ref[2:]}}.
    wrong: repair_get(ref=r.ref[2:])
    think: That failed, so I need to add the prefix.
    call: repair_get(ref=r.ref)
    think: I have the stage, so I can answer.
    say: Repair {{r.ref}} is {{r.stage}}.
  - |
    kind: text
    pick r: repairs
    offer: repair_notify
    user: What damage did the counter note on {{r.ref}}? || intake note {{r.ref}}, what condition was it in
    think: I need the damage noted at intake, and I have the repair {{r.ref}}.
    call: repair_intake_note(ref=r.ref)
    think: I have the note, so I can answer.
    say: The note says t{{r.note.split('. ')[1][1:]}}.
  - |
    kind: no_fit
    pick r: repairs
    offer: repair_get, repair_notify
    user: refund the money paid on {{r.ref}} || Please put the deposit for {{r.ref}} back on the customer's card.
    think: I need to refund the payment, but no tool fits.
    say: I can't make refunds, so nothing has been paid back on {{r.ref}}.
  - |
    kind: math
    pick m: models
    let n: choice(600, 750, 900)
    offer: price_quote
    user: new phone is ${{n}}. i trade in my {{m.name}} and spread the rest over half a year, whats that monthly
    think: I need the trade-in value to work out the monthly payment, and I have the model {{m.name}}.
    call: price_trade_in(model=m.name)
    think: The trade-in is ${{r1}} and the new phone ${{n}}, so I must subtract.
    calc: {{n}} - {{r1}}
    think: That is the balance, but I still need each month's part, so I must divide by 6.
    calc: {{r2}} / 6
    think: That is the monthly payment, so I can answer.
    say: You would pay ${{'%.2f'|format(r3)}} a month.
  - |
    kind: math
    pick m: models
    offer: price_trade_in
    user: Our office has five {{m.name}}s with dead batteries. What's left of $500 once they're done?
    think: I need the battery price to work out what is left, and I have the model {{m.name}}.
    call: price_quote(model=m.name, part='battery')
    think: A battery is ${{r1}}, so I must multiply by the 5 phones.
    calc: {{r1}} * 5
    think: That is the cost, but I still need what is left, so I must take it from 500.
    calc: 500 - {{r2}}
    think: That is what is left, so I can answer.
    say: You would have ${{r3}} left.
  - |
    kind: math
    pick t: techs
    user: at 45 min a job how many hours has {{t.name}} put in, not counting comebacks as extra
    think: I need the jobs done to work out the hours, and I have the technician {{t.name}}.
    call: staff_get(first_name=t.name)
    think: There are {{r1.jobs_done}} jobs of 45 minutes and an hour is 60, so I must multiply and divide by 60.
    calc: {{r1.jobs_done}} * 45 / 60
    think: That is the time in hours, so I can answer.
    say: {{t.name}} has put in {{r2}} hours.
  - |
    kind: stateful
    pick r: repairs
    let n: rand(11, 24)
    user: just got ${{n}} cash for {{r.ref}}, log it. how much have they paid altogether
    think: I need to take a payment and then check the total, and I have the repair {{r.ref}} and the amount ${{n}}.
    call: repair_take_payment(ref=r.ref, amount=n)
    think: That is done, but I still need the total paid.
    call: repair_get(ref=r.ref)
    think: I have the total, so I can answer.
    say: I logged ${{n}}, so ${{r2.paid}} is paid on {{r.ref}}.
  - |
    kind: stateful
    pick r: repairs[:3]
    user: {{r.ref}} is paying the same again as their deposit, put it through
    think: I need the deposit before I can take the payment, and I have the repair {{r.ref}}.
    call: repair_get(ref=r.ref)
    think: The deposit is ${{r1.paid}}, so I must take that as the payment.
    call: repair_take_payment(ref=r.ref, amount=r1.paid)
    think: That is done, so I can answer.
    say: I took another ${{r1.paid}} on {{r.ref}}.
  - |
    kind: mend
    pick r: repairs
    user: trade in value on {{r.ref}}?
    think: I need the trade-in value, and I have the model {{r.ref}}.
    wrong: price_trade_in(model=r.ref)
    think: {{r.ref}} was not found that way, so it may be a repair.
    call: repair_get(ref=r.ref)
    think: I have the model {{r2.model}} but still need its trade-in value.
    call: price_trade_in(model=r2.model)
    think: I have the value, so I can answer.
    say: The shop pays ${{r3}} for that {{r2.model}}.
  - |
    kind: chain
    pick r: repairs
    offer: repair_intake_note
    user: what's being replaced on {{r.ref}} and which bench do i walk over to
    think: I need the part and the technician's bench, and I have the repair {{r.ref}}.
    call: repair_get(ref=r.ref)
    think: I have the part and the technician {{r1.technician}} but still need their bench.
    call: staff_get(first_name=r1.technician)
    think: I have the part and the bench, so I can answer.
    say: It is the {{r1.fault}}, with {{r1.technician}} at bench {{r2.bench}}.
  - |
    kind: not_found
    pick m: models
    pick x: ['Zephyr X', 'Comet Lite']
    user: clearing a drawer, got a {{m.name}} and a {{x}}. what do you pay for each
    think: I need both trade-in values, and I have the models {{m.name}} and {{x}}.
    call: price_trade_in(model=m.name)
    call: price_trade_in(model=x)
    think: {{x}} was not found, but I have the {{m.name}}'s value, so I can answer.
    say: The shop pays ${{r1}} for the {{m.name}}, but I couldn't find the {{x}}.
