tables:
  jobs:
    - [plate, car, work, status, mechanic, minutes, part, remark]
    - [KD61 RTV, Škoda Fabia, brake service, waiting for parts, Yusuf Demir, 90, brake disc, The rear tyres are close to the limit. The customer was told by phone. Everything else looks sound.]
    - [LM19 OPA, Honda Jazz, clutch change, in progress, Bronwen Pryce, 270, clutch kit, The battery is holding little charge. It started on the second try. No leaks were seen.]
    - [SN70 XEB, Fiat Panda, cooling repair, ready, Mateus Leão, 150, water pump, The wiper blades are split. Coolant was topped up. The test drive went well.]
    - [GV15 HUC, Volvo V60, charging fault, in progress, Yusuf Demir, 120, alternator, The exhaust bracket is rusting through. It rattles at idle. The belts are fine.]
  mechanics:
    - [name, hourly_rate, overtime_rate, ramp, extension]
    - [Yusuf Demir, 58, 80, 1, 204]
    - [Bronwen Pryce, 64, 92, 3, 217]
    - [Mateus Leão, 46, 70, 2, 231]
  parts:
    - [name, retail, trade, in_stock, warranty_months]
    - [brake disc, 74, 51, 0, 12]
    - [clutch kit, 215, 160, 3, 24]
    - [water pump, 96, 68, 5, 18]
    - [alternator, 188, 139, 2, 36]
tools:
  job_card:
    doc: The open job for a vehicle.
    params: {plate: str | Registration plate}
    returns: |
      {'vehicle': only(find(jobs, plate=plate), 'plate', 'car'), 'job': only(find(jobs, plate=plate), 'work', 'status', 'mechanic', 'minutes', 'part')}
  mechanic:
    params: {name: str}
    returns: find(mechanics, name=name)
  part_info:
    doc: Prices in euros, stock and warranty of a spare part.
    params: {part: str}
    returns: find(parts, name=part)
  inspection_remarks:
    doc: Free-text remarks that the mechanic left on a vehicle.
    params: {plate: str}
    returns: find(jobs, plate=plate).remark
  set_job_status:
    doc: Move a job to another stage.
    changes: true
    params: {plate: str, status: waiting for parts/in progress/ready/collected}
    returns: only(update(find(jobs, plate=plate), status=status), 'plate', 'status')
  order_part:
    doc: Order spare parts from the wholesaler.
    changes: true
    params: {part: str, quantity: int = 1, express: bool = false | Deliver the same day}
    returns: |
      {'order': 'PO-' ~ rand(300, 999), 'part': find(parts, name=part).name, 'quantity': quantity, 'express': express}
scripts:
  - |
    kind: single
    pick j: jobs
    offer: set_job_status
    user: hows {{j.plate}} getting on || Dropped my car off at 8, plate {{j.plate}}. What stage is it at?
    think: I need the job's status, and I have the plate {{j.plate}}.
    call: job_card(plate=j.plate)
    think: I have the status, so I can answer.
    say: The {{r1.vehicle.car}} is {{r1.job.status}}.
  - |
    kind: single
    pick p: parts
    user: Wie viele Monate Garantie gibt es auf das Teil "{{p.name}}"? || Garantie für "{{p.name}}", wie lange?
    think: I need the warranty, and I have the part {{p.name}}.
    call: part_info(part=p.name)
    think: I have the warranty, so I can answer.
    say: Auf das Teil "{{p.name}}" gibt es {{r1.warranty_months}} Monate Garantie.
  - |
    kind: parallel
    pick a, b: parts
    user: trade price on {{a.name}} and {{b.name}} || I'm a garage, not a retail customer. What do you charge the trade for one {{a.name}} and for one {{b.name}}?
    think: I need both trade prices, and I have the parts {{a.name}} and {{b.name}}.
    call: part_info(part=a.name)
    call: part_info(part=b.name)
    think: I have both prices, so I can answer.
    say: At trade, the {{a.name}} is €{{r1.trade}} and the {{b.name}} is €{{r2.trade}}.
  - |
    kind: parallel
    pick j: jobs
    pick m: mechanics
    user: What work is {{j.plate}} in for? Also {{m.name}}'s extension. || need job type for {{j.plate}} and the ext for {{m.name}}
    think: I need the work and the extension, and I have the plate {{j.plate}} and the mechanic {{m.name}}.
    call: job_card(plate=j.plate)
    call: mechanic(name=m.name)
    think: I have both, so I can answer.
    say: {{j.plate}} is in for a {{r1.job.work}}, and {{m.name}} is on extension {{r2.extension}}.
  - |
    kind: chain
    pick j: jobs
    user: Which ramp does the person working on {{j.plate}} use? || {{j.plate}} - ramp number of its mechanic
    think: I need the mechanic's ramp, and I have the plate {{j.plate}}.
    call: job_card(plate=j.plate)
    think: I have the mechanic {{r1.job.mechanic}} but still need their ramp.
    call: mechanic(name=r1.job.mechanic)
    think: I have the ramp, so I can answer.
    say: {{r1.job.mechanic}} uses ramp {{r2.ramp}}.
  - |
    kind: chain
    pick p: where(parts, in_stock=0)
    user: Check the {{p.name}} stock and order 4 if we've run out. || if theres no {{p.name}} left get 4 in
    think: I need the stock before I can order more, and I have the part {{p.name}}.
    call: part_info(part=p.name)
    think: The stock is 0, so I must order 4.
    call: order_part(part=p.name, quantity=4)
    think: That is done, so I can answer.
    say: The {{p.name}} was out of stock, so I ordered 4 under {{r2.order}}.
  - |
    kind: chain
    pick j: jobs[1:]
    offer: order_part
    user: Have we got the part {{j.plate}} needs? Order one only if not. || part for {{j.plate}}: if out of stock, order it
    think: I need the job's part and its stock before I can order it, and I have the plate {{j.plate}}.
    call: job_card(plate=j.plate)
    think: I have the part {{r1.job.part}} but still need its stock.
    call: part_info(part=r1.job.part)
    think: {{r2.in_stock}} is more than 0, so I can answer.
    say: It needs the {{r1.job.part}}, and {{r2.in_stock}} are in stock, so I ordered nothing.
  - |
    kind: math
    pick j: jobs
    user: how many hours is the {{j.plate}} job booked for || Job time for {{j.plate}} in hours, please.
    think: I need the booked minutes to work out the job's time in hours, and I have the plate {{j.plate}}.
    call: job_card(plate=j.plate)
    think: The time is {{r1.job.minutes}} minutes and an hour is 60 minutes, so I must divide.
    calc: {{r1.job.minutes}} / 60
    think: That is the time in hours, so I can answer.
    say: The job on {{j.plate}} is booked for {{r2}} hours.
  - |
    kind: math
    pick j: jobs
    user: Work out the bill for {{j.plate}}: labour at the normal rate plus the part at retail. || total for {{j.plate}}? standard labour + retail part
    think: I need the job's time, hourly rate and part price to work out the bill, and I have the plate {{j.plate}}.
    call: job_card(plate=j.plate)
    think: I have the mechanic {{r1.job.mechanic}} and the part {{r1.job.part}} but still need the rate and price.
    call: mechanic(name=r1.job.mechanic)
    call: part_info(part=r1.job.part)
    think: The time is {{r1.job.minutes}} minutes, so I must divide by 60, multiply by the {{r2.hourly_rate}} an hour and add the {{r3.retail}} part.
    calc: {{r1.job.minutes}} / 60 * {{r2.hourly_rate}} + {{r3.retail}}
    think: That is the bill, so I can answer.
    say: The bill for {{j.plate}} comes to €{{r4}}.
  - |
    kind: math
    pick p: parts
    let d: choice(10, 15, 25, 30)
    user: {{p.name}} retail with {{d}}% off, to the cent || I've a {{d}} percent voucher. What's the retail {{p.name}} cost me, to two decimals?
    think: I need the retail price to work out the discounted price, and I have the part {{p.name}}.
    call: part_info(part=p.name)
    think: The retail price is {{r1.retail}}, so I must take off {{d}}%.
    calc: {{r1.retail}} * (1 - {{d / 100}})
    think: That is the discounted price, so I can answer.
    say: With {{d}}% off, the {{p.name}} costs €{{'%.2f'|format(r2)}}.
  - |
    kind: stateful
    pick j: jobs
    user: Owner just paid and drove {{j.plate}} away, update it. || {{j.plate}} has been picked up, mark it
    think: I need to mark the car as collected, and I have the plate {{j.plate}}.
    call: set_job_status(plate=j.plate, status='collected')
    think: That is done, so I can answer.
    say: {{j.plate}} is now marked as collected.
  - |
    kind: stateful
    pick p: parts
    user: get me a pair of {{p.name}}s, must be here today || Order two {{p.name}}s on same-day delivery.
    think: I need to order for today, and I have the part {{p.name}} and the quantity 2.
    call: order_part(part=p.name, quantity=2, express=true)
    think: That is done, so I can answer.
    say: I ordered 2 {{p.name}}s for same-day delivery under {{r1.order}}.
  - |
    kind: text
    pick j: jobs
    offer: order_part
    user: Did the mechanic spot anything wrong on {{j.plate}}? || main issue in the remarks for {{j.plate}}
    think: I need the mechanic's remarks, and I have the plate {{j.plate}}.
    call: inspection_remarks(plate=j.plate)
    think: I have the remarks, so I can answer.
    say: The mechanic noted that t{{j.remark.split('.')[0][1:]}}.
  - |
    kind: follow_up
    pick a, b: mechanics
    user: {{a.name}} hourly rate? || What does {{a.name}} charge an hour?
    think: I need the hourly rate, and I have the mechanic {{a.name}}.
    call: mechanic(name=a.name)
    think: I have the rate, so I can answer.
    say: {{a.name}} charges €{{r1.hourly_rate}} an hour.
    user: and after hours? || What about overtime?
    think: I have the overtime rate, so I can answer.
    say: On overtime it is €{{r1.overtime_rate}} an hour.
    user: same for {{b.name}} || And {{b.name}}'s?
    think: I need the overtime rate, and I have the mechanic {{b.name}}.
    call: mechanic(name=b.name)
    think: I have the rate, so I can answer.
    say: {{b.name}} charges €{{r2.overtime_rate}} an hour on overtime.
  - |
    kind: math
    pick p: parts
    offer: order_part
    user: half a dozen {{p.name}}s, what do i save with a trade account
    think: I need the retail and trade prices to work out the saving, and I have the part {{p.name}}.
    call: part_info(part=p.name)
    think: The prices are {{r1.retail}} retail and {{r1.trade}} trade, so I must subtract.
    calc: {{r1.retail}} - {{r1.trade}}
    think: That is the saving on one, but I still need half a dozen, so I must multiply by 6.
    calc: {{r2}} * 6
    think: That is the saving, so I can answer.
    say: You save €{{r3}}.
  - |
    kind: math
    pick m: mechanics
    pick n: [45, 90, 150]
    offer: job_card
    user: {{m.name}} stayed {{n}} mins after hours on my van. What's that cost me?
    think: I need the overtime rate to work out the cost, and I have the mechanic {{m.name}}.
    call: mechanic(name=m.name)
    think: The overtime rate is {{r1.overtime_rate}} an hour, so I must divide the {{n}} minutes by 60 and multiply.
    calc: {{n}} / 60 * {{r1.overtime_rate}}
    think: That is the cost, so I can answer.
    say: It costs €{{r2}}.
  - |
    kind: math
    pick p: parts[1:]
    offer: job_card
    user: my {{p.name}} was fitted a year ago, 9000 miles since. months of cover left?
    think: I need the warranty to work out the months left, and I have the part {{p.name}}.
    call: part_info(part=p.name)
    think: The warranty is {{r1.warranty_months}} months and a year is 12 months, so I must subtract.
    calc: {{r1.warranty_months}} - 12
    think: That is the cover left, so I can answer.
    say: You have {{r2}} months of cover left.
  - |
    kind: stateful
    pick j: [jobs[0], jobs[1], jobs[3]]
    offer: mechanic
    user: {{j.plate}} is finished, mark it ready. who did the work?
    think: I need to mark it ready and then find its mechanic, and I have the plate {{j.plate}}.
    call: set_job_status(plate=j.plate, status='ready')
    think: That is done, but I still need the mechanic.
    call: job_card(plate=j.plate)
    think: I have the mechanic, so I can answer.
    say: {{j.plate}} is marked ready, and {{r2.job.mechanic}} did the work.
  - |
    kind: stateful
    pick p: parts[1:]
    user: whatever we hold in {{p.name}}s, order that many again
    think: I need the stock before I can order, and I have the part {{p.name}}.
    call: part_info(part=p.name)
    think: The stock is {{r1.in_stock}}, so I must order that many.
    call: order_part(part=p.name, quantity=r1.in_stock)
    think: That is done, so I can answer.
    say: I ordered {{r2.quantity}} {{p.name}}s under {{r2.order}}.
  - |
    kind: chain
    pick j: jobs
    user: anything else wrong with {{j.plate}} besides the job?
    think: I need any other faults, and I have the plate {{j.plate}}.
    call: job_card(plate=j.plate)
    think: That does not give the other faults, so I must read the mechanic's remarks.
    call: inspection_remarks(plate=j.plate)
    think: I have the other fault, so I can answer.
    say: Yes, t{{j.remark.split('.')[0][1:]}}.
  - |
    kind: chain
    pick j: jobs
    offer: order_part, mechanic
    user: What's going into {{j.plate}}, and how long is it guaranteed?
    think: I need the job's part and its warranty, and I have the plate {{j.plate}}.
    call: job_card(plate=j.plate)
    think: I have the part {{r1.job.part}} but still need its warranty.
    call: part_info(part=r1.job.part)
    think: I have the part and its warranty, so I can answer.
    say: It gets a new {{r1.job.part}}, guaranteed for {{r2.warranty_months}} months.
  - |
    kind: no_tool
    offer: order_part, set_job_status
    user: all in order then, cheers. see you at the next service
    think: No tool is needed.
    say: You're welcome, and drive safely!
