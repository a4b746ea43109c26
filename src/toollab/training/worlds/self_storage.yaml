tables:
  tenants:
    - [name, account, unit, owed, deposit, mobile]
    - [Petra Lindqvist, K-118, U-21, 84.5, 120, 555-0211]
    - [Marlow Antiques, K-240, U-34, 212.75, 250, 555-0226]
    - [Idris Kamara, K-305, U-47, 146.2, 90, 555-0239]
    - [Bea Solano, K-472, U-58, 97.4, 60, 555-0243]
  units:
    - [code, size, block, weekly_rent, area_m2, state]
    - [U-21, medium, Granary, 24.5, 7.5, sound]
    - [U-34, large, Foundry, 45.5, 18.2, sound]
    - [U-47, small, Maltings, 15.75, 3.4, faulty]
    - [U-58, locker, Ropewalk, 8.4, 1.2, sound]
  blocks:
    - [name, warden, day_phone, night_phone, closes, notice]
    - [Granary, Tom Ashby, 555-0250, 555-0260, 8 pm, The lift is being serviced. Use the ramp at the back. Trolleys are by the office.]
    - [Foundry, Nadia Rahim, 555-0251, 555-0261, 10 pm, Vans must park in the yard. Do not block the shutter. Bring your own padlock.]
    - [Maltings, Leo Brandt, 555-0252, 555-0262, 6 pm, The corridor has been painted. Keep boxes off the walls. The smell should fade soon.]
    - [Ropewalk, Carys Bowen, 555-0253, 555-0263, 9 pm, We have new keypads. Your old number still works. Press the green key twice.]
tools:
  get_tenant:
    doc: Look up a tenant by name or account code.
    params: {tenant: str}
    returns: find(tenants, account=tenant) if tenant[:2]|upper == 'K-' else find(tenants, name=tenant)
  get_unit:
    doc: Get a storage unit.
    params: {code: str}
    returns: find(units, code=code)
  get_block:
    doc: A block's warden, phone numbers and closing time.
    params: {name: str}
    returns: only(find(blocks, name=name), 'name', 'warden', 'day_phone', 'night_phone', 'closes')
  list_units:
    doc: List unit codes, optionally of one size or state.
    params:
      size?: locker/small/medium/large
      state?: sound/faulty
    returns: only(where(units, size=size, state=state), 'code', 'size', 'state')
  record_payment:
    doc: Record a payment by a tenant.
    changes: true
    params: {tenant: str, amount: float}
    returns: update(find(tenants, name=tenant), owed=round(find(tenants, name=tenant).owed - amount, 2)) and 'Done.'
  report_fault:
    doc: Report a fault, which marks the unit as faulty.
    changes: true
    params: {unit: str, description: str}
    returns: update(find(units, code=unit), state='faulty') and 'Logged.'
  read_notice:
    doc: Read the notice pinned up in a block.
    params: {block: str}
    returns: find(blocks, name=block).notice
scripts:
  - |
    kind: stateful
    pick u: where(units, state='sound')
    offer: get_unit
    user: flag {{u.code}}, door jammed. which units are faulty now? || Report {{u.code}}: door jammed. What's faulty now?
    think: I need to report the fault and then list the faulty units, and I have the unit {{u.code}}.
    call: report_fault(unit=u.code, description='Door jammed')
    think: That is done, but I still need the faulty units.
    call: list_units(state='faulty')
    think: I have the faulty units, so I can answer.
    say: It is reported, and the faulty units are now {{listed(r2|map(attribute='code'))}}.
  - |
    kind: stateful
    pick t: tenants
    let n: rand(10, 60)
    offer: get_unit
    user: {{t.name}} paid {{n}}. what's owing now? || Credit {{t.name}} {{n}}. Balance?
    think: I need to record the payment and then see the balance, and I have the tenant {{t.name}} and the amount {{n}}.
    call: record_payment(tenant=t.name, amount=n)
    think: That is done, but I still need the balance.
    call: get_tenant(tenant=t.name)
    think: I have the balance, so I can answer.
    say: The payment is recorded, and {{t.name}} now owes {{r2.owed}}.
  - |
    kind: stateful
    pick t: tenants
    offer: get_unit
    user: {{t.name}} has just paid everything owed. Put it through. || Record that {{t.name}} settled the whole balance.
    think: I need the balance before I can record the payment, and I have the tenant {{t.name}}.
    call: get_tenant(tenant=t.name)
    think: The balance is {{r1.owed}}, so I must record that as the payment.
    call: record_payment(tenant=t.name, amount=r1.owed)
    think: That is done, so I can answer.
    say: I recorded a payment of {{r1.owed}} from {{t.name}}.
  - |
    kind: stateful
    pick a, b: tenants
    let n: rand(10, 35)
    let m: rand(40, 70)
    offer: list_units
    user: Log {{n}} from {{a.name}} and {{m}} from {{b.name}}, then tell me what each owes. || {{a.name}} paid {{n}}, {{b.name}} paid {{m}}. Enter both. New balances?
    think: I need to record both payments and then see both balances, and I have {{n}} from {{a.name}} and {{m}} from {{b.name}}.
    call: record_payment(tenant=a.name, amount=n)
    call: record_payment(tenant=b.name, amount=m)
    think: That is done, but I still need both balances.
    call: get_tenant(tenant=a.name)
    call: get_tenant(tenant=b.name)
    think: I have both balances, so I can answer.
    say: {{a.name}} now owes {{r3.owed}} and {{b.name}} owes {{r4.owed}}.
  - |
    kind: stateful
    pick u: units
    offer: get_unit, read_notice
    user: Every time it rains I get drips through the ceiling of {{u.code}} and my boxes are soaked. Tell someone! || ugh, rain is coming through the ceiling in {{u.code}}, wet boxes everywhere. report it pls
    think: I need to report the leak, and I have the unit {{u.code}} and the complaint.
    call: report_fault(unit=u.code, description='Rain leaks through the ceiling and wets the boxes')
    think: That is done, so I can answer.
    say: I have reported the leaking ceiling in {{u.code}}.
  - |
    kind: ask
    pick t: tenants
    offer: record_payment, get_tenant
    user: {{t.name}} made a payment on the {{rand(11, 20)}}th. Record it. || {{t.name}} came in at {{rand(9, 11)}} and paid something off. Please log it.
    think: I need to record the payment, and I have the tenant {{t.name}} but no amount, so I must ask.
    say: How much did {{t.name}} pay?
  - |
    kind: ask
    offer: report_fault, list_units
    user: The light has been dead for {{rand(2, 9)}} days in one of the units. Report it. || Report a broken light in my unit, it went {{rand(2, 9)}} days ago.
    think: I need to report the light, but I have no unit code, so I must ask.
    say: Which unit has the broken light?
  - |
    kind: mend
    pick t: tenants
    offer: list_units
    user: What's the weekly rent on {{t.account}}? || {{t.account}}: how much a week?
    think: I need the weekly rent, and I have the unit {{t.account}}.
    wrong: get_unit(code=t.account)
    think: {{t.account}} was not found that way, so it may be an account.
    call: get_tenant(tenant=t.account)
    think: I have the unit {{r2.unit}} but still need its rent.
    call: get_unit(code=r2.unit)
    think: I have the rent, so I can answer.
    say: Account {{t.account}} rents {{r3.code}} at {{r3.weekly_rent}} a week.
  - |
    kind: mend
    offer: get_block
    user: How much floor do the lockers have? || floor area for lockers?
    think: I need the floor area, and I have the unit lockers.
    wrong: get_unit(code='lockers')
    think: lockers was not found that way, so I must search.
    call: list_units(size='locker')
    think: I have the unit {{r2[0].code}} but still need its floor area.
    call: get_unit(code=r2[0].code)
    think: I have the area, so I can answer.
    say: The only locker, {{r3.code}}, has {{r3.area_m2}} square metres.
  - |
    kind: mend
    pick b: blocks
    offer: read_notice
    user: Give me the night number for {{b.name}}. || What number reaches {{b.name}} at night?
    think: I need the night number, and I have the tenant {{b.name}}.
    wrong: get_tenant(tenant=b.name)
    think: {{b.name}} was not found that way, so it may be a block.
    call: get_block(name=b.name)
    think: I have the number, so I can answer.
    say: The night number for {{b.name}} is {{r2.night_phone}}.
  - |
    kind: chain
    pick u: units
    offer: get_block
    user: What's the rent on the only {{u.size}} one? || You have a single {{u.size}} unit, I think. What is it per week?
    think: I need the {{u.size}} unit's rent, but I have no unit code, so I must search.
    call: list_units(size=u.size)
    think: I have the unit {{r1[0].code}} but still need its rent.
    call: get_unit(code=r1[0].code)
    think: I have the rent, so I can answer.
    say: That is {{r2.code}}, at {{r2.weekly_rent}} a week.
  - |
    kind: chain
    pick u: units
    offer: read_notice
    user: How late can I get into the block that {{u.code}} is in? || When does {{u.code}}'s block close?
    think: I need the block's closing time, and I have the unit {{u.code}}.
    call: get_unit(code=u.code)
    think: I have the block {{r1.block}} but still need its closing time.
    call: get_block(name=r1.block)
    think: I have the time, so I can answer.
    say: {{u.code}} is in {{r2.name}}, which closes at {{r2.closes}}.
  - |
    kind: math
    pick u: units
    let n: choice(10, 12, 18, 30)
    offer: record_payment
    user: What would {{n}} days in {{u.code}} cost, pro rata? || Pro rata, what's the rent on {{u.code}} for {{n}} days?
    think: I need the weekly rent to work out the rent for those days, and I have the unit {{u.code}}.
    call: get_unit(code=u.code)
    think: The rent is {{r1.weekly_rent}} a week and a week is 7 days, so I must divide by 7 and multiply by {{n}}.
    calc: {{r1.weekly_rent}} / 7 * {{n}}
    think: That is the total, so I can answer.
    say: {{n}} days in {{u.code}} would cost {{r2}}.
  - |
    kind: math
    pick u: units
    let w: rand(4, 16)
    let f: choice(10, 20, 25)
    offer: record_payment
    user: Three of us share {{u.code}} for {{w}} weeks, plus {{f}} for one padlock. What does each pay, to 2 decimals? || Split {{w}} weeks of {{u.code}} and a one-off fee of {{f}} three ways. Two decimals please.
    think: I need the weekly rent to work out each person's share, and I have the unit {{u.code}}.
    call: get_unit(code=u.code)
    think: The rent is {{r1.weekly_rent}} a week, so I must multiply by {{w}} weeks, add the {{f}} fee and divide by 3 people.
    calc: ({{r1.weekly_rent}} * {{w}} + {{f}}) / 3
    think: That is the share, so I can answer.
    say: Each of you pays {{'%.2f'|format(r2)}}.
  - |
    kind: math
    pick a, b: tenants
    offer: record_payment
    user: Who owes more, {{a.name}} or {{b.name}}, and by how much? || Which of {{a.name}} and {{b.name}} is further behind, and what's the gap?
    think: I need both debts to work out the gap between them, and I have the tenants {{a.name}} and {{b.name}}.
    call: get_tenant(tenant=a.name)
    call: get_tenant(tenant=b.name)
    think: The debts are {{r1.owed}} and {{r2.owed}}, so I must take the smaller from the larger.
    calc: {{max(r1.owed, r2.owed)}} - {{min(r1.owed, r2.owed)}}
    think: That is the difference, so I can answer.
    say: {{a.name if r1.owed > r2.owed else b.name}} owes more, by {{r3}}.
  - |
    kind: not_found
    pick u: units
    let x: 'U-' ~ rand(60, 99)
    offer: list_units
    user: Floor area of {{u.code}} and {{x}}? || How many square metres are {{u.code}} and {{x}} each?
    think: I need both floor areas, and I have the units {{u.code}} and {{x}}.
    call: get_unit(code=u.code)
    call: get_unit(code=x)
    think: {{x}} was not found, but I have {{u.code}}'s area, so I can answer.
    say: {{u.code}} has {{r1.area_m2}} square metres, but I found no unit {{x}}.
  - |
    kind: no_tool
    offer: record_payment, get_tenant
    user: Right, that's me sorted. Toodle-oo! || Ta muchly, I'll be on my way.
    think: No tool is needed.
    say: Glad to help. Goodbye!
  - |
    kind: no_tool
    pick q: [['Australia', 'Canberra'], ['Canada', 'Ottawa'], ['Kenya', 'Nairobi'], ['Turkey', 'Ankara'], ['Peru', 'Lima']]
    offer: get_block, list_units
    user: What's the capital of {{q[0]}}? || unrelated, but remind me of the capital of {{q[0]}}
    think: I need the capital of {{q[0]}}, which takes no tool.
    say: The capital of {{q[0]}} is {{q[1]}}.
  - |
    kind: math
    pick t: tenants
    offer: record_payment
    user: {{t.name}} is moving out after another fortnight's rent. with the arrears, whats the total due? ignore the deposit
    think: I need the debt and rent to work out the total due, and I have the tenant {{t.name}}.
    call: get_tenant(tenant=t.name)
    think: I have the unit {{r1.unit}} but still need its rent.
    call: get_unit(code=r1.unit)
    think: The rent is {{r2.weekly_rent}} a week and the debt is {{r1.owed}}, so I must add 2 weeks' rent to the debt.
    calc: {{r1.owed}} + 2 * {{r2.weekly_rent}}
    think: That is the total due, so I can answer.
    say: {{t.name}} will owe {{r3|round(2)}}.
  - |
    kind: math
    pick u: [units[0], units[2], units[3]]
    user: What would I save in a year by swapping U-34 for {{u.code}}?
    think: I need both rents to work out the yearly saving, and I have the units U-34 and {{u.code}}.
    call: get_unit(code='U-34')
    call: get_unit(code=u.code)
    think: The rents are {{r1.weekly_rent}} and {{r2.weekly_rent}} a week, so I must subtract.
    calc: {{r1.weekly_rent}} - {{r2.weekly_rent}}
    think: That is the weekly saving, but I still need the year's, so I must multiply by 52.
    calc: {{r3|round(2)}} * 52
    think: That is the yearly saving, so I can answer.
    say: You would save {{r4|round(2)}} a year.
  - |
    kind: math
    pick u: units[:3]
    user: my sofa is 2 m by 90 cm. floor left in {{u.code}} once its in?
    think: I need the floor area to work out the room left, and I have the unit {{u.code}}.
    call: get_unit(code=u.code)
    think: The floor is {{r1.area_m2}} square metres and 90 cm is 0.9 m, so I must take off 2 times 0.9.
    calc: {{r1.area_m2}} - 2 * 0.9
    think: That is the room left, so I can answer.
    say: {{r2|round(2)}} square metres will be left.
  - |
    kind: stateful
    pick t: tenants[2:]
    user: put {{t.name}}'s deposit through as a payment. what's still owed after?
    think: I need the deposit before I can record it and see the balance, and I have the tenant {{t.name}}.
    call: get_tenant(tenant=t.name)
    think: The deposit is {{r1.deposit}}, so I must record that as the payment.
    call: record_payment(tenant=t.name, amount=r1.deposit)
    think: That is done, but I still need the balance.
    call: get_tenant(tenant=t.name)
    think: I have the balance, so I can answer.
    say: I recorded {{r1.deposit}}, and {{t.name}} still owes {{r3.owed}}.
  - |
    kind: stateful
    pick t: tenants
    user: {{t.name}} rang, the lock on their unit has snapped. Get it logged.
    think: I need the unit before I can report the fault, and I have the tenant {{t.name}}.
    call: get_tenant(tenant=t.name)
    think: The unit is {{r1.unit}}, so I must report its lock.
    call: report_fault(unit=r1.unit, description='The lock has snapped')
    think: That is done, so I can answer.
    say: I reported the snapped lock on {{r1.unit}}.
  - |
    kind: chain
    user: Ropewalk block, which key do I press to get in?
    think: I need the key to press, and I have the block Ropewalk.
    call: get_block(name='Ropewalk')
    think: That does not give the key, so I must read the notice.
    call: read_notice(block='Ropewalk')
    think: I have the key, so I can answer.
    say: Press the green key twice.
  - |
    kind: chain
    offer: get_tenant
    user: which unit is the broken one, and who's the warden there
    think: I need the faulty unit and its warden, but I have no unit code, so I must search.
    call: list_units(state='faulty')
    think: I have the unit {{r1[0].code}} but still need its block's warden.
    call: get_unit(code=r1[0].code)
    think: I have the block {{r2.block}} but still need its warden.
    call: get_block(name=r2.block)
    think: I have the unit and the warden, so I can answer.
    say: It is {{r2.code}} in {{r2.block}}, whose warden is {{r3.warden}}.
  - |
    kind: ask
    pick t: tenants
    offer: record_payment, get_tenant
    user: another payment in from {{t.name}}, receipt 4471
    think: I need to record the payment, and I have the tenant {{t.name}} but no amount, so I must ask.
    say: How much did {{t.name}} pay?
