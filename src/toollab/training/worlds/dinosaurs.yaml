tables:
  dinos:
    - [name, length_m, weight_kg, diet, period]
    - [Stegosaurus, 9, 4800, plants, Jurassic]
    - [Allosaurus, 8.5, 1900, meat, Jurassic]
    - [Triceratops, 8, 7600, plants, Cretaceous]
    - [Velociraptor, 2, 15, meat, Cretaceous]
    - [Plateosaurus, 7, 2200, plants, Triassic]
    - [Coelophysis, 3, 22, meat, Triassic]
tools:
  dino:
    doc: Dinosaur info.
    params: {name: str}
    returns: |
      only(find(dinos, name=name), 'length_m', 'weight_kg', 'diet', 'period') if where(dinos, name=name) else 'Never heard of ' ~ name
  list_dinos:
    params:
      period?: Triassic/Jurassic/Cretaceous
      diet?: meat/plants
    returns: where(dinos, period=period, diet=diet)|map(attribute='name')|list
  daily_food:
    doc: Kg of food per day for an animal of this weight.
    params: {weight_kg: float}
    returns: round(weight_kg ** 0.7 * 0.31, 1)
scripts:
  - |
    kind: chain
    pick d: dinos
    user: How much would a {{d.name}} eat in a day? || daily food for a pet {{d.name}} lol
    think: I need the daily food, and I have the dinosaur {{d.name}}.
    call: dino(name=d.name)
    think: I have the weight but still need the daily food.
    call: daily_food(weight_kg=r1.weight_kg)
    think: I have the daily food, so I can answer.
    say: {{d.name}} would eat {{r2}} kg a day.
  - |
    kind: chain
    pick p: ['Triassic', 'Jurassic', 'Cretaceous']
    user: Which is the heaviest {{p}} dinosaur on the list? || heaviest {{p}} dino you have
    think: I need the heaviest {{p}} dinosaur, but I have no dinosaur names, so I must search.
    call: list_dinos(period=p)
    think: I have the dinosaurs {{r1[0]}} and {{r1[1]}} but still need their weights.
    call: dino(name=r1[0])
    call: dino(name=r1[1])
    think: {{r2.weight_kg}} is more than {{r3.weight_kg}}, so I can answer.
    say: {{r1[0]}} is the heaviest, at {{r2.weight_kg}} kg.
  - |
    kind: parallel
    pick a, b: dinos
    user: How long were {{a.name}} and {{b.name}}? || lengths of {{a.name}} + {{b.name}}, each
    think: I need both lengths, and I have the dinosaurs {{a.name}} and {{b.name}}.
    call: dino(name=a.name)
    call: dino(name=b.name)
    think: I have both lengths, so I can answer.
    say: {{a.name}} was {{r1.length_m}} m long and {{b.name}} was {{r2.length_m}} m long.
  - |
    kind: math
    pick d: where(dinos, diet='plants')
    let w: rand(21, 44)
    user: I'm 8 and weigh {{w}} kg. How many of me make one {{d.name}}? Nearest whole number. || roughly how many {{w}}kg kids weigh the same as a {{d.name}}
    think: I need the weight to work out how many children match it, and I have the dinosaur {{d.name}}.
    call: dino(name=d.name)
    think: The weight is {{r1.weight_kg}} kg and a child is {{w}} kg, so I must divide.
    calc: {{r1.weight_kg}} / {{w}}
    think: That is the number of children, so I can answer.
    say: One {{d.name}} weighed about {{'%.0f'|format(r2)}} times as much.
  - |
    kind: single
    pick k: [['carnivores', 'meat'], ['herbivores', 'plants'], ['predators', 'meat'], ['vegetarians', 'plants']]
    user: list the {{k[0]}} || Which of your dinosaurs were {{k[0]}}?
    think: I need the list of {{k[0]}}, and I have the diet.
    call: list_dinos(diet=k[1])
    think: I have the list, so I can answer.
    say: The {{k[0]}} are {{listed(r1)}}.
  - |
    kind: single
    user: Which dinosaurs do you know? || show all dinos
    think: I need the list of all dinosaurs.
    call: list_dinos()
    think: I have the list, so I can answer.
    say: I have {{listed(r1)}}.
  - |
    kind: not_found
    pick x: ['Diplodocus', 'Iguanodon', 'Spinosaurus']
    user: How much food did a {{x}} need? || {{x}} kg of food per day
    think: I need the daily food, and I have the dinosaur {{x}}.
    call: dino(name=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find {{x}}, so I can't work out its food.
  - |
    kind: follow_up
    pick a, b: dinos
    user: what did {{a.name}} eat || Check the diet of {{a.name}}.
    think: I need the diet, and I have the dinosaur {{a.name}}.
    call: dino(name=a.name)
    think: I have the diet, so I can answer.
    say: {{a.name}} ate {{r1.diet}}.
    user: and {{b.name}}? || Same for {{b.name}}.
    think: I need the diet, and I have the dinosaur {{b.name}}.
    call: dino(name=b.name)
    think: I have the diet, so I can answer.
    say: {{b.name}} ate {{r2.diet}}.
    user: when did the first one live || Which period is the first of those from?
    think: I have the period, so I can answer.
    say: {{a.name}} lived in the {{r1.period}}.
  - |
    kind: no_tool
    offer: dino
    user: What's someone who studies fossils called? || job name for a dinosaur scientist
    think: I need the word for a fossil scientist, which takes no tool.
    say: They're called a palaeontologist.
  - |
    kind: no_fit
    offer: dino, list_dinos
    user: Play me a Triceratops roar. || play a sound clip of a raptor
    think: I need to play a sound, but no tool fits.
    say: I can't play sounds.
  - |
    kind: math
    pick d: where(dinos, diet='plants')
    offer: daily_food
    user: bridge takes 12 tonnes. how many kg to spare with one {{d.name}} on it
    think: I need the weight to work out the spare load, and I have the dinosaur {{d.name}}.
    call: dino(name=d.name)
    think: The weight is {{r1.weight_kg}} kg and 12 tonnes are 12000 kg, so I must subtract.
    calc: 12000 - {{r1.weight_kg}}
    think: That is the spare load, so I can answer.
    say: There would be {{r2}} kg to spare.
  - |
    kind: math
    pick d: dinos
    let n: rand(2,4)
    offer: list_dinos
    user: I'm away {{n}} weeks. How much food do I leave out for my {{d.name}}?
    think: I need the daily food to work out the total, and I have the dinosaur {{d.name}}.
    call: dino(name=d.name)
    think: I have the weight but still need the daily food.
    call: daily_food(weight_kg=r1.weight_kg)
    think: The food is {{r2}} kg a day and {{n}} weeks are {{n*7}} days, so I must multiply.
    calc: {{r2}} * {{n*7}}
    think: That is the total, so I can answer.
    say: Leave {{r3|round(1)}} kg.
  - |
    kind: math
    pick a, b: dinos
    offer: daily_food
    user: a {{a.name}} and two {{b.name}}s lie nose to tail in our 30 m hall. floor left over?
    think: I need both lengths to work out the room left, and I have the dinosaurs {{a.name}} and {{b.name}}.
    call: dino(name=a.name)
    call: dino(name=b.name)
    think: The lengths are {{r1.length_m}} m and {{r2.length_m}} m, so I must add the first to twice the second.
    calc: {{r1.length_m}} + 2 * {{r2.length_m}}
    think: That is their length, but I still need the room left, so I must take it from 30.
    calc: 30 - {{r3}}
    think: That is the room left, so I can answer.
    say: {{r4}} m would be left.
  - |
    kind: chain
    pick d: dinos[:4]
    offer: daily_food
    user: when did {{d.name}} live and which other one was around then?
    think: I need its period and the other dinosaur of that period, and I have the dinosaur {{d.name}}.
    call: dino(name=d.name)
    think: I have the period {{r1.period}} but still need its dinosaurs.
    call: list_dinos(period=r1.period)
    think: I have the period and the other dinosaur, so I can answer.
    say: {{d.name}} lived in the {{r1.period}}, as did {{listed(r2|reject('eq', d.name)|list)}}.
  - |
    kind: chain
    pick p: ['Triassic','Jurassic','Cretaceous']
    offer: dino, daily_food
    user: how long was that {{p}} meat eater
    think: I need the length, but I have no dinosaur name, so I must search.
    call: list_dinos(period=p, diet='meat')
    think: I have the dinosaur {{r1[0]}} but still need its length.
    call: dino(name=r1[0])
    think: I have the length, so I can answer.
    say: {{r1[0]}} was {{r2.length_m}} m long.
  - |
    kind: not_found
    pick d: dinos
    pick x: ['Baryonyx','Ankylosaurus']
    offer: list_dinos
    user: weights for {{d.name}} and {{x}}, its for a poster
    think: I need both weights, and I have the dinosaurs {{d.name}} and {{x}}.
    call: dino(name=d.name)
    call: dino(name=x)
    think: {{x}} was not found, but I have {{d.name}}'s weight, so I can answer.
    say: {{d.name}} weighed {{r1.weight_kg}} kg, but I found no {{x}}.
