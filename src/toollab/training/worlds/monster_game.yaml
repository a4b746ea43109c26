tables:
  dex:
    - [name, element, stats, evolves_to, habitat]
    - [Cindermole, fire, {hp: 46, attack: 61, defence: 38, speed: 52}, Magmarrow, Ashen Gully]
    - [Magmarrow, fire, {hp: 88, attack: 104, defence: 73, speed: 67}, null, Glass Crater]
    - [Drizzlet, water, {hp: 54, attack: 35, defence: 49, speed: 71}, Torrentail, Reed Marsh]
    - [Torrentail, water, {hp: 95, attack: 78, defence: 86, speed: 99}, null, Reed Marsh]
    - [Thornkit, plant, {hp: 63, attack: 47, defence: 58, speed: 29}, null, Ashen Gully]
  party:
    - [nickname, species, level, xp, next_level_xp]
    - [Biscuit, Cindermole, 14, 1820, 2250]
    - [Señor Splash, Drizzlet, 9, 640, 810]
    - [Pickles, Thornkit, 21, 4975, 5600]
  areas:
    - [area, min_level, warden, signpost, warning]
    - [Ashen Gully, 8, Warden Oyelaran, The rope bridge is out. Go round by the caves. Left by a fellow trainer., the rope bridge is out and you should go round by the caves]
    - [Glass Crater, 30, Warden Ylva, Bring burn salve. The healer here has gone. I lost two battles learning that., the healer has gone and you should bring burn salve]
    - [Reed Marsh, 12, Warden Joaquín, Stay on the boards. The mud halves your speed. Good fishing at the far end., the mud halves your speed so you should stay on the boards]
tools:
  dex:
    doc: Species entry with base stats.
    params: {species: str}
    returns: find(dex, name=species)
  my_monster:
    doc: One of the player's own monsters, by nickname.
    params: {nickname: str}
    returns: find(party, nickname=nickname)
  by_element:
    doc: Species names of an element.
    params: {element: fire/water/plant/ghost}
    returns: where(dex, element=element)|map(attribute='name')|list
  area:
    doc: Entry level and warden of a map area.
    params: {name: str}
    returns: only(find(areas, area=name), 'area', 'min_level', 'warden')
  read_signpost:
    doc: The note another player left in an area.
    params: {area: str}
    returns: find(areas, area=area).signpost
  feed_candy:
    doc: Each candy raises a party monster one level.
    changes: true
    params: {nickname: str, candies: int = 1}
    returns: only(update(find(party, nickname=nickname), level=find(party, nickname=nickname).level + candies), 'nickname', 'level')
  rename:
    changes: true
    params: {old_nickname: str, new_nickname: str}
    returns: only(update(find(party, nickname=old_nickname), nickname=new_nickname), 'nickname', 'species')
scripts:
  - |
    kind: chain
    pick m: [dex[0], dex[2]]
    pick k: ['attack', 'speed', 'defence']
    user: base {{k}} of whatever {{m.name}} evolves into || Once {{m.name}} evolves, what's its base {{k}}?
    think: I need the evolution's {{k}}, and I have the species {{m.name}}.
    call: dex(species=m.name)
    think: I have the species {{r1.evolves_to}} but still need its {{k}}.
    call: dex(species=r1.evolves_to)
    think: I have the {{k}}, so I can answer.
    say: {{m.name}} evolves into {{r2.name}}, which has {{r2.stats[k]}} base {{k}}.
  - |
    kind: single
    pick m: dex
    pick k: ['attack', 'speed', 'defence', 'hp']
    user: {{m.name}} base {{k}}? || My cousin swears the {{m.name}} species has 150 {{k}}. What is it really?
    think: I need the base {{k}}, and I have the species {{m.name}}.
    call: dex(species=m.name)
    think: I have the {{k}}, so I can answer.
    say: {{m.name}} has {{r1.stats[k]}} base {{k}}.
  - |
    kind: parallel
    pick a, b, c: dex
    user: fastest of {{a.name}}, {{b.name}}, {{c.name}}? || Which species moves first: {{a.name}}, {{b.name}} or {{c.name}}?
    think: I need the fastest one, and I have the three species.
    call: dex(species=a.name)
    call: dex(species=b.name)
    call: dex(species=c.name)
    let w: [r1, r2, r3]|sort(attribute='stats.speed')
    think: {{w[2].stats.speed}} is more than {{w[1].stats.speed}} and {{w[0].stats.speed}}, so I can answer.
    say: {{w[2].name}} is the fastest, with a speed of {{w[2].stats.speed}}.
  - |
    kind: chain
    pick p: party
    user: Who's the warden of the place where my {{p.nickname}}'s species lives? || i want another one like my {{p.nickname}}. which warden guards its habitat
    think: I need the warden of its habitat, and I have the nickname {{p.nickname}}.
    call: my_monster(nickname=p.nickname)
    think: I have the species {{r1.species}} but still need its habitat's warden.
    call: dex(species=r1.species)
    think: I have the area {{r2.habitat}} but still need its warden.
    call: area(name=r2.habitat)
    think: I have the warden, so I can answer.
    say: {{r1.species}} lives in {{r2.habitat}}, which is guarded by {{r3.warden}}.
  - |
    kind: chain
    let e: choice('fire', 'water')
    user: hp of every {{e}} type || List the {{e}} monsters with their hit points.
    think: I need every {{e}} monster's hit points, but I have no species name, so I must search.
    call: by_element(element=e)
    think: I have the species {{r1[0]}} and {{r1[1]}} but still need their hit points.
    call: dex(species=r1[0])
    call: dex(species=r1[1])
    think: I have both, so I can answer.
    say: {{r2.name}} has {{r2.stats.hp}} HP and {{r3.name}} has {{r3.stats.hp}} HP.
  - |
    kind: math
    pick m: dex
    user: base stat total for {{m.name}} || Add up all four of {{m.name}}'s base stats.
    think: I need the four base stats to work out their total, and I have the species {{m.name}}.
    call: dex(species=m.name)
    think: The stats are {{r1.stats.hp}}, {{r1.stats.attack}}, {{r1.stats.defence}} and {{r1.stats.speed}}, so I must add them.
    calc: {{r1.stats.hp}} + {{r1.stats.attack}} + {{r1.stats.defence}} + {{r1.stats.speed}}
    think: That is the total, so I can answer.
    say: {{m.name}}'s base stats total {{r2}}.
  - |
    kind: math
    pick p: party
    user: how much more xp till my {{p.nickname}} levels || Been grinding for 3 hours. How much XP does my {{p.nickname}} still need for the next level?
    think: I need its experience and the next level's to work out the gap, and I have the nickname {{p.nickname}}.
    call: my_monster(nickname=p.nickname)
    think: The next level takes {{r1.next_level_xp}} XP and it has {{r1.xp}} XP, so I must subtract.
    calc: {{r1.next_level_xp}} - {{r1.xp}}
    think: That is the gap, so I can answer.
    say: {{p.nickname}} needs {{r2}} more XP.
  - |
    kind: stateful
    pick p: party
    pick n: [[2, 'a couple of'], [3, 'three'], [6, 'half a dozen']]
    user: give {{p.nickname}} {{n[1]}} candies || Feed {{n[1]}} candies to {{p.nickname}}. What level does that make?
    think: I need to feed the monster, and I have the nickname {{p.nickname}} and the count {{n[0]}}.
    call: feed_candy(nickname=p.nickname, candies=n[0])
    think: That is done, so I can answer.
    say: {{p.nickname}} ate the candies and is now level {{r1.level}}.
  - |
    kind: stateful
    pick p: party
    let n: choice('Noodle', 'Kaiju', 'Lady Fang')
    user: Rename {{p.nickname}} to {{n}}, then show me its XP. || {{p.nickname}} is now called {{n}}, change it and then check its xp
    think: I need to rename it and then check its experience, and I have the nicknames {{p.nickname}} and {{n}}.
    call: rename(old_nickname=p.nickname, new_nickname=n)
    think: That is done, but I still need its experience.
    call: my_monster(nickname=r1.nickname)
    think: I have the experience, so I can answer.
    say: {{p.nickname}} is now called {{n}} and has {{r2.xp}} XP.
  - |
    kind: parallel
    pick p: party
    pick a: areas
    offer: feed_candy
    user: is my {{p.nickname}} high enough for {{a.area}} || Could I take my {{p.nickname}} into {{a.area}} at its current level?
    think: I need to compare the levels, and I have the nickname {{p.nickname}} and the area {{a.area}}.
    call: my_monster(nickname=p.nickname)
    call: area(name=a.area)
    think: {{r1.level}} is {{'more' if r1.level > r2.min_level else 'less'}} than {{r2.min_level}}, so I can answer.
    say: {{'Yes' if r1.level > r2.min_level else 'No'}}, {{p.nickname}} is level {{r1.level}} and {{a.area}} needs level {{r2.min_level}}.
  - |
    kind: text
    pick a: areas
    offer: rename
    user: any warnings on the sign at {{a.area}} || What does the {{a.area}} signpost advise?
    think: I need the signpost's advice, and I have the area {{a.area}}.
    call: read_signpost(area=a.area)
    think: I have the note, so I can answer.
    say: It warns that {{a.warning}}.
  - |
    kind: chain
    pick p: party
    user: Quel est l'élément de mon monstre {{p.nickname}} ? || mon {{p.nickname}}, il est de quel élément
    think: I need the monster's element, and I have the nickname {{p.nickname}}.
    call: my_monster(nickname=p.nickname)
    think: I have the species {{r1.species}} but still need its element.
    call: dex(species=r1.species)
    think: I have the element, so I can answer.
    say: {{p.nickname}} est un {{r1.species}}, d'élément {{ {'fire': 'feu', 'water': 'eau', 'plant': 'plante'}[r2.element] }}.
  - |
    kind: not_found
    pick m: dex
    let x: choice('Voltusk', 'Gloomoth', 'Frostoad')
    user: where do i catch {{m.name}} and {{x}} || Habitats of {{m.name}} and {{x}}, please.
    think: I need both habitats, and I have the species {{m.name}} and {{x}}.
    call: dex(species=m.name)
    call: dex(species=x)
    think: {{x}} was not found, so I must say so.
    say: {{m.name}} lives in {{r1.habitat}}. I couldn't find a species called {{x}}.
  - |
    kind: rule
    pick m: dex
    system: You feed a game overlay. Reply with JSON only, no prose.
    user: element and habitat of {{m.name}} || Give me the habitat and element for {{m.name}}.
    think: I need the element and habitat, and I have the species {{m.name}}.
    call: dex(species=m.name)
    think: I have both, so I can answer.
    say: {"element": "{{r1.element}}", "habitat": "{{r1.habitat}}"}
  - |
    kind: math
    pick p: party
    offer: feed_candy
    user: i get 5 xp a minute idling. hours till my {{p.nickname}} levels, 1 dp?
    think: I need its experience and the next level's to work out the hours, and I have the nickname {{p.nickname}}.
    call: my_monster(nickname=p.nickname)
    think: The next level takes {{r1.next_level_xp}} XP and it has {{r1.xp}} XP, so I must subtract.
    calc: {{r1.next_level_xp}} - {{r1.xp}}
    think: That is the gap, but I still need hours, so I must divide by 5 a minute and by 60.
    calc: {{r2}} / 5 / 60
    think: That is the hours, so I can answer.
    say: It will take {{'%.1f'|format(r3)}} hours.
  - |
    kind: math
    pick p: party
    offer: feed_candy
    user: Candy is 40 coins a level. What would it cost to get my {{p.nickname}} into Glass Crater?
    think: I need its level and the entry level to work out the cost, and I have the nickname {{p.nickname}} and the area Glass Crater.
    call: my_monster(nickname=p.nickname)
    call: area(name='Glass Crater')
    think: The entry level is {{r2.min_level}} and its level is {{r1.level}}, so I must subtract and multiply by 40 coins.
    calc: ({{r2.min_level}} - {{r1.level}}) * 40
    think: That is the cost, so I can answer.
    say: It would cost {{r3}} coins.
  - |
    kind: math
    pick m: [dex[1], dex[3]]
    offer: my_monster
    user: wild {{m.name}} at full health eats three hits of 17. hp left?
    think: I need the hit points to work out what is left, and I have the species {{m.name}}.
    call: dex(species=m.name)
    think: The hit points are {{r1.stats.hp}}, so I must take off 3 hits of 17.
    calc: {{r1.stats.hp}} - 3 * 17
    think: That is what is left, so I can answer.
    say: It has {{r2}} HP left.
  - |
    kind: stateful
    pick p: party[:2]
    offer: dex
    user: my {{p.nickname}} gets two candies if it's still below 15
    think: I need its level before I can feed it, and I have the nickname {{p.nickname}}.
    call: my_monster(nickname=p.nickname)
    think: The level is {{r1.level}}, under 15, so I must feed it 2 candies.
    call: feed_candy(nickname=p.nickname, candies=2)
    think: That is done, so I can answer.
    say: {{p.nickname}} was level {{r1.level}}, so I fed it and it is now level {{r2.level}}.
  - |
    kind: stateful
    pick p: party
    pick n: ['Gravy','Moth','Sir Nibs']
    offer: my_monster
    user: {{p.nickname}} goes by {{n}} from today. where does its kind live?
    think: I need to rename it and then find its habitat, and I have the nicknames {{p.nickname}} and {{n}}.
    call: rename(old_nickname=p.nickname, new_nickname=n)
    think: That is done, but I still need the habitat of the species {{r1.species}}.
    call: dex(species=r1.species)
    think: I have the habitat, so I can answer.
    say: It is now called {{n}}, and {{r1.species}} lives in {{r2.habitat}}.
  - |
    kind: mend
    pick p: party
    offer: my_monster
    user: {{p.nickname}} base defence?
    think: I need the base defence, and I have the species {{p.nickname}}.
    wrong: dex(species=p.nickname)
    think: {{p.nickname}} was not found that way, so it may be a nickname.
    call: my_monster(nickname=p.nickname)
    think: I have the species {{r2.species}} but still need its defence.
    call: dex(species=r2.species)
    think: I have the defence, so I can answer.
    say: {{p.nickname}} is a {{r2.species}}, with {{r3.stats.defence}} base defence.
  - |
    kind: chain
    pick m: dex
    offer: read_signpost
    user: Where do I catch a {{m.name}} and what level do I need to get in?
    think: I need the habitat and its entry level, and I have the species {{m.name}}.
    call: dex(species=m.name)
    think: I have the area {{r1.habitat}} but still need its entry level.
    call: area(name=r1.habitat)
    think: I have the habitat and the entry level, so I can answer.
    say: {{m.name}} lives in {{r1.habitat}}, which needs level {{r2.min_level}}.
  - |
    kind: ask
    pick p: party
    offer: rename, my_monster
    user: {{p.nickname}} is such a baby name after 3 badges, give it the other one i liked
    think: I need to rename it, and I have the nickname {{p.nickname}} but no new name, so I must ask.
    say: What should {{p.nickname}} be called?
