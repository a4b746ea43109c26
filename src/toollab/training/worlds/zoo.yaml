tables:
  animals:
    - [name, species, kg, food, food_kg_daily, meals, enclosure, log]
    - [Tembo, elephant, 4200, hay, 120, 4, Savannah, He was playful all morning. His favourite toy was a tractor tyre. He bathed twice.]
    - [Zuri, giraffe, 830, acacia, 33, 3, Savannah, She was wary of the new gate. Her favourite toy was a hanging barrel. She ate well.]
    - [Bao, red panda, 5, bamboo, 2, 4, Cloud Forest, He slept until noon. His favourite toy was a pine cone. His coat looks good.]
    - [Nanuq, polar bear, 410, fish, 14, 2, Ice Bay, She swam for hours. Her favourite toy was a traffic cone. No limp was seen.]
  enclosures:
    - [name, keeper, deputy, area_m2, talk_time, open]
    - [Savannah, Wanjiru Kamau, Tom Ellery, 9000, '11:15', true]
    - [Cloud Forest, Pemba Sherpa, Lotte Maes, 450, '13:40', true]
    - [Ice Bay, Sanna Virtanen, Diego Paz, 2600, '15:20', true]
tools:
  animal:
    doc: Species, weight and home of a named animal.
    params: {name: str}
    returns: only(find(animals, name=name), 'name', 'species', 'kg', 'enclosure')
  diet:
    doc: What a named animal is fed.
    params: {name: str}
    returns: only(find(animals, name=name), 'food', 'food_kg_daily', 'meals')
  enclosure:
    doc: Staff, size and talk time of an enclosure.
    params: {name: str}
    returns: find(enclosures, name=name)
  census:
    doc: Names of the animals of a species or in an enclosure.
    params: {'species?': str | Singular, 'enclosure?': str}
    returns: where(animals, species=species, enclosure=enclosure)|map(attribute='name')|list
  keeper_log:
    doc: Latest log entry about a named animal.
    params: {name: str}
    returns: find(animals, name=name).log
  set_access:
    doc: Open or close an enclosure to visitors.
    changes: true
    params: {enclosure: str, open: bool}
    returns: only(update(find(enclosures, name=enclosure), open=open), 'name', 'open')
  set_ration:
    doc: Change an animal's daily food.
    changes: true
    params: {name: str, kg: float}
    returns: only(update(find(animals, name=name), food_kg_daily=kg), 'name', 'food_kg_daily')
scripts:
  - |
    kind: single
    pick a: animals
    user: whats your {{a.species}} called || My daughter (5) is desperate to know the {{a.species}}'s name.
    think: I need the animal's name, and I have the species {{a.species}}.
    call: census(species=a.species)
    think: I have the name, so I can answer.
    say: The {{a.species}} is called {{r1[0]}}.
  - |
    kind: single
    pick e: enclosures
    user: Who is second in charge at {{e.name}}? || head keeper's off, whos the backup for {{e.name}}
    think: I need the deputy, and I have the enclosure {{e.name}}.
    call: enclosure(name=e.name)
    think: I have the deputy, so I can answer.
    say: The deputy at {{e.name}} is {{r1.deputy}}.
  - |
    kind: parallel
    pick a: animals
    user: Quanto pesa {{a.name}} e quanti pasti fa al giorno? || peso di {{a.name}} e numero di pasti al giorno?
    think: I need the weight and daily meals, and I have the animal {{a.name}}.
    call: animal(name=a.name)
    call: diet(name=a.name)
    think: I have both, so I can answer.
    say: {{a.name}} pesa {{r1.kg}} kg e fa {{r2.meals}} pasti al giorno.
  - |
    kind: parallel
    pick a, b, c: animals
    user: what do {{a.name}}, {{b.name}} and {{c.name}} eat || I'm loading the food cart for {{a.name}}, {{b.name}} and {{c.name}}. What does each get?
    think: I need the diets, and I have the three animals.
    call: diet(name=a.name)
    call: diet(name=b.name)
    call: diet(name=c.name)
    think: I have all three diets, so I can answer.
    say: {{a.name}} eats {{r1.food}}, {{b.name}} eats {{r2.food}} and {{c.name}} eats {{r3.food}}.
  - |
    kind: chain
    pick a: animals
    user: When's the talk where the {{a.species}} lives? || {{a.species}} keeper talk time
    think: I need the enclosure's talk time, and I have the species {{a.species}}.
    call: census(species=a.species)
    think: I have the animal {{r1[0]}} but still need its enclosure's talk time.
    call: animal(name=r1[0])
    think: I have the enclosure {{r2.enclosure}} but still need its talk time.
    call: enclosure(name=r2.enclosure)
    think: I have the time, so I can answer.
    say: The talk at {{r2.enclosure}} is at {{r3.talk_time}}.
  - |
    kind: chain
    user: Which species live in Savannah? || what kinds of animal will i see in the Savannah enclosure
    think: I need the animals' species, and I have the enclosure Savannah.
    call: census(enclosure='Savannah')
    think: I have the animals {{r1[0]}} and {{r1[1]}} but still need their species.
    call: animal(name=r1[0])
    call: animal(name=r1[1])
    think: I have both species, so I can answer.
    say: Savannah has {{r2.name}} the {{r2.species}} and {{r3.name}} the {{r3.species}}.
  - |
    kind: chain
    pick a: animals
    user: {{a.name}} is unwell. Close the enclosure to the public. || shut wherever {{a.name}} lives, vet's coming
    think: I need the enclosure before I can close it, and I have the animal {{a.name}}.
    call: animal(name=a.name)
    think: The enclosure is {{r1.enclosure}}, so I must close it.
    call: set_access(enclosure=r1.enclosure, open=false)
    think: That is done, so I can answer.
    say: {{r1.enclosure}} is now closed to visitors.
  - |
    kind: math
    pick a: animals
    user: kg per meal for {{a.name}} || If {{a.name}}'s meals are all equal, how big is each?
    think: I need the daily food and meals to work out the food per meal, and I have the animal {{a.name}}.
    call: diet(name=a.name)
    think: The food is {{r1.food_kg_daily}} kg a day in {{r1.meals}} meals, so I must divide.
    calc: {{r1.food_kg_daily}} / {{r1.meals}}
    think: That is the amount, so I can answer.
    say: {{a.name}} gets {{r2}} kg of {{r1.food}} per meal.
  - |
    kind: math
    pick a: animals
    let n: rand(5, 31)
    user: How much food does {{a.name}} get through in {{n}} days? || {{n}} day supply for {{a.name}}
    think: I need the daily ration to work out the food for {{n}} days, and I have the animal {{a.name}}.
    call: diet(name=a.name)
    think: The ration is {{r1.food_kg_daily}} kg a day, so I must multiply by {{n}} days.
    calc: {{r1.food_kg_daily}} * {{n}}
    think: That is the total, so I can answer.
    say: {{a.name}} needs {{r2}} kg of {{r1.food}} for {{n}} days.
  - |
    kind: math
    pick a: animals[1:]
    user: Tembo is how many times heavier than {{a.name}}? Nearest whole number. || how many {{a.name}}s make one Tembo by weight, rounded
    think: I need the weights to work out their ratio, and I have the animals Tembo and {{a.name}}.
    call: animal(name='Tembo')
    call: animal(name=a.name)
    think: The weights are {{r1.kg}} kg and {{r2.kg}} kg, so I must divide.
    calc: {{r1.kg}} / {{r2.kg}}
    think: That is the ratio, so I can answer.
    say: Tembo is about {{'%.0f'|format(r3)}} times as heavy as {{a.name}}.
  - |
    kind: stateful
    pick a: animals
    user: Raise {{a.name}}'s daily food by 25%. || vet says up {{a.name}}s ration 25 percent, do it
    think: I need the ration before I can raise it by 25%, and I have the animal {{a.name}}.
    call: diet(name=a.name)
    think: The ration is {{r1.food_kg_daily}} kg, so I must add 25% by multiplying by 1.25.
    calc: {{r1.food_kg_daily}} * 1.25
    think: That is the new ration, so I must save {{r2}} kg.
    call: set_ration(name=a.name, kg=r2)
    think: That is done, so I can answer.
    say: {{a.name}}'s ration has gone from {{r1.food_kg_daily}} kg to {{r2}} kg a day.
  - |
    kind: stateful
    pick e: enclosures
    user: fence is fixed, let people back into {{e.name}} || Reopen {{e.name}}, please.
    think: I need to let visitors back in, and I have the enclosure {{e.name}}.
    call: set_access(enclosure=e.name, open=true)
    think: That is done, so I can answer.
    say: {{e.name}} is open to visitors.
  - |
    kind: text
    pick a: animals
    offer: set_access
    user: What has {{a.name}} been playing with? || fave toy in {{a.name}}'s log
    think: I need the toy in the log, and I have the animal {{a.name}}.
    call: keeper_log(name=a.name)
    think: I have the log, so I can answer.
    say: {{a.name}}'s favourite toy was {{a.log.split('toy was ')[1].split('.')[0]}}.
  - |
    kind: follow_up
    pick a: animals
    user: what is {{a.name}} || What kind of animal is {{a.name}}?
    think: I need the species, and I have the animal {{a.name}}.
    call: animal(name=a.name)
    think: I have the species, so I can answer.
    say: {{a.name}} is the zoo's {{r1.species}}.
    user: whos the keeper there || And who is the main keeper of its enclosure?
    think: I need the main keeper, and I have the enclosure {{r1.enclosure}}.
    call: enclosure(name=r1.enclosure)
    think: I have the keeper, so I can answer.
    say: The keeper at {{r1.enclosure}} is {{r2.keeper}}.
    user: cheers || Lovely, thank you!
    think: No tool is needed.
    say: You're welcome.
  - |
    kind: math
    pick a: animals
    offer: animal, set_ration
    user: theres a tonne of {{a.name}}'s food in the store. how many kg left after a week
    think: I need the daily ration to work out what is left, and I have the animal {{a.name}}.
    call: diet(name=a.name)
    think: The ration is {{r1.food_kg_daily}} kg a day and a week is 7 days, so I must multiply.
    calc: {{r1.food_kg_daily}} * 7
    think: That is the food eaten, but I still need what is left, so I must take it from 1000 kg.
    calc: 1000 - {{r2}}
    think: That is the food left, so I can answer.
    say: There will be {{r3}} kg of {{r1.food}} left.
  - |
    kind: stateful
    pick e: enclosures
    offer: animal
    user: tree down in {{e.name}}, shut it. who lives in there and who's the keeper
    think: I need to close the enclosure and then find its animals and keeper, and I have the enclosure {{e.name}}.
    call: set_access(enclosure=e.name, open=false)
    think: That is done, but I still need the animals and keeper.
    call: census(enclosure=e.name)
    call: enclosure(name=e.name)
    think: I have the animals and keeper, so I can answer.
    say: {{e.name}}, home to {{listed(r2)}}, is closed, and its keeper is {{r3.keeper}}.
  - |
    kind: mend
    pick a: animals
    offer: animal
    user: what does {{a.species}} get fed and how many times a day
    think: I need the food and meals, and I have the animal {{a.species}}.
    wrong: diet(name=a.species)
    think: {{a.species}} was not found that way, so I must search.
    call: census(species=a.species)
    think: I have the animal {{r2[0]}} but still need its food and meals.
    call: diet(name=r2[0])
    think: I have the food and meals, so I can answer.
    say: {{r2[0]}} the {{a.species}} gets {{r3.food}}, in {{r3.meals}} meals a day.
  - |
    kind: ask
    pick a: animals
    offer: set_ration, diet
    user: vet saw {{a.name}} at 10 and wants the daily food changed, update it
    think: I need to change the ration, and I have the animal {{a.name}} but no amount, so I must ask.
    say: How many kg a day should {{a.name}} get?
  - |
    kind: math
    pick a: animals
    offer: set_ration
    user: what percent of its own weight does {{a.name}} eat in a day
    think: I need the weight and daily ration to work out the percentage, and I have the animal {{a.name}}.
    call: animal(name=a.name)
    call: diet(name=a.name)
    think: The ration is {{r2.food_kg_daily}} kg and the weight {{r1.kg}} kg, so I must divide and multiply by 100.
    calc: {{r2.food_kg_daily}} / {{r1.kg}} * 100
    think: That is the percentage, so I can answer.
    say: {{a.name}} eats about {{r3|round(1)}}% of its weight a day.
  - |
    kind: math
    pick e: enclosures
    offer: census, set_access
    user: reseeding a fifth of {{e.name}} at 30 g a square metre. how many kg of seed
    think: I need the area to work out the seed, and I have the enclosure {{e.name}}.
    call: enclosure(name=e.name)
    think: The area is {{r1.area_m2}} square metres, so I must divide by 5 and multiply by 30 g.
    calc: {{r1.area_m2}} / 5 * 30
    think: That is the seed in grams, but I still need kg, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the seed in kg, so I can answer.
    say: You need {{r3}} kg of seed.
  - |
    kind: stateful
    pick a: animals
    offer: animal
    user: {{a.name}} is getting podgy, knock a kilo off the daily feed
    think: I need the ration before I can lower it by 1 kg, and I have the animal {{a.name}}.
    call: diet(name=a.name)
    think: The ration is {{r1.food_kg_daily}} kg, so I must take off 1.
    calc: {{r1.food_kg_daily}} - 1
    think: That is the new ration, so I must save {{r2}} kg.
    call: set_ration(name=a.name, kg=r2)
    think: That is done, so I can answer.
    say: {{a.name}} now gets {{r2}} kg a day.
  - |
    kind: chain
    pick a, b: animals
    offer: diet
    user: whos heavier, {{a.name}} or {{b.name}}, and who's the keeper where that one lives
    think: I need the heavier animal and its keeper, and I have the animals {{a.name}} and {{b.name}}.
    call: animal(name=a.name)
    call: animal(name=b.name)
    let w: ([r1,r2]|sort(attribute='kg'))[1]
    think: I have the heavier animal's enclosure {{w.enclosure}} but still need its keeper.
    call: enclosure(name=w.enclosure)
    think: I have the heavier animal and its keeper, so I can answer.
    say: {{w.name}} is heavier at {{w.kg}} kg, and the keeper at {{r3.name}} is {{r3.keeper}}.
