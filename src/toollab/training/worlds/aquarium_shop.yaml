tables:
  fish:
    - [name, price, in_stock, min_litres, min_temp, max_temp, tank, advice]
    - [neon tetra, 1.75, 140, 45, 21, 27, T4, Mine have done well for years. Never keep them with angelfish. They like dim light.]
    - [pearl gourami, 7.5, 18, 110, 24, 28, T9, Peaceful and hardy. Never keep them with tiger barbs. Floating plants help.]
    - [panda cory, 4.25, 36, 60, 20, 25, T4, They need soft sand. Never keep them with large cichlids. Buy a group.]
    - [cherry barb, 2.5, 52, 75, 23, 26, T2, The males colour up nicely. Never keep them with oscars. They eat anything.]
  displays:
    - [id, ph, nitrate, temp, aisle]
    - [T4, 6.6, 10, 24, left wall]
    - [T9, 7.1, 25, 27, back room]
    - [T2, 6.9, 15, 25, front window]
  kits:
    - [name, litres, price, watts]
    - [Pebble, 30, 55, 25]
    - [Lagoon, 90, 135, 100]
    - [Reefline, 200, 320, 150]
tools:
  care_sheet:
    doc: The smallest tank and the temperature range (Celsius) that a species needs.
    params: {species: str | Singular common name}
    returns: only(find(fish, name=species), 'name', 'min_litres', 'min_temp', 'max_temp')
  shop_listing:
    doc: Price in pounds, stock and display tank of a species.
    params: {species: str | Singular common name}
    returns: only(find(fish, name=species), 'name', 'price', 'in_stock', 'tank')
  display_tank:
    doc: Water test and position of one of the shop's own tanks.
    params: {tank_id: str}
    returns: find(displays, id=tank_id)
  starter_kit:
    doc: An aquarium kit that is for sale.
    params: {name: str}
    returns: find(kits, name=name)
  keeper_advice:
    doc: A customer's tip about a species.
    params: {species: str}
    returns: find(fish, name=species).advice
  hold_fish:
    doc: Set fish aside for a customer.
    changes: true
    params: {species: str, count: int, customer: str, days: int = 2}
    returns: |
      {'held': count, 'species': update(find(fish, name=species), in_stock=find(fish, name=species).in_stock - count).name, 'days': days} if days <= 7 else fail('Holds cannot be longer than 7 days')
scripts:
  - |
    kind: single
    pick f: fish
    user: warmest water a {{f.name}} can take? || My tank hit 29 last summer. What's the upper limit for a {{f.name}}?
    think: I need the highest temperature, and I have the species {{f.name}}.
    call: care_sheet(species=f.name)
    think: I have the upper limit, so I can answer.
    say: A {{f.name}} can take up to {{r1.max_temp}} °C.
  - |
    kind: single
    pick f: fish
    offer: hold_fish
    user: how many {{f.name}}s you got || Before I drive over, how many {{f.name}}s are in stock?
    think: I need the stock, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: I have the stock, so I can answer.
    say: There are {{r1.in_stock}} {{f.name}}s in stock.
  - |
    kind: parallel
    pick f: fish
    pick k: kits
    user: Is the {{k.name}} kit big enough for {{f.name}}s? || {{f.name}} in a {{k.name}} kit, enough room?
    think: I need to know if the fish fit, and I have the kit {{k.name}} and the species {{f.name}}.
    call: starter_kit(name=k.name)
    call: care_sheet(species=f.name)
    think: {{r1.litres}} is {{'more' if r1.litres > r2.min_litres else 'less'}} than {{r2.min_litres}}, so I can answer.
    say: {{'Yes' if r1.litres > r2.min_litres else 'No'}}, the {{k.name}} holds {{r1.litres}} litres and {{f.name}}s need at least {{r2.min_litres}}.
  - |
    kind: parallel
    pick a, b, c: displays
    user: nitrates in {{a.id}} {{b.id}} {{c.id}} || Read me the nitrate results for tanks {{a.id}}, {{b.id}} and {{c.id}}.
    think: I need the nitrate levels, and I have the three tanks.
    call: display_tank(tank_id=a.id)
    call: display_tank(tank_id=b.id)
    call: display_tank(tank_id=c.id)
    think: I have all three, so I can answer.
    say: Nitrate is {{r1.nitrate}} in {{a.id}}, {{r2.nitrate}} in {{b.id}} and {{r3.nitrate}} in {{c.id}}.
  - |
    kind: chain
    pick f: fish
    user: What pH are you keeping the {{f.name}}s at? || want to match my water to yours. ph of the {{f.name}} tank
    think: I need the pH of the fish's tank, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: I have the tank {{r1.tank}} but still need its pH.
    call: display_tank(tank_id=r1.tank)
    think: I have the pH, so I can answer.
    say: The {{f.name}}s are in tank {{r1.tank}}, at pH {{r2.ph}}.
  - |
    kind: chain
    pick f: fish
    user: whereabouts in the shop are the {{f.name}}s || I'm at the till. Which part of the shop has the {{f.name}}s?
    think: I need the position of the fish's tank, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: I have the tank {{r1.tank}} but still need its position.
    call: display_tank(tank_id=r1.tank)
    think: I have the position, so I can answer.
    say: Look for tank {{r1.tank}} at the {{r2.aisle}}.
  - |
    kind: chain
    pick f: fish[1:3]
    let n: rand(4, 10)
    offer: hold_fish
    user: If {{f.name}}s are under £3 each, hold {{n}} for Marek. || hold {{n}} {{f.name}}s for Marek but only if they cost less than 3 quid apiece
    think: I need the price before I can hold the fish, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: {{r1.price}} is more than 3, so I can answer.
    say: They cost £{{r1.price}} each, which is over £3, so I held none.
  - |
    kind: math
    pick f: fish
    pick k: kits[1:]
    let n: rand(5, 14)
    user: {{k.name}} kit plus {{n}} {{f.name}}s, total? || It's for my son's 11th birthday: the {{k.name}} and {{n}} {{f.name}}s. What will that come to?
    think: I need the kit's price and the fish's price to work out the total price, and I have the kit {{k.name}} and the species {{f.name}}.
    call: starter_kit(name=k.name)
    call: shop_listing(species=f.name)
    think: The kit is £{{r1.price}} and a fish is £{{r2.price}}, so I must add {{n}} times the fish's price to the kit's.
    calc: {{r1.price}} + {{n}} * {{r2.price}}
    think: That is the total, so I can answer.
    say: That comes to £{{r3}}.
  - |
    kind: math
    pick k: kits
    let p: choice(20, 25, 30, 40)
    user: How many litres is a {{p}}% water change on the {{k.name}}? || {{p}}% of the {{k.name}} kits volume
    think: I need the volume to work out the litres to change, and I have the kit {{k.name}}.
    call: starter_kit(name=k.name)
    think: The volume is {{r1.litres}} litres, so I must take {{p}}% of it.
    calc: {{r1.litres}} * {{p / 100}}
    think: That is the amount, so I can answer.
    say: {{p}}% of the {{k.name}} is {{r2}} litres.
  - |
    kind: math
    pick f: fish
    let n: choice(20, 32, 40)
    user: how many {{f.name}}s can i get for £{{n}} || I've £{{n}} to spend on {{f.name}}s. How many is that?
    think: I need the price to work out the number of fish the money buys, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: The price is £{{r1.price}} each, so I must divide the £{{n}} by it.
    calc: {{n}} / {{r1.price}}
    think: That is the number, so I can answer.
    say: £{{n}} buys {{r2|int}} {{f.name}}s at £{{r1.price}} each.
  - |
    kind: stateful
    pick f: fish
    let c: choice('Anouk', 'Mr Tan', 'Gülsen', 'Mrs Obi')
    user: Keep half a dozen {{f.name}}s back for {{c}} for five days. || hold 6 {{f.name}} - {{c}} - 5 days
    think: I need to hold the fish, and I have the species {{f.name}}, the count 6, the customer {{c}} and 5 days.
    call: hold_fish(species=f.name, count=6, customer=c, days=5)
    think: That is done, so I can answer.
    say: 6 {{f.name}}s are on hold for {{c}} for 5 days.
  - |
    kind: stateful
    pick f: fish
    let n: rand(3, 9)
    user: Hold {{n}} {{f.name}}s for Ivana for two weeks. || Ivana is away, put {{n}} {{f.name}}s by for 14 days
    think: I need to hold the fish, and I have the species {{f.name}}, the count {{n}}, the customer Ivana and 14 days.
    wrong: hold_fish(species=f.name, count=n, customer='Ivana', days=14)
    think: That was refused, so I must say so.
    say: The hold was refused because fish can't be held for longer than 7 days.
  - |
    kind: text
    pick f: fish
    offer: hold_fish
    user: What do other keepers say not to mix with {{f.name}}s? || bad tankmates for {{f.name}} per customer tips
    think: I need the keepers' advice on tank mates, and I have the species {{f.name}}.
    call: keeper_advice(species=f.name)
    think: I have the advice, so I can answer.
    say: One keeper says never to keep them with {{f.advice.split('them with ')[1].split('.')[0]}}.
  - |
    kind: rule
    pick f: fish
    user: Price of one {{f.name}} in pounds? Reply with the number only. || just the figure, no words or symbols: {{f.name}} price
    think: I need the price, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: I have the price, so I can answer.
    say: {{r1.price}}
  - |
    kind: math
    pick k: kits
    let p: choice(20,30)
    offer: care_sheet
    user: mum says the {{k.name}} will cost a fortune. heater on all day and night at {{p}}p a kWh, whats a week in pounds
    think: I need the wattage to work out a week's cost, and I have the kit {{k.name}}.
    call: starter_kit(name=k.name)
    think: The power is {{r1.watts}} watts and a week is 168 hours, so I must multiply and divide by 1000.
    calc: {{r1.watts}} * 168 / 1000
    think: That is the energy in kWh, but I still need pounds, so I must multiply by {{p}} pence and divide by 100.
    calc: {{r2}} * {{p}} / 100
    think: That is the cost, so I can answer.
    say: A week costs £{{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick f: fish
    offer: hold_fish, care_sheet
    user: change from a £100 note if i get a dozen {{f.name}}s?
    think: I need the price to work out the change, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: The price is £{{r1.price}} each and a dozen is 12, so I must multiply and take that from 100.
    calc: 100 - 12 * {{r1.price}}
    think: That is the change, so I can answer.
    say: You would get £{{r2}} back.
  - |
    kind: stateful
    pick f: fish
    let n: rand(3,9)
    offer: care_sheet
    user: Dara's coming for {{n}} {{f.name}}s, put them by. how many does that leave us
    think: I need to hold the fish and then see the stock, and I have the species {{f.name}}, the count {{n}} and the customer Dara.
    call: hold_fish(species=f.name, count=n, customer='Dara')
    think: That is done, but I still need the stock.
    call: shop_listing(species=f.name)
    think: I have the stock, so I can answer.
    say: {{n}} are held for Dara, leaving {{r2.in_stock}} {{f.name}}s.
  - |
    kind: stateful
    pick f: fish
    offer: care_sheet
    user: Mr Osei wants every {{f.name}} we have left, hold the lot
    think: I need the stock before I can hold the fish, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: The stock is {{r1.in_stock}}, so I must hold that many for Mr Osei.
    call: hold_fish(species=f.name, count=r1.in_stock, customer='Mr Osei')
    think: That is done, so I can answer.
    say: All {{r2.held}} {{f.name}}s are held for Mr Osei.
  - |
    kind: chain
    pick f: fish
    offer: starter_kit
    user: {{f.name}}s - how warm is the water theyre in right now
    think: I need the water's temperature, and I have the species {{f.name}}.
    call: care_sheet(species=f.name)
    think: That does not give the current temperature, so I must find their tank.
    call: shop_listing(species=f.name)
    think: I have the tank {{r2.tank}} but still need its temperature.
    call: display_tank(tank_id=r2.tank)
    think: I have the temperature, so I can answer.
    say: They are in tank {{r2.tank}}, at {{r3.temp}} °C.
  - |
    kind: ask
    pick f: fish
    offer: hold_fish, shop_listing
    user: keep some {{f.name}}s back for Lena for 3 days
    think: I need to hold the fish, and I have the species {{f.name}} and the customer Lena but no count, so I must ask.
    say: How many {{f.name}}s should I hold for Lena?
  - |
    kind: math
    pick f: fish
    offer: shop_listing
    user: rocks will take up 25 litres of my Reefline. how much spare over the minimum for {{f.name}}s
    think: I need the volume and the minimum to work out the spare litres, and I have the kit Reefline and the species {{f.name}}.
    call: starter_kit(name='Reefline')
    call: care_sheet(species=f.name)
    think: The volume is {{r1.litres}} litres, so I must take off the 25 for rocks and the {{r2.min_litres}} litre minimum.
    calc: {{r1.litres}} - 25 - {{r2.min_litres}}
    think: That is the spare room, so I can answer.
    say: You have {{r3}} litres to spare.
  - |
    kind: chain
    pick f: fish
    offer: care_sheet
    user: price of a {{f.name}}, and hows the nitrate in the tank theyre in?
    think: I need the price and the tank's nitrate, and I have the species {{f.name}}.
    call: shop_listing(species=f.name)
    think: I have the price and the tank {{r1.tank}} but still need its nitrate.
    call: display_tank(tank_id=r1.tank)
    think: I have the price and nitrate, so I can answer.
    say: A {{f.name}} is £{{r1.price}}, and nitrate in {{r1.tank}} is {{r2.nitrate}}.
