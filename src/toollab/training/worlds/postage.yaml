tables:
  zones:
    - [country, zone]
    - [Ireland, 1]
    - [Poland, 2]
    - [Ghana, 4]
    - [Japan, 5]
    - [Canada, 3]
    - [Chile, 6]
tools:
  get_zone:
    params: {country: str}
    returns: find(zones, country=country).zone
  postage:
    doc: Price in euros to send a parcel.
    params: {grams: int, zone: int, express: bool = false}
    returns: round((1.15 + grams * 0.004 + zone * 0.85) * (1.7 if express else 1), 2)
  delivery_days:
    params: {zone: int}
    returns: zone * 2 + 1 + zone % 3
  valid_postcode:
    doc: Check a postcode.
    params: {code: str}
    returns: |
      fail('write the code without spaces') if ' ' in code else code[-1] in '02468'
scripts:
  - |
    kind: chain
    pick z: zones
    let g: rand(4, 90) * 20
    user: How much to send {{g}} g to {{z.country}}? || Gran turns 80 and her present weighs {{g}} grams. Postage to {{z.country}}?
    think: I need the price, and I have the country {{z.country}} and the weight.
    call: get_zone(country=z.country)
    think: I have the zone {{r1}} but still need the price.
    call: postage(grams=g, zone=r1)
    think: I have the price, so I can answer.
    say: Sending {{g}} g to {{z.country}} costs €{{'%.2f'|format(r2)}}.
  - |
    kind: chain
    pick z: zones
    let g: rand(4, 90) * 20
    user: Cost and delivery time for {{g}} g to {{z.country}}? || {{g}}g to {{z.country}}: how much and how long
    think: I need the price and delivery time, and I have the country {{z.country}} and the weight.
    call: get_zone(country=z.country)
    think: I have the zone {{r1}} but still need the price and delivery time.
    call: postage(grams=g, zone=r1)
    call: delivery_days(zone=r1)
    think: I have both, so I can answer.
    say: It costs €{{'%.2f'|format(r2)}} and takes {{r3}} days.
  - |
    kind: parallel
    let g: rand(4, 90) * 20
    let z: rand(1, 6)
    user: normal and express price for {{g}}g, zone {{z}} || What would {{g}} grams to zone {{z}} be by standard post, and by the fast service?
    think: I need the standard and express prices, and I have the weight and zone.
    call: postage(grams=g, zone=z)
    call: postage(grams=g, zone=z, express=true)
    think: I have both prices, so I can answer.
    say: Standard costs €{{'%.2f'|format(r1)}} and express costs €{{'%.2f'|format(r2)}}.
  - |
    kind: math
    let g: rand(4, 40) * 10
    let z: rand(1, 6)
    let n: rand(3, 24)
    user: I'm posting {{n}} separate {{g}} g packets to zone {{z}}. Total? || {{n}} parcels, {{g}}g each, zone {{z}}, cost for all
    think: I need the price of one to work out the total, and I have the weight {{g}} g and the zone {{z}}.
    call: postage(grams=g, zone=z)
    think: The price is {{r1}} a parcel, so I must multiply by the {{n}} parcels.
    calc: {{n}} * {{r1}}
    think: That is the total, so I can answer.
    say: The {{n}} parcels cost €{{'%.2f'|format(r2)}} in total.
  - |
    kind: single
    pick k: [['half a kilo', 500], ['2 kg', 2000], ['1.5 kg', 1500]]
    let z: rand(1, 6)
    user: It's urgent: {{k[0]}} to zone {{z}}, fastest service. Price? || express, zone {{z}}, {{k[0]}}
    think: I need the express price, and I have the weight and zone.
    call: postage(grams=k[1], zone=z, express=true)
    think: I have the price, so I can answer.
    say: Express postage costs €{{'%.2f'|format(r1)}}.
  - |
    kind: mend
    let a: rand(110, 989)
    let b: rand(10, 99)
    user: Is {{a}} {{b}} a real postcode? || check postcode {{a}} {{b}}
    think: I need to know if it is valid, and I have the postcode {{a}} {{b}}.
    wrong: valid_postcode(code=a ~ ' ' ~ b)
    think: That failed, so I need to drop the space.
    call: valid_postcode(code=a ~ b)
    think: I have the result, so I can answer.
    say: {{a}} {{b}} is {{'a' if b % 2 == 0 else 'not a'}} valid postcode.
  - |
    kind: ask
    let z: rand(1, 6)
    let g: rand(4, 90) * 20
    offer: postage
    user: What's a parcel to zone {{z}} cost? || price to post a box, zone {{z}}
    think: I need the price, and I have the zone {{z}} but no weight, so I must ask.
    say: How much does the parcel weigh?
    user: {{g}}g || The scale says {{g}} grams.
    think: I need the price, and I have the weight and zone.
    call: postage(grams=g, zone=z)
    think: I have the price, so I can answer.
    say: It costs €{{'%.2f'|format(r1)}}.
  - |
    kind: not_found
    pick x: ['Tuvalu', 'Bhutan', 'Malta']
    user: How long does post to {{x}} take? || delivery time {{x}}
    think: I need the delivery time, and I have the country {{x}}.
    call: get_zone(country=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a postal zone for {{x}}, so I can't give a delivery time.
  - |
    kind: no_fit
    let n: rand(100000, 999999)
    offer: delivery_days, postage
    user: Where is my parcel RR{{n}} right now? || track RR{{n}}
    think: I need to track a parcel, but no tool fits.
    say: I can't track parcels.
  - |
    kind: rule
    let z: rand(1, 6)
    system: Antworte immer auf Deutsch, in einem Satz.
    user: How long to zone {{z}}? || zone {{z}} delivery time
    think: I need the delivery time, and I have the zone {{z}}.
    call: delivery_days(zone=z)
    think: I have the time, so I can answer.
    say: Die Lieferung in Zone {{z}} dauert {{r1}} Tage.
  - |
    kind: math
    let g: rand(10, 40) * 20
    let z: rand(1, 6)
    offer: delivery_days
    user: three {{g}} g packets to zone {{z}}, no rush really. what do i save skipping express
    think: I need the express and standard prices to work out the saving, and I have the weight {{g}} g and the zone {{z}}.
    call: postage(grams=g, zone=z, express=true)
    call: postage(grams=g, zone=z)
    think: The prices are {{r1}} and {{r2}}, so I must subtract.
    calc: {{r1}} - {{r2}}
    think: That is the saving on one, but I still need the total, so I must multiply by the 3 packets.
    calc: {{r3}} * 3
    think: That is the saving, so I can answer.
    say: You save €{{'%.2f'|format(r4)}}.
  - |
    kind: math
    pick z: zones
    offer: delivery_days
    user: Change from a twenty if I post a kilo to {{z.country}}?
    think: I need the price to work out the change, and I have the country {{z.country}} and the weight 1000 g.
    call: get_zone(country=z.country)
    think: I have the zone {{r1}} but still need the price.
    call: postage(grams=1000, zone=r1)
    think: The price is {{r2}}, so I must subtract it from 20.
    calc: 20 - {{r2}}
    think: That is the change, so I can answer.
    say: You get €{{'%.2f'|format(r3)}} back.
  - |
    kind: math
    pick z: zones
    offer: postage
    user: wedding in {{z.country}} is three weeks off. how many days can i sit on the card before posting
    think: I need the delivery time to work out the spare days, and I have the country {{z.country}}.
    call: get_zone(country=z.country)
    think: I have the zone {{r1}} but still need its delivery time.
    call: delivery_days(zone=r1)
    think: Delivery takes {{r2}} days and three weeks are 21 days, so I must subtract it from 21.
    calc: 21 - {{r2}}
    think: That is the spare time, so I can answer.
    say: You can wait {{r3}} days.
  - |
    kind: chain
    pick z: zones
    offer: postage
    user: which zone's {{z.country}} and is it a long wait
    think: I need the zone and the delivery time, and I have the country {{z.country}}.
    call: get_zone(country=z.country)
    think: I have the zone {{r1}} but still need its delivery time.
    call: delivery_days(zone=r1)
    think: I have the zone and the time, so I can answer.
    say: {{z.country}} is in zone {{r1}}, and delivery takes {{r2}} days.
  - |
    kind: not_found
    pick z: zones
    let x: choice('Nauru', 'Andorra')
    offer: delivery_days
    user: zones for {{z.country}} + {{x}} pls
    think: I need both zones, and I have the countries {{z.country}} and {{x}}.
    call: get_zone(country=z.country)
    call: get_zone(country=x)
    think: {{x}} was not found, but I have {{z.country}}'s zone, so I can answer.
    say: {{z.country}} is in zone {{r1}}, but I couldn't find {{x}}.
  - |
    kind: mend
    pick x: [['Osaka', 'Japan'], ['Accra', 'Ghana'], ['Toronto', 'Canada']]
    offer: postage
    user: how many days does a letter take to {{x[0]}}
    think: I need the delivery time, and I have the place {{x[0]}}.
    wrong: get_zone(country=x[0])
    think: {{x[0]}} was not found that way, so it may be a city in {{x[1]}}.
    call: get_zone(country=x[1])
    think: I have the zone {{r2}} but still need its delivery time.
    call: delivery_days(zone=r2)
    think: I have the time, so I can answer.
    say: Post to {{x[0]}} in {{x[1]}} takes {{r3}} days.
