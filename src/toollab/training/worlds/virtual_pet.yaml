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
    think: I need to feed it its favourite snack, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: I have the snack {{r1.favourite}} but still need to feed {{p.name}}.
    call: feed(name=p.name, snack=r1.favourite)
    think: That is done, so I can answer.
    say: {{p.name}} ate the {{r1.favourite}}, and hunger is now {{r2.split()[-1]}}.
  - |
    kind: chain
    pick p: pets|selectattr('hunger', 'gt', 50)|list
    user: If {{p.name}}'s hunger is over 50, give some kibble. || kibble for {{p.name}} but only if hunger is above 50
    think: I need to check its hunger and feed it if over 50, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: I have a hunger over 50 but still need to feed {{p.name}}.
    call: feed(name=p.name, snack='kibble')
    think: That is done, so I can answer.
    say: {{p.name}}'s hunger was {{r1.hunger}}, so I gave kibble. It is now {{r2.split()[-1]}}.
  - |
    kind: single
    pick p: pets|selectattr('hunger', 'lt', 50)|list
    offer: feed
    user: If {{p.name}}'s hunger is over 50, give some kibble. || kibble for {{p.name}} but only if hunger is above 50
    think: I need to check its hunger and feed it if over 50, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: {{r1.hunger}} is less than 50, so I can answer.
    say: {{p.name}}'s hunger is only {{r1.hunger}}, so I didn't give any kibble.
  - |
    kind: stateful
    pick p: pets
    user: Play with {{p.name}} for half an hour, then tell me the joy level. || half an hour of play for {{p.name}} and then check how happy it is
    think: I need to play and then check its joy, and I have the pet {{p.name}} and the minutes.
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
    think: I need the cost of {{n}} of its favourite snack, and I have the pet {{p.name}}.
    call: check_pet(name=p.name)
    think: I have the snack {{r1.favourite}} but still need its cost.
    call: snack_cost(snack=r1.favourite)
    think: I have the cost but still need the total.
    calc: {{n}} * {{r2}}
    think: I have the total, so I can answer.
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
