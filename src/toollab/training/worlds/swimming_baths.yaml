tables:
  pools:
    - [name, am_temp, pm_temp, am_use, pm_use, entry, length_m, bring, feel, pick]
    - [Lido, 16, 19, lane swimming, open swimming, 4.5, 50, 'Bring a thick cap, a warm coat and a hot drink for afterwards.', 'That is cool enough to make you gasp at first, like a northern sea in summer.', 'I would go in the morning, because lanes let you keep a steady pace.']
    - [Victoria, 27, 28, school lessons, lane swimming, 6.2, 33, 'A costume, goggles and a towel are all you need at that temperature.', That feels fresh as you get in and comfortable once you move., 'I would go in the evening, because lessons will take up the water earlier.']
    - [Minnow, 31, 32, lane swimming, family play, 3.8, 15, 'Bring a bottle of water with your towel, as you heat up quickly in a warm pool.', 'That feels like a lukewarm bath, so you can stand about without shivering.', 'I would go in the morning, because later you would be dodging children and floats.']
    - [Jubilee, 25, 26, aqua aerobics, lane swimming, 7.4, 25, 'Bring a cap and a big towel, since you will cool down when you stop.', 'That feels brisk, and is best if you keep swimming.', 'I would go in the evening, because the morning class leaves no clear lane.']
  lost:
    - [id, item, status]
    - [LP-61, Red goggles, missing]
    - [LP-67, Striped towel, missing]
    - [LP-72, Silver bracelet, missing]
    - [LP-79, Shark backpack, missing]
  gripes:
    - [text, item]
    - [I left my black flip-flops by the showers and now they're gone, black flip-flops]
    - [Someone has walked off with my blue swim cap, blue swim cap]
    - [My son came home without his yellow armbands, yellow armbands]
    - [I can't find my prescription glasses anywhere since my swim, prescription glasses]
tools:
  get_pool:
    doc: A pool's entry price and length, with the morning and evening session and water temperature.
    params: {name: str}
    returns: |
      {'entry': find(pools, name=name).entry, 'length_m': find(pools, name=name).length_m, 'morning': {'session': find(pools, name=name).am_use, 'water_c': find(pools, name=name).am_temp}, 'evening': {'session': find(pools, name=name).pm_use, 'water_c': find(pools, name=name).pm_temp}}
  list_lost_items:
    doc: Show the lost property register.
    params: {}
    returns: |
      lost
  register_lost_item:
    doc: Record something a swimmer has lost.
    changes: true
    params: {item: str}
    returns: |
      add(lost, id='LP-' ~ (60 + 6 * len(lost) + rand(0, 5)), item=item, status='missing')
  mark_item:
    doc: Update a lost property entry.
    changes: true
    params: {entry_id: str, status: missing/found/collected}
    returns: |
      update(find(lost, id=entry_id), status=status)
scripts:
  - |
    kind: compose
    pick p: pools
    user: How warm is the {{p.name}} pool in the morning? Then tell me what to bring. || Morning water temperature at the {{p.name}} pool, and what should I pack?
    think: I need the water temperature and then advice on it, and I have the pool {{p.name}}.
    call: get_pool(name=p.name)
    think: I have the water temperature and can write the advice myself, so I can answer.
    say: In the morning the {{p.name}} pool is {{r1.morning.water_c}} °C. {{p.bring}}
  - |
    kind: compose
    pick p: pools
    offer: list_lost_items
    user: What's the evening temperature of the {{p.name}} pool, and what does that actually feel like? || Check the water in the {{p.name}} pool for the evening and put the figure in everyday terms.
    think: I need the water temperature and then a note on it, and I have the pool {{p.name}}.
    call: get_pool(name=p.name)
    think: I have the water temperature and can write the note myself, so I can answer.
    say: In the evening the {{p.name}} pool is {{r1.evening.water_c}} °C. {{p.feel}}
  - |
    kind: compose
    pick p: pools
    user: What's on at the {{p.name}} pool morning and evening? Recommend one for doing lengths and say why. || Look up the {{p.name}} pool's sessions, then tell me which suits serious training, with a reason.
    think: I need the sessions and then a recommendation, and I have the pool {{p.name}}.
    call: get_pool(name=p.name)
    think: I have the sessions and can write the recommendation myself, so I can answer.
    say: The {{p.name}} pool has {{r1.morning.session}} in the morning and {{r1.evening.session}} in the evening. {{p.pick}}
  - |
    kind: compose
    pick p: pools
    let f: choice('Priya', 'Ben', 'Carmen')
    user: How much is entry to the {{p.name}} pool? Write a two-line invitation to {{f}} with the price. || Find the {{p.name}} pool entry fee and give me two lines asking {{f}} along.
    think: I need the entry price and then an invitation, and I have the pool {{p.name}}.
    call: get_pool(name=p.name)
    think: I have the entry price and can write the invitation myself, so I can answer.
    say: Entry to the {{p.name}} pool is {{r1.entry}}. You could send:\nHi {{f}}, fancy a swim at the {{p.name}} pool?\nIt's {{r1.entry}} to get in, and the coffee after is on me.
  - |
    kind: compose
    pick p: pools
    user: How long is the {{p.name}} pool? Add exactly three bullets for a beginner swimming lengths. || Length of the {{p.name}} pool, then 3 bullet tips for a new swimmer.
    think: I need the length and then three tips, and I have the pool {{p.name}}.
    call: get_pool(name=p.name)
    think: I have the length and can write the tips myself, so I can answer.
    say: The {{p.name}} pool is {{r1.length_m}} metres long.\n- Start slowly, close to the side.\n- Breathe out steadily under water.\n- Rest at the wall after each length.
  - |
    kind: stateful
    pick g: gripes
    offer: mark_item
    user: {{g.text}}. Can you make a record and give me its number? || {{g.text}}. Please register the loss.
    think: I need to register the loss, and I have the item {{g.item}}.
    call: register_lost_item(item=g.item)
    think: That is done, so I can answer.
    say: I registered the {{r1.item}} as missing, under number {{r1.id}}.
  - |
    kind: stateful
    pick o: lost
    offer: register_lost_item
    user: A lifeguard handed in the {{o.item|lower}}. Mark that entry found. || Set the {{o.item|lower}} to found in lost property.
    think: I need the entry number before I can mark it found, and I have the item {{o.item|lower}}.
    call: list_lost_items()
    think: The entry is {{o.id}}, so I must mark it found.
    call: mark_item(entry_id=o.id, status='found')
    think: That is done, so I can answer.
    say: Entry {{r2.id}}, the {{r2.item|lower}}, is marked as found.
  - |
    kind: stateful
    pick a, b, c: ['nose clip', 'green robe', 'kickboard', 'car key', 'pink hairbrush']
    offer: list_lost_items
    user: Register a lost {{a}}, {{b}} and {{c}}, then mark the {{a}} found. || Log three lost things: {{a}}, {{b}}, {{c}}. The first has just turned up, so set it to found afterwards.
    think: I need to register three items and then mark one found, and I have the {{a}}, {{b}} and {{c}}.
    call: register_lost_item(item=a)
    call: register_lost_item(item=b)
    call: register_lost_item(item=c)
    think: I have the entry {{r1.id}} but still need to mark it found.
    call: mark_item(entry_id=r1.id, status='found')
    think: That is done, so I can answer.
    say: I registered the {{a}} ({{r1.id}}), {{b}} ({{r2.id}}) and {{c}} ({{r3.id}}), and marked the {{a}} as found.
  - |
    kind: math
    pick p: pools
    let d: choice(10, 25, 30)
    user: What's entry at the {{p.name}} pool, and what would a weekly swim cost for 52 weeks at {{d}}% off? || I swim once a week at the {{p.name}} pool with a {{d}}% concession. Full entry price and my total for the year?
    think: I need the entry price to work out the discounted yearly total, and I have the pool {{p.name}}.
    call: get_pool(name=p.name)
    think: Entry is {{r1.entry}} and a year is 52 weeks, so I must multiply and take off {{d}}%.
    calc: {{r1.entry}} * 52 * (1 - {{d}} / 100)
    think: That is the yearly total, and I have the price, so I can answer.
    say: Entry is {{r1.entry}}, and a year of weekly swims comes to {{r2|round(2)}} after {{d}}% off.
  - |
    kind: parallel
    pick a, b: pools
    user: How warm are the {{a.name}} and {{b.name}} pools in the evening, and which is warmer? || Evening water at the {{a.name}} pool and the {{b.name}} pool: both figures and the warmer one.
    think: I need both temperatures and the warmer, and I have the pools {{a.name}} and {{b.name}}.
    call: get_pool(name=a.name)
    call: get_pool(name=b.name)
    think: {{max(a.pm_temp, b.pm_temp)}} is more than {{min(a.pm_temp, b.pm_temp)}}, so I can answer.
    say: In the evening the {{a.name}} is {{r1.evening.water_c}} °C and the {{b.name}} is {{r2.evening.water_c}} °C, so the {{a.name if a.pm_temp is gt(b.pm_temp) else b.name}} is warmer.
  - |
    kind: math
    pick p: pools
    user: how many lengths of the {{p.name}} pool to cover at least 1.5 km
    think: I need the pool's length to work out the lengths, and I have the pool {{p.name}}.
    call: get_pool(name=p.name)
    think: The pool is {{r1.length_m}} m and 1.5 km is 1500 m, so I must divide.
    calc: 1500 / {{r1.length_m}}
    think: That is the number of lengths, so I can answer.
    say: You need {{r2|round(0, 'ceil')|int}} lengths.
  - |
    kind: math
    pick p: pools
    user: Me and my three cousins, {{p.name}} pool, paying with a fifty. Change?
    think: I need the entry price to work out the change, and I have the pool {{p.name}}.
    call: get_pool(name=p.name)
    think: Entry is {{r1.entry}}, so I must multiply by the 4 people.
    calc: {{r1.entry}} * 4
    think: That is the cost, but I still need the change, so I must take it from 50.
    calc: 50 - {{r2}}
    think: That is the change, so I can answer.
    say: Your change is {{r3|round(2)}}.
  - |
    kind: math
    let n: rand(5, 12)
    user: i go twice a week. saving over {{n}} weeks if i ditch the Jubilee for the Lido?
    think: I need both entry prices to work out the saving, and I have the pools Jubilee and Lido.
    call: get_pool(name='Jubilee')
    call: get_pool(name='Lido')
    think: The prices are {{r1.entry}} and {{r2.entry}} and {{n}} weeks are {{n*2}} swims, so I must subtract and multiply.
    calc: ({{r1.entry}} - {{r2.entry}}) * {{n*2}}
    think: That is the saving, so I can answer.
    say: You would save {{r3|round(2)}}.
  - |
    kind: stateful
    pick o: lost
    offer: register_lost_item
    user: owner's picked up {{o.id}}, tick it off. what's still missing?
    think: I need to mark the entry collected and then list the missing things, and I have the entry {{o.id}}.
    call: mark_item(entry_id=o.id, status='collected')
    think: That is done, but I still need the missing things.
    call: list_lost_items()
    think: I have the list, so I can answer.
    say: {{o.id}} is collected, and the {{listed(where(r2, status='missing')|map(attribute='item')|list)}} are still missing.
  - |
    kind: stateful
    pick x: ['snorkel', 'orange float', 'locker key']
    offer: mark_item
    user: Register a lost {{x}}, unless it's on the list already.
    think: I need the register before I can add the loss, and I have the item {{x}}.
    call: list_lost_items()
    think: The {{x}} is not listed, so I must register it.
    call: register_lost_item(item=x)
    think: That is done, so I can answer.
    say: It was not listed, so I registered the {{x}} as {{r2.id}}.
  - |
    kind: mend
    pick o: lost
    let x: o.item.split()[-1]
    user: {{x}} turned up in the showers, mark as found
    think: I need to mark the entry found, and I have the item {{x}}.
    wrong: mark_item(entry_id=x, status='found')
    think: {{x}} was not found that way, so I must search.
    call: list_lost_items()
    think: The entry is {{o.id}}, so I must mark it found.
    call: mark_item(entry_id=o.id, status='found')
    think: That is done, so I can answer.
    say: {{o.id}}, the {{o.item|lower}}, is marked found.
  - |
    kind: parallel
    pick a, b, c: pools
    user: cheapest pool of {{a.name}}, {{b.name}} and {{c.name}}, and whats on there in the evening
    think: I need the cheapest pool and its evening session, and I have the pools {{a.name}}, {{b.name}} and {{c.name}}.
    call: get_pool(name=a.name)
    call: get_pool(name=b.name)
    call: get_pool(name=c.name)
    let w: [a, b, c]|min(attribute='entry')
    think: {{w.entry}} is the lowest price and I have that pool's evening session, so I can answer.
    say: The {{w.name}} is cheapest at {{w.entry}}, with {{w.pm_use}} in the evening.
  - |
    kind: not_found
    pick p: pools
    user: Entry at the Neptune pool and the {{p.name}}?
    think: I need both entry prices, and I have the pools Neptune and {{p.name}}.
    call: get_pool(name='Neptune')
    call: get_pool(name=p.name)
    think: Neptune was not found, but I have the {{p.name}}'s price, so I can answer.
    say: I found no Neptune pool, but the {{p.name}} costs {{r2.entry}}.
