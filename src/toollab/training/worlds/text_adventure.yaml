tables:
  rooms:
    - [name, item, monster, note, password]
    - [cellar, rusty key, slime, "Gorm was here. The third stair is rotten. The vault password is turnip.", turnip]
    - [tower, silver horn, harpy, "To whoever follows: the wind is fierce up here. The vault password is ember. Good luck.", ember]
    - [crypt, bone flute, wraith, "I hid for two nights in this place. A monk told me the vault password is willow.", willow]
    - [armoury, oak shield, goblin, "All the swords are blunt. The quartermaster changed the vault password to pebble.", pebble]
  monsters:
    - [name, hp]
    - [slime, 84]
    - [harpy, 36]
    - [wraith, 60]
    - [goblin, 48]
  bag:
    - [item]
    - [torch]
    - [rope]
tools:
  look:
    doc: Look into a room.
    params: {room: str}
    returns: only(find(rooms, name=room), 'item', 'monster')
  monster_hp:
    params: {monster: str}
    returns: find(monsters, name=monster).hp
  take:
    doc: Put an item in your bag.
    changes: true
    params: {item: str}
    returns: find(rooms, item=item) and add(bag, item=item) and 'Taken.'
  inventory:
    params: {}
    returns: bag|map(attribute='item')|list
  read_wall:
    doc: Read what other players wrote in a room.
    params: {room: str}
    returns: find(rooms, name=room).note
scripts:
  - |
    kind: chain
    pick r: rooms
    user: How much health has the thing guarding the {{r.name}}? || hp of the monster in the {{r.name}}
    think: I need the monster's health, and I have the room {{r.name}}.
    call: look(room=r.name)
    think: I have the monster {{r1.monster}} but still need its health.
    call: monster_hp(monster=r1.monster)
    think: I have its health, so I can answer.
    say: The {{r1.monster}} in the {{r.name}} has {{r2}} HP.
  - |
    kind: chain
    pick r: rooms
    user: Grab whatever is lying in the {{r.name}}. || loot the {{r.name}}
    think: I need to take the room's item, and I have the room {{r.name}}.
    call: look(room=r.name)
    think: I have the item {{r1.item}} but still need to take it.
    call: take(item=r1.item)
    think: That is done, so I can answer.
    say: You took the {{r1.item}} from the {{r.name}}.
  - |
    kind: stateful
    pick r: rooms
    user: take the {{r.item}} then show my bag || Pick up the {{r.item}} and tell me what I'm carrying after.
    think: I need to take the item and then list the bag, and I have the item {{r.item}}.
    call: take(item=r.item)
    think: That is done, but I still need the bag's contents.
    call: inventory()
    think: I have the contents, so I can answer.
    say: You took the {{r.item}} and now carry the {{listed(r2)}}.
  - |
    kind: parallel
    pick a, b: rooms
    offer: take
    user: What loot is in the {{a.name}} and the {{b.name}}? Don't touch it. || peek at the items in {{a.name}} and {{b.name}}
    think: I need the items in both, and I have the rooms {{a.name}} and {{b.name}}.
    call: look(room=a.name)
    call: look(room=b.name)
    think: I have both items, so I can answer.
    say: The {{a.name}} has the {{r1.item}} and the {{b.name}} has the {{r2.item}}.
  - |
    kind: math
    pick m: monsters
    pick d: [3, 4, 6, 12]
    user: My sword does {{d}} a hit. How many hits to beat the {{m.name}}? || swings to kill {{m.name}} at {{d}} dmg each
    think: I need the number of hits, and I have the monster {{m.name}}.
    call: monster_hp(monster=m.name)
    think: I have its health but still need the number of hits.
    calc: {{r1}} / {{d}}
    think: I have the number of hits, so I can answer.
    say: It takes {{r2|int}} hits to beat the {{m.name}}.
  - |
    kind: text
    pick r: rooms
    offer: take
    user: Does the writing in the {{r.name}} give the vault password? || read the {{r.name}} wall, i need the vault password
    think: I need the password from the wall's writing, and I have the room {{r.name}}.
    call: read_wall(room=r.name)
    think: I have the writing, so I can answer.
    say: The writing says the vault password is "{{r.password}}".
  - |
    kind: single
    user: what am i carrying || Have I got anything in my bag?
    think: I need the bag's contents.
    call: inventory()
    think: I have the contents, so I can answer.
    say: You are carrying the {{listed(r1)}}.
  - |
    kind: not_found
    pick x: ['kitchen', 'throne room', 'stables']
    user: look in the {{x}} || What's inside the {{x}}?
    think: I need to look inside, and I have the room {{x}}.
    call: look(room=x)
    think: The {{x}} was not found, so I must say so.
    say: I couldn't find a room called the {{x}}.
  - |
    kind: no_fit
    offer: take, inventory
    user: drop the rope || Throw my torch away.
    think: I need to drop the item, but no tool fits.
    say: I can't drop items from your bag.
  - |
    kind: rule
    pick r: rooms
    system: You are a pirate narrator. Start every reply with "Arr!"
    user: What lurks in the {{r.name}}? || any monster in the {{r.name}}
    think: I need the monster, and I have the room {{r.name}}.
    call: look(room=r.name)
    think: I have the monster, so I can answer.
    say: Arr! A {{r1.monster}} lurks in the {{r.name}}, matey.
