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
    think: I need to check it is good with children and if so apply, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: I have the child-friendly animal {{a.name}} but still need to apply.
    call: apply_to_adopt(animal=a.name, applicant=n)
    think: That is done, so I can answer.
    say: {{a.name}} is good with children, so I filed application {{r2.application}} for {{n}}.
  - |
    kind: stateful
    pick a: where(animals, good_with_kids=false)
    let n: choice('Joanna Reid', 'Mateus Lobo', 'Li Na Zhou')
    offer: apply_to_adopt
    user: I'm {{n}}. If {{a.name}} is good with kids, put in my application. || apply for {{a.name}} in the name of {{n}}, but only if child friendly
    think: I need to check it is good with children and if so apply, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: I have a no, so I can answer.
    say: {{a.name}} isn't good with children, so I didn't file an application.
  - |
    kind: stateful
    pick a: animals
    let k: a.weight_kg + choice(0.2, 0.5, 0.7)
    user: {{a.name}} weighed in at {{k}} kg, log it || Took 3 tries to get {{a.name}} on the scales. Please record {{k}} kilos.
    think: I need to record the weight, and I have the animal {{a.name}} and the weight.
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
    think: I need the weight gained, and I have the animal {{a.name}}.
    call: animal_profile(name=a.name)
    think: I have both weights but still need the gain.
    calc: {{r1.weight_kg}} - {{r1.intake_weight_kg}}
    think: I have the gain, so I can answer.
    say: {{a.name}} has gained {{r2}} kg since intake.
  - |
    kind: math
    pick a, b: animals
    let p: choice(260, 300, 400)
    offer: apply_to_adopt
    user: If I paid the fees for {{a.name}} and {{b.name}} with ${{p}}, what change would I get? || change from {{p}} dollars after the adoption fees for {{a.name}} and {{b.name}}
    think: I need the change after both fees, and I have the animals {{a.name}} and {{b.name}}.
    call: animal_profile(name=a.name)
    call: animal_profile(name=b.name)
    think: I have the fees but still need the change.
    calc: {{p}} - ({{r1.fee}} + {{r2.fee}})
    think: I have the change, so I can answer.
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
