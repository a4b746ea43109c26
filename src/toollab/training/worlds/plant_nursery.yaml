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
    think: I need the glasshouse before I can set the watering, and I have the plant {{p.name}}.
    call: plant_profile(plant=p.name)
    think: The glasshouse is the {{r1.house}}, so I must water it at {{t}}.
    call: schedule_watering(house=r1.house, start=t)
    think: That is done, so I can answer.
    say: The sprinklers in the {{r1.house}} will run at {{t}} for 10 minutes.
  - |
    kind: math
    pick p: plants
    let n: rand(12, 60)
    user: cost of {{n}} {{p.name}} plugs || Our allotment society has 35 members and wants {{n}} plugs of {{p.name}}. How much?
    think: I need the plug price to work out the total, and I have the plant {{p.name}}.
    call: plant_price(plant=p.name, size='plug')
    think: The price is {{r1}} a plug, so I must multiply by the {{n}} plugs.
    calc: {{n}} * {{r1}}
    think: That is the total, so I can answer.
    say: {{n}} {{p.name}} plugs cost £{{r2}}.
  - |
    kind: math
    pick a, b: plants
    user: Two pots of {{a.name}} and one of {{b.name}}. Change from £50? || paying with a 50 for 2 {{a.name}} and 1 {{b.name}}, what do i get back
    think: I need both pot prices to work out the change, and I have the plants {{a.name}} and {{b.name}}.
    call: plant_price(plant=a.name)
    call: plant_price(plant=b.name)
    think: The prices are {{r1}} and {{r2}}, so I must take 2 of the first and 1 of the second from 50.
    calc: 50 - (2 * {{r1}} + {{r2}})
    think: That is the change, so I can answer.
    say: You get £{{r3}} back.
  - |
    kind: math
    pick a, b: houses
    user: Total benches in the {{a.name}} and the {{b.name}}? || add up benches for {{a.name}} + {{b.name}}
    think: I need both bench counts to work out their sum, and I have the glasshouses {{a.name}} and {{b.name}}.
    call: glasshouse(name=a.name)
    call: glasshouse(name=b.name)
    think: The counts are {{r1.benches}} and {{r2.benches}} benches, so I must add them.
    calc: {{r1.benches}} + {{r2.benches}}
    think: That is the sum, so I can answer.
    say: They have {{r3}} benches in all.
  - |
    kind: stateful
    pick h: houses
    user: Give the {{h.name}} a quarter of an hour of water at six in the evening. || water {{h.name}} 18:00, fifteen mins
    think: I need to set the watering, and I have the glasshouse {{h.name}}, the time 18:00 and the 15 minutes.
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
  - |
    kind: math
    pick p: plants[:2]
    offer: plant_price
    user: how many {{p.name}}s fill a 6 metre row, just touching
    think: I need the spread to work out the number of plants, and I have the plant {{p.name}}.
    call: plant_profile(plant=p.name)
    think: The spread is {{r1.spread_cm}} cm and 6 metres is 600 cm, so I must divide.
    calc: 600 / {{r1.spread_cm}}
    think: That is the number of plants, so I can answer.
    say: You need {{r2}} plants.
  - |
    kind: math
    pick p: plants
    offer: plant_profile
    user: I want eight {{p.name}}s. What do I save with plugs over pots?
    think: I need the pot and plug prices to work out the saving, and I have the plant {{p.name}}.
    call: plant_price(plant=p.name, size='pot')
    call: plant_price(plant=p.name, size='plug')
    think: A pot is {{r1}} and a plug is {{r2}}, so I must subtract.
    calc: {{r1}} - {{r2}}
    think: That is the saving on one, but I still need all 8, so I must multiply.
    calc: {{r3}} * 8
    think: That is the saving, so I can answer.
    say: You save £{{r4}}.
  - |
    kind: math
    pick p: plants
    user: windowsill's 1.2 m up. cm of gap above a full grown {{p.name}}?
    think: I need the height to work out the gap, and I have the plant {{p.name}}.
    call: plant_profile(plant=p.name)
    think: The height is {{r1.height_cm}} cm and 1.2 m is 120 cm, so I must subtract.
    calc: 120 - {{r1.height_cm}}
    think: That is the gap, so I can answer.
    say: The gap is {{r2}} cm.
  - |
    kind: stateful
    pick h: houses
    user: {{h.name}} is parched, water it at 17:30. are its vents open?
    think: I need to set the watering and then check the vents, and I have the glasshouse {{h.name}} and the time 17:30.
    call: schedule_watering(house=h.name, start='17:30')
    think: That is done, but I still need the vents.
    call: glasshouse(name=h.name)
    think: I have the state of the vents, so I can answer.
    say: The {{h.name}} will be watered at 17:30, and its vents are {{'open' if r2.vents_open else 'shut'}}.
  - |
    kind: stateful
    pick h: houses[1:]
    user: Run the {{h.name}} sprinklers at 06:00 if humidity's below 70.
    think: I need the humidity before I can set the watering, and I have the glasshouse {{h.name}}.
    call: glasshouse(name=h.name)
    think: The humidity is {{r1.humidity}}, which is below 70, so I must water it at 06:00.
    call: schedule_watering(house=h.name, start='06:00')
    think: That is done, so I can answer.
    say: Humidity is {{r1.humidity}}, so the {{h.name}} will be watered at 06:00.
  - |
    kind: mend
    user: how tall is your pet-safe shade plant
    think: I need the height, and I have the plant pet-safe shade plant.
    wrong: plant_profile(plant='pet-safe shade plant')
    think: Pet-safe shade plant was not found that way, so I must search.
    call: browse_plants(light='shade', pet_safe=true)
    think: I have the plant {{r2[0]}} but still need its height.
    call: plant_profile(plant=r2[0])
    think: I have the height, so I can answer.
    say: It is {{r2[0]}}, which grows to {{r3.height_cm}} cm.
  - |
    kind: chain
    pick p: plants
    offer: growers_tip
    user: sun or shade for {{p.name}}, and how humid do you keep it?
    think: I need the light and its glasshouse's humidity, and I have the plant {{p.name}}.
    call: plant_profile(plant=p.name)
    think: I have the glasshouse {{r1.house}} but still need its humidity.
    call: glasshouse(name=r1.house)
    think: I have the light and the humidity, so I can answer.
    say: It likes {{r1.light}}, and the {{r1.house}} has a humidity of {{r2.humidity}}.
  - |
    kind: ask
    pick h: houses
    offer: schedule_watering, glasshouse
    user: {{h.name}} needs another 20 minute soak sometime, book it
    think: I need to set the watering, and I have the glasshouse {{h.name}} but no start time, so I must ask.
    say: What time should the watering start?
