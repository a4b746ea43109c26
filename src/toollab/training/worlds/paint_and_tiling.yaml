tables:
  paints:
    - [name, price]
    - [Sage Mist, 14]
    - [Chalk White, 9]
    - [Deep Ocean, 17]
    - [Terracotta, 12]
  rooms:
    - [name, walls, floor]
    - [hallway, 26, 7]
    - [bathroom, 19, 5.5]
    - [study, 34, 11]
    - [nursery, 31, 9.5]
    - [lounge, 52, 23]
tools:
  room_size:
    doc: Square metres of a room.
    params: {room: str}
    returns: only(find(rooms, name=room), 'walls', 'floor')
  litres_needed:
    doc: Estimate paint.
    params: {area: float, coats: int = 2}
    returns: math.ceil(area * coats / 8.3 + 0.6)
  tiles_needed:
    doc: Estimate tiles, with breakage.
    params: {area: float, size: small/medium/large = medium}
    returns: |
      math.ceil(area * {'small': 47, 'medium': 13, 'large': 4}[size] + 6)
  price_per_litre:
    doc: In pounds.
    params: {colour: str}
    returns: find(paints, name=colour).price
scripts:
  - |
    kind: chain
    pick r: rooms
    pick c: [['a single coat', 1], ['three coats', 3]]
    user: How much paint for {{c[0]}} on the {{r.name}} walls? || {{r.name}} walls, {{c[0]}}, litres?
    think: I need the litres for the walls, and I have the room {{r.name}}.
    call: room_size(room=r.name)
    think: I have the wall area but still need the litres.
    call: litres_needed(area=r1.walls, coats=c[1])
    think: I have the litres, so I can answer.
    say: You need {{r2}} litres for the {{r.name}}.
  - |
    kind: chain
    pick r: rooms
    pick s: [['big', 'large'], ['little', 'small']]
    user: How many of the {{s[0]}} tiles for the {{r.name}} floor? || tiling the {{r.name}} floor w/ {{s[0]}} tiles, how many to buy
    think: I need the tile count for the floor, and I have the room {{r.name}}.
    call: room_size(room=r.name)
    think: I have the floor area but still need the tile count.
    call: tiles_needed(area=r1.floor, size=s[1])
    think: I have the tile count, so I can answer.
    say: You need {{r2}} {{s[1]}} tiles for the {{r.name}} floor.
  - |
    kind: parallel
    let a: rand(4, 30)
    user: Tiles for {{a}} m², in each of the three sizes? || compare small, medium and large tile counts for {{a}} sq m
    think: I need the tile count for each size, and I have the area.
    call: tiles_needed(area=a, size='small')
    call: tiles_needed(area=a, size='medium')
    call: tiles_needed(area=a, size='large')
    think: I have all three counts, so I can answer.
    say: You need {{r1}} small, {{r2}} medium or {{r3}} large tiles.
  - |
    kind: math
    pick p: paints
    let a: rand(15, 70)
    user: What will it cost to paint {{a}} m² in {{p.name}}? || {{p.name}} on {{a}} square metres, total price
    think: I need the litres and the price to work out the paint's total cost, and I have the area {{a}} and the colour {{p.name}}.
    call: litres_needed(area=a)
    call: price_per_litre(colour=p.name)
    think: The paint is {{r1}} litres and the price is {{r2}} a litre, so I must multiply.
    calc: {{r1}} * {{r2}}
    think: That is the cost, so I can answer.
    say: It costs £{{r3}} for {{r1}} litres of {{p.name}}.
  - |
    kind: math
    pick r: rooms
    let n: rand(18, 45)
    user: The tiler charges £{{n}} per square metre. How much for the {{r.name}} floor? || labour for {{r.name}} floor at £{{n}}/m2
    think: I need the floor area to work out the labour cost, and I have the room {{r.name}}.
    call: room_size(room=r.name)
    think: The floor is {{r1.floor}} square metres, so I must multiply by the {{n}} a square metre.
    calc: {{r1.floor}} * {{n}}
    think: That is the cost, so I can answer.
    say: The {{r.name}} floor would cost £{{'%.2f'|format(r2)}}.
  - |
    kind: single
    let a: rand(10, 90)
    user: Our house is from 1962 and the wall is {{a}} m². How much paint? || paint for {{a}} sqm
    think: I need the litres, and I have the area.
    call: litres_needed(area=a)
    think: I have the litres, so I can answer.
    say: You need {{r1}} litres of paint.
  - |
    kind: ask
    let a: rand(8, 40)
    offer: litres_needed
    user: How much paint do I need for my fence? || litres for the garden fence?
    think: I need the litres, but I have no area, so I must ask.
    say: How many square metres is the fence?
    user: about {{a}} || {{a}} m2
    think: I need the litres, and I have the area.
    call: litres_needed(area=a)
    think: I have the litres, so I can answer.
    say: You need {{r1}} litres for the fence.
  - |
    kind: not_found
    pick x: ['Flamingo', 'Midnight Plum', 'Lemon Zest']
    user: price of {{x}} paint || What does a litre of {{x}} cost?
    think: I need the price per litre, and I have the colour {{x}}.
    call: price_per_litre(colour=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a paint called {{x}}.
  - |
    kind: no_tool
    offer: litres_needed
    user: Ceiling or walls first when painting? || do i paint the ceiling before the walls
    think: I need the order for painting a room, which takes no tool.
    say: Paint the ceiling first, so any drips get covered when you do the walls.
  - |
    kind: no_fit
    offer: tiles_needed, room_size
    user: Book a decorator for next week. || hire me a tiler for saturday
    think: I need to book a tradesperson, but no tool fits.
    say: I can't book tradespeople.
  - |
    kind: math
    pick p: paints
    offer: litres_needed
    user: only touching up, 750 ml of {{p.name}}. cost?
    think: I need the litre price to work out the cost, and I have the colour {{p.name}}.
    call: price_per_litre(colour=p.name)
    think: The price is {{r1}} a litre and 750 ml is 0.75 litres, so I must multiply.
    calc: {{r1}} * 0.75
    think: That is the cost, so I can answer.
    say: It costs £{{r2}}.
  - |
    kind: math
    pick p: paints
    offer: litres_needed
    user: I've £150 and I'm buying seven litres of {{p.name}}. What's left for brushes?
    think: I need the litre price to work out the money left, and I have the colour {{p.name}}.
    call: price_per_litre(colour=p.name)
    think: The price is {{r1}} a litre, so I must multiply by the 7 litres.
    calc: {{r1}} * 7
    think: That is the paint's cost, but I still need the money left, so I must take it from 150.
    calc: 150 - {{r2}}
    think: That is the money left, so I can answer.
    say: You have £{{r3}} left.
  - |
    kind: math
    pick r: rooms
    offer: tiles_needed
    user: underlay is 80p a sq m, how many quid for the {{r.name}}
    think: I need the floor area to work out the cost, and I have the room {{r.name}}.
    call: room_size(room=r.name)
    think: The floor is {{r1.floor}} square metres, so I must multiply by 80 pence.
    calc: {{r1.floor}} * 80
    think: That is the cost in pence, but I still need pounds, so I must divide by 100.
    calc: {{r2}} / 100
    think: That is the cost in pounds, so I can answer.
    say: The underlay costs £{{r3}}.
  - |
    kind: mend
    pick p: paints
    user: price on a tin of {{p.name}} matt, per litre
    think: I need the litre price, and I have the colour {{p.name}} matt.
    wrong: price_per_litre(colour=p.name ~ ' matt')
    think: {{p.name}} matt was not found that way, so it may be just {{p.name}}.
    call: price_per_litre(colour=p.name)
    think: I have the price, so I can answer.
    say: {{p.name}} is £{{r2}} a litre.
  - |
    kind: chain
    pick r: rooms
    offer: price_per_litre
    user: gutting the {{r.name}}: litres for the walls and large tiles for the floor?
    think: I need the litres and the tile count, and I have the room {{r.name}}.
    call: room_size(room=r.name)
    think: I have the walls {{r1.walls}} and the floor {{r1.floor}} but still need the litres and tiles.
    call: litres_needed(area=r1.walls)
    call: tiles_needed(area=r1.floor, size='large')
    think: I have the litres and the tile count, so I can answer.
    say: You need {{r2}} litres and {{r3}} large tiles.
  - |
    kind: not_found
    pick r: rooms
    user: floor space of the attic and the {{r.name}} pls
    think: I need both floor areas, and I have the rooms attic and {{r.name}}.
    call: room_size(room='attic')
    call: room_size(room=r.name)
    think: The attic was not found, but I have the {{r.name}}'s floor, so I can answer.
    say: I couldn't find the attic, but the {{r.name}} floor is {{r2.floor}} square metres.
