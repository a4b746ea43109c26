tables:
  cars:
    - [model, seats, gearbox, fuel, per_day, per_week, deposit, km_per_day, extra_km]
    - [Fiat Panda, 4, manual, petrol, 29, 168, 300, 150, 0.2]
    - [Skoda Octavia, 5, automatic, diesel, 47, 275, 500, 250, 0.25]
    - [Kia Niro, 5, automatic, electric, 56, 330, 650, 200, 0.15]
    - [Ford Transit, 9, manual, diesel, 84, 495, 900, 300, 0.35]
  rentals:
    - [ref, driver, model, days, pickup, dropoff, inspection, found]
    - [RC-3081, Halima Yusuf, Kia Niro, 4, Airport, Harbour, Returned clean. The charging cable is missing from the boot. Tyres are good., the charging cable is missing]
    - [RC-4417, Bjørn Haugen, Ford Transit, 2, Harbour, Old Town, There is a scrape on the sliding door. The tank was full. Both keys came back., there is a scrape on the sliding door]
    - [RC-5926, Esperanza Gil, Fiat Panda, 6, Old Town, Airport, The bodywork is fine. There is sand all over the back seat. The mirror was folded., there is sand all over the back seat]
    - [RC-6750, Vikram Joshi, Skoda Octavia, 3, Airport, Old Town, The windscreen has a small chip. The interior is spotless. Oil level is normal., the windscreen has a small chip]
  branches:
    - [branch, street, opens, closes, key_drop]
    - [Airport, Terminal Road, '05:00', '23:30', true]
    - [Harbour, Ferry Street, '08:00', '18:00', false]
    - [Old Town, Weavers Square, '09:00', '17:00', true]
tools:
  getVehicleRates:
    doc: Prices in euros for a model, with the deposit and mileage allowance.
    params: {model: str}
    returns: only(find(cars, model=model), 'model', 'per_day', 'per_week', 'deposit', 'km_per_day', 'extra_km')
  getVehicleSpecs:
    doc: Seats, gearbox and fuel of a model.
    params: {model: str}
    returns: only(find(cars, model=model), 'model', 'seats', 'gearbox', 'fuel')
  getRental:
    params: {ref: str}
    returns: only(find(rentals, ref=ref), 'ref', 'driver', 'model', 'days', 'pickup', 'dropoff')
  getBranch:
    doc: Address and hours of a branch.
    params: {branch: str}
    returns: find(branches, branch=branch)
  getInspection:
    doc: The yard's written check of a hired car.
    params: {ref: str}
    returns: only(find(rentals, ref=ref), 'ref', 'inspection')
  extendRental:
    doc: Add days to a rental.
    changes: true
    params: {ref: str, extraDays: int}
    returns: |
      {'ref': update(find(rentals, ref=ref), days=find(rentals, ref=ref).days + extraDays).ref, 'extended': true}
  addExtras:
    doc: Add extras to a rental.
    changes: true
    params:
      ref: str
      extras: {type: array, items: {type: string, enum: [child_seat, gps, snow_chains, roof_box]}}
    returns: |
      {'ref': find(rentals, ref=ref).ref, 'added': extras}
scripts:
  - |
    kind: single
    pick c: cars
    offer: getVehicleRates
    user: is the {{c.model}} an automatic || I haven't driven stick in 15 years. Is the {{c.model}} automatic?
    think: I need the gearbox, and I have the model {{c.model}}.
    call: getVehicleSpecs(model=c.model)
    think: I have the gearbox, so I can answer.
    say: {{'Yes' if r1.gearbox == 'automatic' else 'No'}}, the {{c.model}} is {{r1.gearbox}}.
  - |
    kind: chain
    pick r: rentals
    user: at the pump with {{r.ref}}, what does this car run on || What fuel does my hire car take? The booking is {{r.ref}}.
    think: I need the car's fuel, and I have the booking {{r.ref}}.
    call: getRental(ref=r.ref)
    think: I have the model {{r1.model}} but still need its fuel.
    call: getVehicleSpecs(model=r1.model)
    think: I have the fuel, so I can answer.
    say: Your {{r1.model}} {{'is electric' if r2.fuel == 'electric' else 'takes ' ~ r2.fuel}}.
  - |
    kind: chain
    pick r: rentals
    user: When does the place I'm returning {{r.ref}} to close? || closing time of the drop off branch for {{r.ref}}
    think: I need the return branch's closing time, and I have the booking {{r.ref}}.
    call: getRental(ref=r.ref)
    think: I have the branch {{r1.dropoff}} but still need its closing time.
    call: getBranch(branch=r1.dropoff)
    think: I have the hours, so I can answer.
    say: You return it to the {{r2.branch}} branch, which closes at {{r2.closes}}.
  - |
    kind: chain
    pick r: rentals
    user: what street do i collect {{r.ref}} from || My taxi driver needs the address where I pick up booking {{r.ref}}.
    think: I need the pick-up address, and I have the booking {{r.ref}}.
    call: getRental(ref=r.ref)
    think: I have the branch {{r1.pickup}} but still need its address.
    call: getBranch(branch=r1.pickup)
    think: I have the address, so I can answer.
    say: Collect it from the {{r2.branch}} branch on {{r2.street}}.
  - |
    kind: chain
    pick r: rentals
    user: What does {{r.ref}} cost in total at the daily rate? || hire charge for all the days on {{r.ref}}
    think: I need the days and daily rate to work out the hire charge, and I have the booking {{r.ref}}.
    call: getRental(ref=r.ref)
    think: I have the model {{r1.model}} but still need its daily rate.
    call: getVehicleRates(model=r1.model)
    think: The rate is {{r2.per_day}} a day and the hire is {{r1.days}} days, so I must multiply.
    calc: {{r1.days}} * {{r2.per_day}}
    think: That is the total, so I can answer.
    say: {{r1.days}} days in the {{r1.model}} cost €{{r3}}.
  - |
    kind: math
    pick c: cars
    user: how much do i save taking the {{c.model}} weekly instead of 7 single days || On a {{c.model}}, how much cheaper is the weekly rate than 7 days at the daily one?
    think: I need the daily and weekly rates to work out the saving, and I have the model {{c.model}}.
    call: getVehicleRates(model=c.model)
    think: The rates are {{r1.per_day}} a day and {{r1.per_week}} a week, so I must multiply the first by 7 and subtract the second.
    calc: 7 * {{r1.per_day}} - {{r1.per_week}}
    think: That is the saving, so I can answer.
    say: The weekly rate saves you €{{r2}}.
  - |
    kind: math
    pick c: cars
    let k: choice(340, 415, 480)
    user: One day, {{k}} km, {{c.model}}. What's the excess mileage charge? || if i do {{k}}km in a single day in the {{c.model}} what do the extra km cost
    think: I need the allowance and extra km rate to work out the excess charge, and I have the model {{c.model}}.
    call: getVehicleRates(model=c.model)
    think: The allowance is {{r1.km_per_day}} km and extra km cost {{r1.extra_km}}, so I must take the allowance from {{k}} and multiply.
    calc: ({{k}} - {{r1.km_per_day}}) * {{r1.extra_km}}
    think: That is the charge, so I can answer.
    say: The extra distance would cost €{{'%.2f'|format(r2)}}.
  - |
    kind: parallel
    pick c: cars
    user: {{c.model}} - seats and weekly price || How many people fit in a {{c.model}}, and what is it for a week?
    think: I need the seats and the weekly price, and I have the model {{c.model}}.
    call: getVehicleSpecs(model=c.model)
    call: getVehicleRates(model=c.model)
    think: I have both, so I can answer.
    say: The {{c.model}} seats {{r1.seats}} and costs €{{r2.per_week}} a week.
  - |
    kind: parallel
    pick a, b: cars
    user: Wat is de borg voor de {{a.model}} en voor de {{b.model}}? || hoeveel borg voor {{a.model}} en {{b.model}}
    think: I need both deposits, and I have the models {{a.model}} and {{b.model}}.
    call: getVehicleRates(model=a.model)
    call: getVehicleRates(model=b.model)
    think: I have both deposits, so I can answer.
    say: De borg is €{{r1.deposit}} voor de {{a.model}} en €{{r2.deposit}} voor de {{b.model}}.
  - |
    kind: stateful
    pick r: rentals
    let n: rand(2, 5)
    user: Extend {{r.ref}} by {{n}} days, then confirm the total length. || keeping the car {{n}} more days ({{r.ref}}). do that and check how many days it is overall
    think: I need to extend the rental and then check its length, and I have the booking {{r.ref}} and the {{n}} extra days.
    call: extendRental(ref=r.ref, extraDays=n)
    think: That is done, but I still need the new length.
    call: getRental(ref=r.ref)
    think: I have the length, so I can answer.
    say: {{r.ref}} is extended and now runs for {{r2.days}} days.
  - |
    kind: stateful
    pick r: rentals
    pick x: [['a sat nav and a seat for the toddler', ['gps', 'child_seat'], 'a GPS and a child seat'], ['chains for the snow and a roof box', ['snow_chains', 'roof_box'], 'snow chains and a roof box'], ['a sat nav', ['gps'], 'a GPS']]
    user: add {{x[0]}} to {{r.ref}} || We'll need {{x[0]}} on booking {{r.ref}}.
    think: I need to add the extras, and I have the booking {{r.ref}} and the extras, {{x[2]}}.
    call: addExtras(ref=r.ref, extras=x[1])
    think: That is done, so I can answer.
    say: I added {{x[2]}} to {{r.ref}}.
  - |
    kind: text
    pick r: rentals
    offer: addExtras
    user: did the yard flag anything on {{r.ref}} || What problem did the inspection of {{r.ref}} turn up?
    think: I need the inspection's findings, and I have the booking {{r.ref}}.
    call: getInspection(ref=r.ref)
    think: I have the report, so I can answer.
    say: The inspection found that {{r.found}}.
  - |
    kind: follow_up
    pick a, b: cars
    user: daily rate for the {{a.model}} || What's a {{a.model}} per day?
    think: I need the daily rate, and I have the model {{a.model}}.
    call: getVehicleRates(model=a.model)
    think: I have the rate, so I can answer.
    say: The {{a.model}} is €{{r1.per_day}} a day.
    user: {{b.model}}? || And the {{b.model}}?
    think: I need the daily rate, and I have the model {{b.model}}.
    call: getVehicleRates(model=b.model)
    think: I have the rate, so I can answer.
    say: The {{b.model}} is €{{r2.per_day}} a day.
    user: deposit on the cheaper one? || What deposit would the cheaper of those need?
    let w: [r1, r2]|sort(attribute='per_day')
    think: {{w[0].per_day}} is less than {{w[1].per_day}}, so I can answer.
    say: The {{w[0].model}} needs a €{{w[0].deposit}} deposit.
  - |
    kind: rule
    pick r: rentals
    offer: extendRental
    system: You work for a car hire firm. Never change a rental until the customer has confirmed in a separate message.
    user: add 2 days to {{r.ref}} || I'd like {{r.ref}} to run 2 days longer.
    think: I need to extend the rental, and I have the booking {{r.ref}} but no confirmation, so I must ask.
    say: Please confirm that you want to extend {{r.ref}} by 2 days.
    user: yep || Confirmed, go ahead.
    think: I need to extend the rental, and I have the booking {{r.ref}} and the 2 extra days.
    call: extendRental(ref=r.ref, extraDays=2)
    think: That is done, so I can answer.
    say: {{r.ref}} has been extended by 2 days.
  - |
    kind: math
    pick c: cars
    offer: getVehicleSpecs
    user: whats the mileage allowance on a {{c.model}} over a fortnight
    think: I need the daily allowance to work out a fortnight's, and I have the model {{c.model}}.
    call: getVehicleRates(model=c.model)
    think: The allowance is {{r1.km_per_day}} km a day and a fortnight is 14 days, so I must multiply.
    calc: {{r1.km_per_day}} * 14
    think: That is the allowance, so I can answer.
    say: You get {{r2}} km over a fortnight.
  - |
    kind: math
    pick c: cars
    offer: getRental
    user: Four of us want two {{c.model}}s for three weeks. Weekly rate, ignore the deposit. What's my bit?
    think: I need the weekly rate to work out each share, and I have the model {{c.model}}.
    call: getVehicleRates(model=c.model)
    think: The rate is {{r1.per_week}} a week, so I must multiply by 2 cars and 3 weeks.
    calc: {{r1.per_week}} * 2 * 3
    think: That is the total, but I still need each share, so I must divide by the 4 people.
    calc: {{r2}} / 4
    think: That is each share, so I can answer.
    say: Your share is €{{r3}}.
  - |
    kind: math
    pick c: cars[1:]
    let n: rand(3, 5)
    user: saving over {{n}} days if i swap the {{c.model}} for a Fiat Panda?
    think: I need both daily rates to work out the saving, and I have the models {{c.model}} and Fiat Panda.
    call: getVehicleRates(model=c.model)
    call: getVehicleRates(model='Fiat Panda')
    think: The rates are {{r1.per_day}} and {{r2.per_day}} a day, so I must subtract and multiply by the {{n}} days.
    calc: ({{r1.per_day}} - {{r2.per_day}}) * {{n}}
    think: That is the saving, so I can answer.
    say: You save €{{r3}}.
  - |
    kind: stateful
    pick r: rentals
    offer: getBranch
    user: ferry's cancelled so we need {{r.ref}} an extra week. where does it go back to again?
    think: I need to extend the rental and then find the return branch, and I have the booking {{r.ref}} and the 7 extra days.
    call: extendRental(ref=r.ref, extraDays=7)
    think: That is done, but I still need the return branch.
    call: getRental(ref=r.ref)
    think: I have the return branch, so I can answer.
    say: {{r.ref}} is extended by 7 days and goes back to {{r2.dropoff}}.
  - |
    kind: stateful
    pick r: rentals
    user: Having a lovely time. Make {{r.ref}} twice as long.
    think: I need the days booked before I can extend the rental, and I have the booking {{r.ref}}.
    call: getRental(ref=r.ref)
    think: The rental is {{r1.days}} days, so I must add that many again.
    call: extendRental(ref=r.ref, extraDays=r1.days)
    think: That is done, so I can answer.
    say: I extended {{r.ref}} by another {{r1.days}} days.
  - |
    kind: chain
    pick r: rentals
    offer: getVehicleRates
    user: was anything missing or amiss on {{r.ref}}, and who was driving
    think: I need the inspection's findings and the driver, and I have the booking {{r.ref}}.
    call: getInspection(ref=r.ref)
    call: getRental(ref=r.ref)
    think: I have the findings and the driver, so I can answer.
    say: {{r2.driver}} was driving, and {{r.found}}.
  - |
    kind: mend
    pick r: rentals
    offer: getVehicleSpecs
    user: deposit for a {{r.ref}}?
    think: I need the deposit, and I have the model {{r.ref}}.
    wrong: getVehicleRates(model=r.ref)
    think: {{r.ref}} was not found that way, so it may be a booking.
    call: getRental(ref=r.ref)
    think: I have the model {{r2.model}} but still need its deposit.
    call: getVehicleRates(model=r2.model)
    think: I have the deposit, so I can answer.
    say: The deposit on its {{r2.model}} is €{{r3.deposit}}.
  - |
    kind: no_tool
    offer: extendRental, addExtras
    user: keys are in the box, thanks for the extra days. cheerio
    think: No tool is needed.
    say: You're welcome, and safe travels!
