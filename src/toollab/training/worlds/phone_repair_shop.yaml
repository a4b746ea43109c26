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
    think: I need to send the text, and I have the customer {{r.customer}}.
    call: repair_lookup_ref(customer=r.customer)
    think: I have the repair {{r1.ref}} but still need to send the text.
    call: repair_notify(ref=r1.ref, text=t)
    think: That is done, so I can answer.
    say: I texted {{r2.sent_to}} "{{t}}".
  - |
    kind: math
    pick r: repairs
    user: whats left to pay on {{r.ref}} || After what's been paid already, how much is owed for {{r.ref}}?
    think: I need the amount still owed, and I have the repair {{r.ref}}.
    call: repair_get(ref=r.ref)
    think: I have the model {{r1.model}} and the part but still need the price.
    call: price_quote(model=r1.model, part=r1.fault)
    think: I have the price and the payment but still need the difference.
    calc: {{r2}} - {{r1.paid}}
    think: I have the difference, so I can answer.
    say: ${{r3}} is left to pay on {{r.ref}}.
  - |
    kind: math
    pick m: models
    user: Screen, battery and port on a {{m.name}}, all together? || total to replace all 3 parts on {{m.name}}
    think: I need the total for all three parts, and I have the model {{m.name}}.
    call: price_quote(model=m.name, part='screen')
    call: price_quote(model=m.name, part='battery')
    call: price_quote(model=m.name, part='port')
    think: I have the prices but still need their sum.
    calc: {{r1}} + {{r2}} + {{r3}}
    think: I have the sum, so I can answer.
    say: All three repairs on the {{m.name}} come to ${{r4}}.
  - |
    kind: math
    pick t: techs
    user: what % of {{t.name}}'s jobs come back || {{t.name}}'s comeback rate as a percentage, please.
    think: I need the comeback percentage, and I have the technician {{t.name}}.
    call: staff_get(first_name=t.name)
    think: I have the counts but still need the percentage.
    calc: {{r1.comebacks}} / {{r1.jobs_done}} * 100
    think: I have the percentage, so I can answer.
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
