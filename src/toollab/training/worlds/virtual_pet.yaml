tables:
  pets:
    - [name, hunger, joy, favourite]
    - [Mochi, 72, 41, berries]
    - [Pixel, 55, 83, kibble]
    - [Señor Fluff, 88, 27, carrot]
    - [Nori, 34, 66, sardine]
    - [Biscuit, 47, 52, berries]
  snacks:
    - [name, coins]
    - [berries, 7]
    - [kibble, 3]
    - [carrot, 4]
    - [sardine, 12]
tools:
  check_pet:
    params: {name: str}
    returns: only(find(pets, name=name), 'hunger', 'joy', 'favourite')
  feed:
    doc: Feed a pet.
    changes: true
    params: {name: str, snack: berries/kibble/carrot/sardine}
    returns: |
      'Nom nom! Hunger is now ' ~ update(find(pets, name=name), hunger=max(0, find(pets, name=name).hunger - len(snack) * 3)).hunger
  play:
    doc: play with the pet
    changes: true
    params: {name: str, minutes: int = 10}
    returns: |
      update(find(pets, name=name), joy=min(100, find(pets, name=name).joy + minutes // 3 + 2)) and 'Wheee!'
  snack_cost:
    doc: Cost in coins.
    params: {snack: str}
    returns: find(snacks, name=snack).coins
scripts:
  - |
    kind: chain
    pick p: pets
    user: Give {{p.name}} their favourite snack. || feed {{p.name}} whatever it likes best
    think: I need the favourite snack before I can feed it, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: The favourite is {{r1.favourite}}, so I must feed that to {{p.name}}.
    call: feed(name=p.name, snack=r1.favourite)
    think: That is done, so I can answer.
    say: {{p.name}} ate the {{r1.favourite}}, and hunger is now {{r2.split()[-1]}}.
  - |
    kind: chain
    pick p: pets|selectattr('hunger', 'gt', 50)|list
    user: If {{p.name}}'s hunger is over 50, give some kibble. || kibble for {{p.name}} but only if hunger is above 50
    think: I need the hunger before I can feed it if over 50, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: The hunger is {{r1.hunger}}, over 50, so I must feed {{p.name}} kibble.
    call: feed(name=p.name, snack='kibble')
    think: That is done, so I can answer.
    say: {{p.name}}'s hunger was {{r1.hunger}}, so I gave kibble. It is now {{r2.split()[-1]}}.
  - |
    kind: single
    pick p: pets|selectattr('hunger', 'lt', 50)|list
    offer: feed
    user: If {{p.name}}'s hunger is over 50, give some kibble. || kibble for {{p.name}} but only if hunger is above 50
    think: I need the hunger before I can feed it if over 50, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: {{r1.hunger}} is less than 50, so I can answer.
    say: {{p.name}}'s hunger is only {{r1.hunger}}, so I didn't give any kibble.
  - |
    kind: stateful
    pick p: pets
    user: Play with {{p.name}} for half an hour, then tell me the joy level. || half an hour of play for {{p.name}} and then check how happy it is
    think: I need to play and then check its joy, and I have the pet {{p.name}} and the length 30 minutes.
    call: play(name=p.name, minutes=30)
    think: That is done, but I still need the joy level.
    call: check_pet(name=p.name)
    think: I have the joy level, so I can answer.
    say: After 30 minutes of play, {{p.name}}'s joy is {{r2.joy}}.
  - |
    kind: stateful
    pick p: pets
    user: play with {{p.name}} || {{p.name}} looks bored, have a game with them.
    think: I need to play with it, and I have the pet {{p.name}}.
    call: play(name=p.name)
    think: That is done, so I can answer.
    say: I played with {{p.name}}.
  - |
    kind: parallel
    pick a, b: pets
    offer: feed
    user: Who's hungrier, {{a.name}} or {{b.name}}? || which needs food more, {{a.name}} or {{b.name}}? dont feed yet
    think: I need the hungrier one, and I have the pets {{a.name}} and {{b.name}}.
    call: check_pet(name=a.name)
    call: check_pet(name=b.name)
    think: {{max(r1.hunger, r2.hunger)}} is more than {{min(r1.hunger, r2.hunger)}}, so I can answer.
    say: {{a.name if r1.hunger > r2.hunger else b.name}} is hungrier, at {{max(r1.hunger, r2.hunger)}} against {{min(r1.hunger, r2.hunger)}}.
  - |
    kind: math
    pick p: pets
    let n: rand(3, 16)
    user: What would {{n}} of {{p.name}}'s favourite snack cost? || coins for {{n}} helpings of the food {{p.name}} loves
    think: I need the favourite snack's price to work out the cost of {{n}}, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: I have the snack {{r1.favourite}} but still need its cost.
    call: snack_cost(snack=r1.favourite)
    think: The price is {{r2}} coins, so I must multiply by the {{n}} helpings.
    calc: {{n}} * {{r2}}
    think: That is the total, so I can answer.
    say: {{n}} helpings of {{r1.favourite}} cost {{r3}} coins.
  - |
    kind: not_found
    pick x: ['Rex', 'Waffles', 'Kiki']
    user: how's {{x}} doing || Check on {{x}} for me.
    think: I need its status, and I have the pet {{x}}.
    call: check_pet(name=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a pet called {{x}}.
  - |
    kind: no_fit
    pick p: pets
    offer: feed, play
    user: Rename {{p.name}} to Captain. || change {{p.name}}'s name to Bubbles
    think: I need to rename a pet, but no tool fits.
    say: I can't rename pets.
  - |
    kind: rule
    pick p: pets
    system: Speak as the pet, in the first person, and end with "Squeak!"
    user: How hungry are you, {{p.name}}? || {{p.name}}, hunger level?
    think: I need the hunger level, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: I have the hunger, so I can answer.
    say: My hunger is at {{r1.hunger}}. Squeak!
  - |
    kind: math
    pick s: snacks
    let n: rand(2, 4)
    offer: feed
    user: away for {{n}} weeks, sitter gives {{s.name}} twice a day. coins needed?
    think: I need the price to work out the total, and I have the snack {{s.name}}.
    call: snack_cost(snack=s.name)
    think: The price is {{r1}} coins twice a day and {{n}} weeks are {{n*7}} days, so I must multiply.
    calc: {{r1}} * 2 * {{n*7}}
    think: That is the total, so I can answer.
    say: You need {{r2}} coins.
  - |
    kind: math
    let n: rand(100, 160)
    offer: feed
    user: got {{n}} coins, what would i have after buying seven sardines
    think: I need the price to work out what is left, and I have the snack sardine.
    call: snack_cost(snack='sardine')
    think: A sardine is {{r1}} coins, so I must multiply by 7.
    calc: {{r1}} * 7
    think: That is the cost, but I still need what is left, so I must take it from {{n}}.
    calc: {{n}} - {{r2}}
    think: That is what is left, so I can answer.
    say: You would have {{r3}} coins left.
  - |
    kind: math
    pick x: ['berries', 'sardine']
    user: One snack a day. If I swap {{x}} for carrots what do I save in a fortnight?
    think: I need both prices to work out the saving, and I have the snacks {{x}} and carrot.
    call: snack_cost(snack=x)
    call: snack_cost(snack='carrot')
    think: The prices are {{r1}} and {{r2}} coins, so I must subtract.
    calc: {{r1}} - {{r2}}
    think: That is a day's saving, but I still need a fortnight's, so I must multiply by 14.
    calc: {{r3}} * 14
    think: That is the saving, so I can answer.
    say: You save {{r4}} coins.
  - |
    kind: stateful
    pick a, b: pets
    user: quarter of an hour's play for {{a.name}}, 20 mins for {{b.name}}. how happy are they after
    think: I need to play and then check their joy, and I have {{a.name}} for 15 minutes and {{b.name}} for 20.
    call: play(name=a.name, minutes=15)
    call: play(name=b.name, minutes=20)
    think: That is done, but I still need both joy levels.
    call: check_pet(name=a.name)
    call: check_pet(name=b.name)
    think: I have both joy levels, so I can answer.
    say: {{a.name}}'s joy is {{r3.joy}} and {{b.name}}'s is {{r4.joy}}.
  - |
    kind: stateful
    pick a, b: pets
    user: {{a.name}} is jealous, let them have whatever {{b.name}} likes best
    think: I need the other pet's favourite before I can feed {{a.name}}, and I have the pet {{b.name}}.
    call: check_pet(name=b.name)
    think: The favourite is {{r1.favourite}}, so I must feed that to {{a.name}}.
    call: feed(name=a.name, snack=r1.favourite)
    think: That is done, so I can answer.
    say: {{a.name}} ate the {{r1.favourite}}, and hunger is now {{r2.split()[-1]}}.
  - |
    kind: mend
    pick x: ['carrot', 'sardine']
    user: how much r {{x}}s
    think: I need the price, and I have the snack {{x}}s.
    wrong: snack_cost(snack=x ~ 's')
    think: {{x}}s was not found that way, so I must try the singular.
    call: snack_cost(snack=x)
    think: I have the price, so I can answer.
    say: A {{x}} costs {{r2}} coins.
  - |
    kind: chain
    pick a, b: pets
    offer: feed
    user: whos sadder, {{a.name}} or {{b.name}}, and what would their fave treat cost me
    think: I need the sadder pet and its favourite snack's price, and I have the pets {{a.name}} and {{b.name}}.
    call: check_pet(name=a.name)
    call: check_pet(name=b.name)
    let w: b if r1.joy > r2.joy else a
    think: I have the sadder pet {{w.name}} and the snack {{w.favourite}} but still need its price.
    call: snack_cost(snack=w.favourite)
    think: I have the sadder pet and the price, so I can answer.
    say: {{w.name}} is sadder, with joy {{w.joy}}, and a helping of {{w.favourite}} costs {{r3}} coins.
  - |
    kind: not_found
    pick s: snacks
    pick x: ['cheese', 'mango']
    offer: feed
    user: price check on {{s.name}} and {{x}}
    think: I need both prices, and I have the snacks {{s.name}} and {{x}}.
    call: snack_cost(snack=s.name)
    call: snack_cost(snack=x)
    think: {{x}} was not found, but I have the price of {{s.name}}, so I can answer.
    say: A helping of {{s.name}} costs {{r1}} coins, but I couldn't find {{x}}.
