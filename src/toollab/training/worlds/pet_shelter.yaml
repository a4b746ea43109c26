tables:
  animals:
    - [name, species, breed, age_years, weight_kg, intake_weight_kg, good_with_kids, fosterer, fee, diary, fear]
    - [Mabel, dog, lurcher, 6, 22, 17, true, Siobhán Kelly, 140, Mabel walks nicely on the lead. She hides from the vacuum cleaner. She sleeps all afternoon., the vacuum cleaner]
    - [Pixel, cat, tabby, 2, 4, 3, false, Emre Yıldız, 85, Pixel has found the windowsill. The doorbell sends him under the bed. He eats well., the doorbell]
    - [Bruno, dog, mastiff cross, 9, 41, 34, false, Thandiwe Dube, 110, Bruno is a gentle old soul. He trembles at bicycles. He loves being brushed., bicycles]
    - [Clover, rabbit, lop, 3, 2, 1, true, Emre Yıldız, 35, Clover uses her tray. She panics on slippery floors. She adores cardboard boxes., slippery floors]
    - [Miso, cat, siamese, 11, 5, 4, true, Siobhán Kelly, 60, Miso talks all day. He is scared of the carrier. He likes a warm lap., the carrier]
  fosterers:
    - [name, town, phone, has_garden]
    - [Siobhán Kelly, Ashby, 555-0139, true]
    - [Emre Yıldız, Coldwater, 555-0184, false]
    - [Thandiwe Dube, Fernhill, 555-0156, true]
tools:
  animal_profile:
    doc: Everything on file about one animal. The adoption fee is in dollars.
    params: {name: str}
    returns: only(find(animals, name=name), 'name', 'species', 'breed', 'age_years', 'weight_kg', 'intake_weight_kg', 'good_with_kids', 'fosterer', 'fee')
  adoptable:
    doc: Names of the animals waiting for a home.
    params:
      species?: dog/cat/rabbit/ferret
      good_with_kids?: bool
    returns: where(animals, species=species, good_with_kids=good_with_kids)|map(attribute='name')|list
  fosterer:
    params: {name: str}
    returns: find(fosterers, name=name)
  foster_diary:
    doc: The latest diary entry about an animal.
    params: {animal: str}
    returns: |
      {'by': find(animals, name=animal).fosterer, 'entry': find(animals, name=animal).diary}
  log_weight:
    doc: Record a new weight.
    changes: true
    params: {animal: str, kg: float}
    returns: only(update(find(animals, name=animal), weight_kg=kg), 'name', 'weight_kg')
  apply_to_adopt:
    changes: true
    params:
      animal: str
      applicant: str | The applicant's full name
    returns: |
      {'application': 'A' ~ rand(200, 899), 'animal': find(animals, name=animal).name}
scripts:
  - |
    kind: single
    let s: choice('dog', 'cat')
    user: any {{s}}s that are ok with children || We have twins aged 7. Which {{s}}s would suit a family with kids?
    think: I need the child-friendly animals, and I have the species {{s}}.
    call: adoptable(species=s, good_with_kids=true)
    think: I have the list, so I can answer.
    say: {{listed(r1)}} is the only {{s}} listed as good with children.
  - |
    kind: chain
    let s: choice('dog', 'cat')
    user: who's your youngest {{s}} || Of the {{s}}s up for adoption, which is the youngest?
    think: I need the youngest {{s}}, but I have no animal name, so I must search.
    call: adoptable(species=s)
    think: I have the animals {{r1[0]}} and {{r1[1]}} but still need their ages.
    call: animal_profile(name=r1[0])
    call: animal_profile(name=r1[1])
    think: {{r2.age_years}} is less than {{r3.age_years}}, so I can answer.
    say: {{r2.name}} is the youngest, at {{r2.age_years}} years old.
  - |
    kind: chain
    pick a: animals
    user: What town would I drive to if I wanted to meet {{a.name}} at the foster home? || which town is {{a.name}} being fostered in
    think: I need the fosterer's town, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: I have the fosterer {{r1.fosterer}} but still need their town.
    call: fosterer(name=r1.fosterer)
    think: I have the town, so I can answer.
    say: {{a.name}} is staying with {{r2.name}} in {{r2.town}}.
  - |
    kind: chain
    user: number for whoever's looking after the rabbit || I saw a rabbit on your poster. How do I phone its foster carer?
    think: I need the number of the rabbit's fosterer, but I have no animal name, so I must search.
    call: adoptable(species='rabbit')
    think: I have the animal {{r1[0]}} but still need its fosterer's number.
    call: animal_profile(name=r1[0])
    think: I have the fosterer {{r2.fosterer}} but still need their number.
    call: fosterer(name=r2.fosterer)
    think: I have the number, so I can answer.
    say: {{r2.name}} is fostered by {{r3.name}}, on {{r3.phone}}.
  - |
    kind: chain
    pick a: where(animals, good_with_kids=true)
    let n: choice('Joanna Reid', 'Mateus Lobo', 'Li Na Zhou')
    user: I'm {{n}}. If {{a.name}} is good with kids, put in my application. || apply for {{a.name}} in the name of {{n}}, but only if child friendly
    think: I need to know it is good with children before I can apply, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: {{a.name}} is good with children, so I must apply for {{n}}.
    call: apply_to_adopt(animal=a.name, applicant=n)
    think: That is done, so I can answer.
    say: {{a.name}} is good with children, so I filed application {{r2.application}} for {{n}}.
  - |
    kind: stateful
    pick a: where(animals, good_with_kids=false)
    let n: choice('Joanna Reid', 'Mateus Lobo', 'Li Na Zhou')
    offer: apply_to_adopt
    user: I'm {{n}}. If {{a.name}} is good with kids, put in my application. || apply for {{a.name}} in the name of {{n}}, but only if child friendly
    think: I need to know it is good with children before I can apply, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: {{a.name}} is not good with children, so I can answer.
    say: {{a.name}} isn't good with children, so I didn't file an application.
  - |
    kind: stateful
    pick a: animals
    let k: a.weight_kg + choice(0.2, 0.5, 0.7)
    user: {{a.name}} weighed in at {{k}} kg, log it || Took 3 tries to get {{a.name}} on the scales. Please record {{k}} kilos.
    think: I need to record the weight, and I have the animal {{a.name}} and the weight {{k}}.
    call: log_weight(animal=a.name, kg=k)
    think: That is done, so I can answer.
    say: I recorded {{r1.weight_kg}} kg for {{a.name}}.
  - |
    kind: parallel
    pick a, b, c: animals
    user: breeds of {{a.name}}, {{b.name}} and {{c.name}} || I'm writing kennel cards. What breed is each of {{a.name}}, {{b.name}} and {{c.name}}?
    think: I need the breeds, and I have the three animals.
    call: animal_profile(name=a.name)
    call: animal_profile(name=b.name)
    call: animal_profile(name=c.name)
    think: I have all three, so I can answer.
    say: {{a.name}} is a {{r1.breed}}, {{b.name}} a {{r2.breed}} and {{c.name}} a {{r3.breed}}.
  - |
    kind: parallel
    pick a, b: fosterers
    user: do {{a.name}} and {{b.name}} have gardens || Check whether fosterers {{a.name}} and {{b.name}} each have a garden.
    think: I need to know who has a garden, and I have the fosterers {{a.name}} and {{b.name}}.
    call: fosterer(name=a.name)
    call: fosterer(name=b.name)
    think: I have both, so I can answer.
    say: {{a.name}} has {{'a' if r1.has_garden else 'no'}} garden, and {{b.name}} has {{'a' if r2.has_garden else 'no'}} garden.
  - |
    kind: math
    pick a: animals
    user: how much weight has {{a.name}} put on since arriving || {{a.name}} looks so much better! How many kilos gained since intake?
    think: I need the current and intake weights to work out the gain, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: The weights are {{r1.weight_kg}} kg now and {{r1.intake_weight_kg}} kg at intake, so I must subtract.
    calc: {{r1.weight_kg}} - {{r1.intake_weight_kg}}
    think: That is the gain, so I can answer.
    say: {{a.name}} has gained {{r2}} kg since intake.
  - |
    kind: math
    pick a, b: animals
    let p: choice(260, 300, 400)
    offer: apply_to_adopt
    user: If I paid the fees for {{a.name}} and {{b.name}} with ${{p}}, what change would I get? || change from {{p}} dollars after the adoption fees for {{a.name}} and {{b.name}}
    think: I need both fees to work out the change, and I have the animals {{a.name}} and {{b.name}}.
    call: animal_profile(name=a.name)
    call: animal_profile(name=b.name)
    think: The fees are {{r1.fee}} and {{r2.fee}}, so I must take both from the {{p}} paid.
    calc: {{p}} - ({{r1.fee}} + {{r2.fee}})
    think: That is the change, so I can answer.
    say: You would get ${{r3}} back.
  - |
    kind: text
    pick a: animals
    offer: apply_to_adopt
    user: is {{a.name}} scared of anything? check the diary || What frightens {{a.name}}, going by the foster diary?
    think: I need the fear noted in the diary, and I have the animal {{a.name}}.
    call: foster_diary(animal=a.name)
    think: I have the entry, so I can answer.
    say: {{r1.by}} writes that {{a.name}} is frightened of {{a.fear}}.
  - |
    kind: not_found
    user: got any ferrets || My flatmate and I would love a ferret. Are there any to adopt?
    think: I need the animals up for adoption, and I have the species ferret.
    call: adoptable(species='ferret')
    think: No ferret was found, so I must say so.
    say: There are no ferrets up for adoption at the moment.
  - |
    kind: ask
    pick a: animals
    let n: choice('Declan Shaw', 'Amélie Roy', 'Chidi Obi')
    offer: apply_to_adopt
    user: I want to adopt {{a.name}}! || sign me up to adopt {{a.name}}
    think: I need to apply to adopt, and I have the animal {{a.name}} but no applicant name, so I must ask.
    say: What full name should I put on the application?
    user: {{n}} || It's {{n}}.
    think: I need to apply to adopt, and I have the animal {{a.name}} and the applicant {{n}}.
    call: apply_to_adopt(animal=a.name, applicant=n)
    think: That is done, so I can answer.
    say: Your application to adopt {{a.name}} is filed as {{r1.application}}.
  - |
    kind: math
    pick a: animals
    let g: choice(15,20,25)
    offer: log_weight
    user: vet says {{g}} g of food daily per kilo of animal. how many kg does {{a.name}} need for a fortnight
    think: I need the weight to work out a fortnight's food, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: The weight is {{r1.weight_kg}} kg and a fortnight is 14 days, so I must multiply by {{g}} g and by 14.
    calc: {{r1.weight_kg}} * {{g}} * 14
    think: That is the grams, but I still need kilos, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the food, so I can answer.
    say: {{a.name}} needs {{r3}} kg.
  - |
    kind: math
    pick a: animals
    offer: apply_to_adopt
    user: My sister and I would go halves on {{a.name}}'s fee and a $48 bed. What's my bit?
    think: I need the fee to work out each share, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: The fee is {{r1.fee}}, so I must add the 48 for the bed and divide by the 2 people.
    calc: ({{r1.fee}} + 48) / 2
    think: That is each share, so I can answer.
    say: Your share is ${{r2}}.
  - |
    kind: math
    pick a, b: animals[1:2] + animals[3:]
    offer: log_weight
    user: carrier's rated 12 kg. spare with {{a.name}}, {{b.name}} and a 500 g blanket in?
    think: I need both weights to work out the spare load, and I have the animals {{a.name}} and {{b.name}}.
    call: animal_profile(name=a.name)
    call: animal_profile(name=b.name)
    think: The weights are {{r1.weight_kg}} and {{r2.weight_kg}} kg and 500 g is 0.5 kg, so I must take all three from 12.
    calc: 12 - {{r1.weight_kg}} - {{r2.weight_kg}} - 0.5
    think: That is the spare load, so I can answer.
    say: You have {{r3}} kg to spare.
  - |
    kind: stateful
    pick a: animals
    let k: a.weight_kg + 0.5
    offer: foster_diary
    user: {{a.name}}'s up to {{k}} kg, note it! what was the weight on arrival again
    think: I need to record the weight and then see the intake weight, and I have the animal {{a.name}} and the weight {{k}}.
    call: log_weight(animal=a.name, kg=k)
    think: That is done, but I still need the intake weight.
    call: animal_profile(name=a.name)
    think: I have the intake weight, so I can answer.
    say: I recorded {{k}} kg for {{a.name}}, who arrived at {{r2.intake_weight_kg}} kg.
  - |
    kind: stateful
    pick n: ['Priya Nair','Tom Achebe']
    offer: animal_profile
    user: {{n}} here, we'll have the dog that's fine with kids. Put us down.
    think: I need to apply to adopt, but I have no animal name, so I must search.
    call: adoptable(species='dog', good_with_kids=true)
    think: The dog is {{r1[0]}}, so I must apply for {{n}}.
    call: apply_to_adopt(animal=r1[0], applicant=n)
    think: That is done, so I can answer.
    say: Your application for {{r1[0]}} is filed as {{r2.application}}.
  - |
    kind: mend
    offer: adoptable, fosterer
    user: how old is bunny
    think: I need the age, and I have the animal bunny.
    wrong: animal_profile(name='bunny')
    think: bunny was not found that way, so I must search.
    call: adoptable(species='rabbit')
    think: I have the animal {{r2[0]}} but still need its age.
    call: animal_profile(name=r2[0])
    think: I have the age, so I can answer.
    say: The rabbit, {{r3.name}}, is {{r3.age_years}} years old.
  - |
    kind: chain
    pick a: animals
    offer: animal_profile
    user: What spooks {{a.name}} according to the diary, and how do I ring whoever wrote it?
    think: I need the fear and the writer's number, and I have the animal {{a.name}}.
    call: foster_diary(animal=a.name)
    think: I have the fear and the fosterer {{r1.by}} but still need their number.
    call: fosterer(name=r1.by)
    think: I have the fear and the number, so I can answer.
    say: {{a.name}} is scared of {{a.fear}}, and {{r1.by}} is on {{r2.phone}}.
  - |
    kind: not_found
    pick a: animals
    pick x: ['Ziggy','Toffee']
    offer: apply_to_adopt
    user: kids can't choose between {{x}} and {{a.name}}. fees?
    think: I need both fees, and I have the animals {{x}} and {{a.name}}.
    call: animal_profile(name=x)
    call: animal_profile(name=a.name)
    think: {{x}} was not found, but I have {{a.name}}'s fee, so I can answer.
    say: {{a.name}}'s fee is ${{r2.fee}}, but I found no {{x}}.
