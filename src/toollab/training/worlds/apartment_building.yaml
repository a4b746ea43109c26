tables:
  flats:
    - [unit, tenant, rent, service_charge, deposit, area_m2, landlord, meter_last, meter_now]
    - [1A, Nadia Benali, 820, 65, 1640, 41, Corvid Estates, 10420, 10655]
    - [2C, Piotr Zieliński, 1150, 90, 2300, 64, Hélène Vasseur, 23310, 23702]
    - [3B, Grace Mutua, 990, 78, 1500, 55, Corvid Estates, 8875, 9163]
    - [5D, Hiroshi Endo, 1480, 120, 2960, 92, Bram de Wit, 31048, 31559]
  landlords:
    - [name, office_phone, emergency_phone, city]
    - [Corvid Estates, 555-0410, 555-0499, Leeds]
    - [Hélène Vasseur, 555-0423, 555-0487, Nantes]
    - [Bram de Wit, 555-0436, 555-0472, Utrecht]
  notices:
    - [place, text]
    - [lobby, The front lock is being changed on Wednesday. New keys are with the caretaker. Old ones will stop working.]
    - [garage, The floor is being painted on Saturday. Cars must be out by eight. Bicycles can stay.]
    - [roof, The terrace is being pressure-washed on Monday. Take your pots in. The door will be locked all day.]
tools:
  getLease:
    doc: Tenant, monthly charges in euros, size and landlord of a flat.
    params: {unit: str | Floor and letter}
    returns: only(find(flats, unit=unit), 'unit', 'tenant', 'rent', 'service_charge', 'deposit', 'area_m2', 'landlord')
  getUnitOfResident:
    doc: Which flat a person lives in.
    params: {fullName: str}
    returns: find(flats, tenant=fullName).unit
  getMeter:
    doc: Electricity readings of a flat in kWh.
    params: {unit: str}
    returns: |
      {'previous': find(flats, unit=unit).meter_last, 'current': find(flats, unit=unit).meter_now}
  getLandlord:
    params: {name: str}
    returns: find(landlords, name=name)
  readNoticeboard:
    doc: The notice pinned up in a shared area.
    params: {area: lobby/garage/roof}
    returns: find(notices, place=area).text
  submitReading:
    doc: Record a new electricity reading.
    changes: true
    params: {unit: str, reading: int}
    returns: |
      only(update(find(flats, unit=unit), meter_last=find(flats, unit=unit).meter_now, meter_now=reading), 'unit', 'meter_now') if reading >= find(flats, unit=unit).meter_now else fail('Rejected: lower than the current reading')
  callTradesperson:
    doc: Send a tradesperson to a flat.
    changes: true
    params: {unit: str, trade: plumber/electrician/locksmith}
    returns: |
      {'unit': find(flats, unit=unit).unit, 'trade': trade, 'arrives_in_hours': rand(2, 9)}
scripts:
  - |
    kind: single
    pick f: flats
    user: deposit held on {{f.unit}}? || I'm leaving flat {{f.unit}} after 3 years. How big was my deposit?
    think: I need the deposit, and I have the flat {{f.unit}}.
    call: getLease(unit=f.unit)
    think: I have the deposit, so I can answer.
    say: The deposit on flat {{f.unit}} is €{{r1.deposit}}.
  - |
    kind: single
    pick f: flats
    user: Em que apartamento mora {{f.tenant}}? || tenho uma encomenda para {{f.tenant}}, qual é o apartamento?
    think: I need the flat, and I have the resident {{f.tenant}}.
    call: getUnitOfResident(fullName=f.tenant)
    think: I have the flat, so I can answer.
    say: {{f.tenant}} mora no apartamento {{r1}}.
  - |
    kind: parallel
    pick a, b: flats
    user: how big are {{a.unit}} and {{b.unit}} || Floor areas of flats {{a.unit}} and {{b.unit}}, please.
    think: I need both sizes, and I have the flats {{a.unit}} and {{b.unit}}.
    call: getLease(unit=a.unit)
    call: getLease(unit=b.unit)
    think: I have both sizes, so I can answer.
    say: Flat {{a.unit}} is {{r1.area_m2}} square metres and flat {{b.unit}} is {{r2.area_m2}}.
  - |
    kind: parallel
    pick a, b: flats
    user: Burst tap in {{a.unit}} and dead sockets in {{b.unit}}. Send people. || {{a.unit}} has a leak, {{b.unit}} has no power, get someone to each
    think: I need to send a plumber and an electrician, and I have the flats {{a.unit}} and {{b.unit}}.
    call: callTradesperson(unit=a.unit, trade='plumber')
    call: callTradesperson(unit=b.unit, trade='electrician')
    think: That is done, so I can answer.
    say: A plumber will reach {{a.unit}} in {{r1.arrives_in_hours}} hours, and an electrician will reach {{b.unit}} in {{r2.arrives_in_hours}} hours.
  - |
    kind: chain
    pick f: flats
    user: This is {{f.tenant}}. What's my landlord's emergency number? || out of hours number for {{f.tenant}}'s landlord
    think: I need the landlord's emergency number, and I have the resident {{f.tenant}}.
    call: getUnitOfResident(fullName=f.tenant)
    think: I have the flat {{r1}} but still need its landlord's emergency number.
    call: getLease(unit=r1)
    think: I have the landlord {{r2.landlord}} but still need their emergency number.
    call: getLandlord(name=r2.landlord)
    think: I have the number, so I can answer.
    say: The emergency number for {{r2.landlord}} is {{r3.emergency_phone}}.
  - |
    kind: chain
    pick f: flats
    user: {{f.tenant}} is locked out, send someone || {{f.tenant}}'s key snapped in the door. Please get help over there.
    think: I need the flat before I can send a locksmith, and I have the resident {{f.tenant}}.
    call: getUnitOfResident(fullName=f.tenant)
    think: I have the flat {{r1}} but still need to send a locksmith.
    call: callTradesperson(unit=r1, trade='locksmith')
    think: That is done, so I can answer.
    say: A locksmith will be at flat {{r1}} in {{r2.arrives_in_hours}} hours.
  - |
    kind: chain
    pick f: flats
    user: Where is the owner of {{f.unit}} based? || what city is the landlord of {{f.unit}} in
    think: I need the landlord's city, and I have the flat {{f.unit}}.
    call: getLease(unit=f.unit)
    think: I have the landlord {{r1.landlord}} but still need their city.
    call: getLandlord(name=r1.landlord)
    think: I have the city, so I can answer.
    say: {{r1.landlord}} is based in {{r2.city}}.
  - |
    kind: math
    pick f: flats
    user: yearly cost of {{f.unit}} incl service charge || Rent plus service charge for {{f.unit}} over 12 months?
    think: I need the rent and service charge to work out the yearly cost, and I have the flat {{f.unit}}.
    call: getLease(unit=f.unit)
    think: The rent is {{r1.rent}} and the service charge {{r1.service_charge}} a month, so I must add them and multiply by 12.
    calc: ({{r1.rent}} + {{r1.service_charge}}) * 12
    think: That is the yearly cost, so I can answer.
    say: Flat {{f.unit}} costs €{{r2}} a year.
  - |
    kind: math
    pick f: flats
    user: How much electricity did {{f.unit}} use between the last two readings? || kwh used {{f.unit}}
    think: I need both readings to work out the electricity used, and I have the flat {{f.unit}}.
    call: getMeter(unit=f.unit)
    think: The readings are {{r1.current}} kWh now and {{r1.previous}} kWh before, so I must subtract.
    calc: {{r1.current}} - {{r1.previous}}
    think: That is the electricity used, so I can answer.
    say: Flat {{f.unit}} used {{r2}} kWh.
  - |
    kind: math
    pick f: flats
    user: rent per m2 for {{f.unit}}, one decimal || What does flat {{f.unit}} rent for per square metre? Round to 1 decimal place.
    think: I need the rent and area to work out the rent per square metre, and I have the flat {{f.unit}}.
    call: getLease(unit=f.unit)
    think: The rent is {{r1.rent}} and the area is {{r1.area_m2}} square metres, so I must divide.
    calc: {{r1.rent}} / {{r1.area_m2}}
    think: That is the rent per square metre, so I can answer.
    say: Flat {{f.unit}} rents for €{{'%.1f'|format(r2)}} per square metre.
  - |
    kind: stateful
    pick f: flats
    let n: f.meter_now + rand(100, 400)
    user: meter in {{f.unit}} says {{n}}, send that in || Please record a reading of {{n}} for flat {{f.unit}}.
    think: I need to record the reading, and I have the flat {{f.unit}} and the reading {{n}}.
    call: submitReading(unit=f.unit, reading=n)
    think: That is done, so I can answer.
    say: The reading of {{r1.meter_now}} is recorded for flat {{f.unit}}.
  - |
    kind: stateful
    pick f: flats
    let n: rand(1000, 5000)
    user: Submit {{n}} as the reading for {{f.unit}}. || new reading {{f.unit}}: {{n}}
    think: I need to record the reading, and I have the flat {{f.unit}} and the reading {{n}}.
    wrong: submitReading(unit=f.unit, reading=n)
    think: That was refused, so I must say so.
    say: The reading of {{n}} was rejected because it is lower than the current one for flat {{f.unit}}.
  - |
    kind: text
    pick n: notices
    offer: callTradesperson
    user: what day is the work on the {{n.place}} notice || I walked past the {{n.place}} notice too fast. What's happening, and when?
    think: I need the work and its day from the notice, and I have the area {{n.place}}.
    call: readNoticeboard(area=n.place)
    think: I have the notice, so I can answer.
    say: The notice says t{{n.text.split('.')[0][1:]}}.
  - |
    kind: ask
    pick f: flats
    offer: callTradesperson
    user: my toilet wont stop running, send a plumber || Water is dripping under my sink. Can you get someone in?
    think: I need to send a plumber, but I have no flat, so I must ask.
    say: Which flat are you in?
    user: {{f.unit}} || It's {{f.unit}}, end of the corridor.
    think: I need to send a plumber, and I have the flat {{f.unit}}.
    call: callTradesperson(unit=f.unit, trade='plumber')
    think: That is done, so I can answer.
    say: A plumber will be at flat {{f.unit}} in {{r1.arrives_in_hours}} hours.
  - |
    kind: math
    pick f: flats
    let c: choice(24,28,32)
    offer: getLease, submitReading
    user: power is {{c}} cents a unit now. what does {{f.unit}} owe in euros since the previous reading?
    think: I need both readings to work out the bill in euros, and I have the flat {{f.unit}}.
    call: getMeter(unit=f.unit)
    think: The readings are {{r1.current}} and {{r1.previous}} kWh, so I must subtract.
    calc: {{r1.current}} - {{r1.previous}}
    think: That is the usage, but I still need euros, so I must multiply by {{c}} cents and divide by 100.
    calc: {{r2}} * {{c}} / 100
    think: That is the bill, so I can answer.
    say: Flat {{f.unit}} owes €{{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick a: flats[1:]
    offer: getMeter
    user: Thinking of downsizing from {{a.unit}} to 1A. What would I save on rent alone in half a year?
    think: I need both rents to work out the saving, and I have the flats {{a.unit}} and 1A.
    call: getLease(unit=a.unit)
    call: getLease(unit='1A')
    think: The rents are {{r1.rent}} and {{r2.rent}} a month and half a year is 6 months, so I must subtract and multiply by 6.
    calc: ({{r1.rent}} - {{r2.rent}}) * 6
    think: That is the saving, so I can answer.
    say: You would save €{{r3}}.
  - |
    kind: math
    pick f: flats
    let v: choice(120,180,260)
    offer: getMeter
    user: me and my two flatmates are leaving {{f.unit}}, landlord keeps {{v}} of the deposit for the carpet. what do we each get back
    think: I need the deposit to work out each share, and I have the flat {{f.unit}}.
    call: getLease(unit=f.unit)
    think: The deposit is {{r1.deposit}}, so I must take off the {{v}} kept and divide by the 3 people.
    calc: ({{r1.deposit}} - {{v}}) / 3
    think: That is each share, so I can answer.
    say: You each get €{{'%.2f'|format(r2)}} back.
  - |
    kind: stateful
    pick f: flats
    let n: rand(120,380)
    offer: getLease
    user: the meter in {{f.unit}} has gone up {{n}} since the latest reading, put the new figure in
    think: I need the latest reading before I can record the new one, and I have the flat {{f.unit}}.
    call: getMeter(unit=f.unit)
    think: The latest reading is {{r1.current}} kWh, so I must add the {{n}}.
    calc: {{r1.current}} + {{n}}
    think: That is the new reading, but I still need to record it.
    call: submitReading(unit=f.unit, reading=r2|int)
    think: That is done, so I can answer.
    say: I recorded {{r3.meter_now}} for flat {{f.unit}}.
  - |
    kind: stateful
    pick f: flats
    let n: f.meter_now - rand(20,90)
    offer: getLease
    user: {{f.unit}} reads {{n}}, log it. if it bounces tell me what figure they've got
    think: I need to record the reading, and I have the flat {{f.unit}} and the reading {{n}}.
    wrong: submitReading(unit=f.unit, reading=n)
    think: That was refused, but I still need the reading on file.
    call: getMeter(unit=f.unit)
    think: I have the reading on file, so I can answer.
    say: {{n}} was rejected because it is lower than the {{r2.current}} on file.
  - |
    kind: mend
    pick f: flats
    offer: getUnitOfResident, getMeter
    user: whats {{f.tenant}} paying in service charge
    think: I need the service charge, and I have the flat {{f.tenant}}.
    wrong: getLease(unit=f.tenant)
    think: {{f.tenant}} was not found that way, so it may be a resident.
    call: getUnitOfResident(fullName=f.tenant)
    think: I have the flat {{r2}} but still need its service charge.
    call: getLease(unit=r2)
    think: I have the service charge, so I can answer.
    say: {{f.tenant}}, in flat {{r2}}, pays €{{r3.service_charge}} a month.
  - |
    kind: chain
    pick a, b: flats
    offer: getMeter
    user: Who owns the bigger of {{a.unit}} and {{b.unit}}, and what's their daytime number?
    think: I need the bigger flat's landlord and their office number, and I have the flats {{a.unit}} and {{b.unit}}.
    call: getLease(unit=a.unit)
    call: getLease(unit=b.unit)
    let w: r1 if r1.area_m2 > r2.area_m2 else r2
    think: I have the bigger flat's landlord {{w.landlord}} but still need their office number.
    call: getLandlord(name=w.landlord)
    think: I have the landlord and the number, so I can answer.
    say: {{w.unit}} is bigger and belongs to {{w.landlord}}, on {{r3.office_phone}}.
  - |
    kind: ask
    pick f: flats
    offer: submitReading, getMeter
    user: read the meter in {{f.unit}} at {{rand(7,11)}} this morning, can you put it through
    think: I need to record the reading, and I have the flat {{f.unit}} but no reading, so I must ask.
    say: What did the meter in {{f.unit}} read?
