tables:
  plants:
    - [name, light, pot_price, plug_price, height_cm, spread_cm, pet_safe, house, tip]
    - [hosta, shade, 9.5, 2.25, 45, 60, false, Fernery, Slugs love the young leaves. Divide it in March. Keep the soil damp.]
    - [lavender, sun, 6.75, 1.5, 70, 50, false, Old Vinery, It hates wet feet. Prune it in August. Add grit when planting.]
    - [astilbe, shade, 8.25, 1.75, 80, 40, true, Long Tunnel, Never let it dry out. Mulch it in April. The plumes dry well.]
    - [snapdragon, sun, 3.5, 0.75, 55, 25, true, Long Tunnel, Pinch out the tips for more flowers. Sow it in February. Watch for rust.]
  houses:
    - [name, grower, humidity, benches, vents_open]
    - [Fernery, Aoife Brennan, 85, 14, false]
    - [Old Vinery, Étienne Roux, 40, 22, true]
    - [Long Tunnel, Thandiwe Zulu, 62, 31, true]
tools:
  plant_profile:
    doc: How a plant grows and which glasshouse holds it. Has no prices.
    params: {plant: str}
    returns: only(find(plants, name=plant), 'name', 'light', 'height_cm', 'spread_cm', 'pet_safe', 'house')
  plant_price:
    doc: Price of one plant in pounds.
    params: {plant: str, size: pot/plug = pot}
    returns: find(plants, name=plant)[size ~ '_price']
  browse_plants:
    doc: Names of the plants that fit all the given filters.
    params: {'light?': sun/shade, 'pet_safe?': bool}
    returns: where(plants, light=light, pet_safe=pet_safe)|map(attribute='name')|list
  glasshouse:
    doc: Grower and conditions of a glasshouse.
    params: {name: str}
    returns: find(houses, name=name)
  growers_tip:
    doc: Care advice written by the staff.
    params: {plant: str}
    returns: only(find(plants, name=plant), 'tip')
  schedule_watering:
    doc: Set the sprinklers of a glasshouse to run once.
    changes: true
    params: {house: str, start: str | Start time, minutes: int = 10}
    returns: |
      'Sprinklers in ' ~ find(houses, name=house).name ~ ' will run at ' ~ start ~ ' for ' ~ minutes ~ ' minutes.' if start|length == 5 and start[2] == ':' else fail('start must be 24-hour HH:MM, such as 05:30')
scripts:
  - |
    kind: single
    let l: choice('sun', 'shade')
    user: My cat chews everything and the bed is in full {{l}}. What can I plant? || pet friendly plants for {{l}}
    think: I need the pet-safe plants for {{l}}, and I have the filters.
    call: browse_plants(light=l, pet_safe=true)
    think: I have the list, so I can answer.
    say: The pet-safe choice for {{l}} is {{listed(r1)}}.
  - |
    kind: single
    pick p: plants
    user: how wide does {{p.name}} get || I've a 90 cm gap by the shed. How far does {{p.name}} spread?
    think: I need the spread, and I have the plant {{p.name}}.
    call: plant_profile(plant=p.name)
    think: I have the spread, so I can answer.
    say: {{p.name|capitalize}} spreads to {{r1.spread_cm}} cm.
  - |
    kind: parallel
    pick p: plants
    user: {{p.name}} price as a plug and in a pot? || What does {{p.name}} cost as a plug, and what potted?
    think: I need the plug and pot prices, and I have the plant {{p.name}}.
    call: plant_price(plant=p.name, size='plug')
    call: plant_price(plant=p.name, size='pot')
    think: I have both prices, so I can answer.
    say: {{p.name|capitalize}} costs £{{r1}} as a plug and £{{r2}} in a pot.
  - |
    kind: parallel
    pick p: plants
    user: How tall does {{p.name}} grow and how much is it? || {{p.name}}: height, price
    think: I need the height and price, and I have the plant {{p.name}}.
    call: plant_profile(plant=p.name)
    call: plant_price(plant=p.name)
    think: I have both, so I can answer.
    say: {{p.name|capitalize}} grows to {{r1.height_cm}} cm and costs £{{r2}} in a pot.
  - |
    kind: chain
    pick p: plants
    user: Who looks after the glasshouse with the {{p.name}} in it? || which grower do i ask about {{p.name}}
    think: I need the grower at the plant's glasshouse, and I have the plant {{p.name}}.
    call: plant_profile(plant=p.name)
    think: I have the glasshouse {{r1.house}} but still need its grower.
    call: glasshouse(name=r1.house)
    think: I have the grower, so I can answer.
    say: {{r2.grower}} looks after the {{r1.house}}, where the {{p.name}} grows.
  - |
    kind: chain
    let l: choice('sun', 'shade')
    user: What's your cheapest {{l}} plant? || lowest priced thing for {{l}}
    think: I need the cheapest {{l}} plant, but I have no plant name, so I must search.
    call: browse_plants(light=l)
    think: I have the plants {{r1[0]}} and {{r1[1]}} but still need their prices.
    call: plant_price(plant=r1[0])
    call: plant_price(plant=r1[1])
    think: {{r3}} is less than {{r2}}, so I can answer.
    say: The cheapest {{l}} plant is {{r1[1]}}, at £{{r3}} a pot.
  - |
    kind: chain
    pick p: plants
    let t: choice('06:15', '07:40', '19:30')
    user: Water wherever the {{p.name}} is at {{t}}. || sprinklers on at {{t}} in the house that has the {{p.name}}
    think: I need to water the plant's glasshouse, and I have the plant {{p.name}}.
    call: plant_profile(plant=p.name)
    think: I have the glasshouse {{r1.house}} but still need to set the watering.
    call: schedule_watering(house=r1.house, start=t)
    think: That is done, so I can answer.
    say: The sprinklers in the {{r1.house}} will run at {{t}} for 10 minutes.
  - |
    kind: math
    pick p: plants
    let n: rand(12, 60)
    user: cost of {{n}} {{p.name}} plugs || Our allotment society has 35 members and wants {{n}} plugs of {{p.name}}. How much?
    think: I need the total cost of the plugs, and I have the plant {{p.name}}.
    call: plant_price(plant=p.name, size='plug')
    think: I have the price but still need the total.
    calc: {{n}} * {{r1}}
    think: I have the total, so I can answer.
    say: {{n}} {{p.name}} plugs cost £{{r2}}.
  - |
    kind: math
    pick a, b: plants
    user: Two pots of {{a.name}} and one of {{b.name}}. Change from £50? || paying with a 50 for 2 {{a.name}} and 1 {{b.name}}, what do i get back
    think: I need the change, and I have the plants {{a.name}} and {{b.name}}.
    call: plant_price(plant=a.name)
    call: plant_price(plant=b.name)
    think: I have the prices but still need the change.
    calc: 50 - (2 * {{r1}} + {{r2}})
    think: I have the change, so I can answer.
    say: You get £{{r3}} back.
  - |
    kind: math
    pick a, b: houses
    user: Total benches in the {{a.name}} and the {{b.name}}? || add up benches for {{a.name}} + {{b.name}}
    think: I need the total of benches, and I have the glasshouses {{a.name}} and {{b.name}}.
    call: glasshouse(name=a.name)
    call: glasshouse(name=b.name)
    think: I have both counts but still need their sum.
    calc: {{r1.benches}} + {{r2.benches}}
    think: I have the sum, so I can answer.
    say: They have {{r3}} benches in all.
  - |
    kind: stateful
    pick h: houses
    user: Give the {{h.name}} a quarter of an hour of water at six in the evening. || water {{h.name}} 18:00, fifteen mins
    think: I need to set the watering, and I have the glasshouse {{h.name}} and the time.
    call: schedule_watering(house=h.name, start='18:00', minutes=15)
    think: That is done, so I can answer.
    say: The {{h.name}} will be watered at 18:00 for 15 minutes.
  - |
    kind: mend
    pick h: houses
    let t: rand(4, 9)
    user: sprinklers in {{h.name}} at {{t}}pm || Could you water the {{h.name}} at {{t}}pm?
    think: I need to set the watering, and I have the glasshouse {{h.name}} and the time.
    wrong: schedule_watering(house=h.name, start=t ~ 'pm')
    think: That failed, so I need to use 24-hour time.
    call: schedule_watering(house=h.name, start=(t + 12) ~ ':00')
    think: That is done, so I can answer.
    say: The {{h.name}} will be watered at {{t + 12}}:00 for 10 minutes.
  - |
    kind: text
    pick p: plants
    offer: schedule_watering
    user: According to your staff, is there a month when {{p.name}} needs something doing? || care tip for {{p.name}}, just the seasonal job
    think: I need the seasonal job from the care advice, and I have the plant {{p.name}}.
    call: growers_tip(plant=p.name)
    think: I have the advice, so I can answer.
    say: The staff say to {{p.tip.split('. ')[1][0]|lower}}{{p.tip.split('. ')[1][1:]}}.
  - |
    kind: no_tool
    offer: plant_profile, growers_tip
    user: what does perennial actually mean || Silly question, but what is a perennial?
    think: I need the meaning of perennial, which takes no tool.
    say: A perennial is a plant that lives for several years, usually growing back each spring.
