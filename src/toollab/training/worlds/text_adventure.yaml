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
    think: I need the room's item before I can take it, and I have the room {{r.name}}.
    call: look(room=r.name)
    think: The item is the {{r1.item}}, so I must take that.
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
    think: I need its health to work out the number of hits, and I have the monster {{m.name}}.
    call: monster_hp(monster=m.name)
    think: The health is {{r1}}, so I must divide by the {{d}} damage a hit.
    calc: {{r1}} / {{d}}
    think: That is the number of hits, so I can answer.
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
  - |
    kind: math
    pick m: monsters
    user: uh oh, five {{m.name}}s. total hp?
    think: I need one's health to work out the total, and I have the monster {{m.name}}.
    call: monster_hp(monster=m.name)
    think: The health is {{r1}}, so I must multiply by the 5 monsters.
    calc: {{r1}} * 5
    think: That is the total, so I can answer.
    say: They have {{r2}} HP in all.
  - |
    kind: math
    pick m: monsters
    user: Poison drains 4 hp a minute. How many seconds until the {{m.name}} drops?
    think: I need its health to work out the seconds, and I have the monster {{m.name}}.
    call: monster_hp(monster=m.name)
    think: The health is {{r1}}, so I must divide by 4 a minute.
    calc: {{r1}} / 4
    think: That is the time in minutes, but I still need seconds, so I must multiply by 60.
    calc: {{r2}} * 60
    think: That is the time in seconds, so I can answer.
    say: The {{m.name}} drops after {{r3|int}} seconds.
  - |
    kind: math
    pick r: rooms
    user: if i land three 7-damage arrows on the thing in the {{r.name}} whats it got left
    think: I need the monster's health to work out what is left, and I have the room {{r.name}}.
    call: look(room=r.name)
    think: I have the monster {{r1.monster}} but still need its health.
    call: monster_hp(monster=r1.monster)
    think: The health is {{r2}}, so I must take off 3 arrows times 7 damage.
    calc: {{r2}} - 3 * 7
    think: That is what is left, so I can answer.
    say: The {{r1.monster}} would have {{r3}} HP left.
  - |
    kind: stateful
    pick a, b: rooms
    user: ooh the {{a.item}}, mine. now what's waiting for me in the {{b.name}}
    think: I need to take the item and then look in a room, and I have the item {{a.item}} and the room {{b.name}}.
    call: take(item=a.item)
    think: That is done, but I still need what is in the {{b.name}}.
    call: look(room=b.name)
    think: I have what is there, so I can answer.
    say: You took the {{a.item}}, and the {{b.name}} holds a {{r2.monster}} and the {{r2.item}}.
  - |
    kind: stateful
    pick r: rooms
    user: Take the {{r.item}} unless I've already got one.
    think: I need the bag's contents before I can take the item, and I have the item {{r.item}}.
    call: inventory()
    think: The bag holds no {{r.item}}, so I must take it.
    call: take(item=r.item)
    think: That is done, so I can answer.
    say: You had no {{r.item}}, so you took it.
  - |
    kind: chain
    pick r: rooms
    user: vault password is somewhere in the {{r.name}}, what is it
    think: I need the vault password, and I have the room {{r.name}}.
    call: look(room=r.name)
    think: That does not give the password, so I must read the writing there.
    call: read_wall(room=r.name)
    think: I have the password, so I can answer.
    say: The vault password is "{{r.password}}".
  - |
    kind: chain
    pick r: rooms
    offer: take
    user: {{r.name}}: what's the loot and how tough is its guard?
    think: I need the item and the monster's health, and I have the room {{r.name}}.
    call: look(room=r.name)
    think: I have the monster {{r1.monster}} but still need its health.
    call: monster_hp(monster=r1.monster)
    think: I have the item and the health, so I can answer.
    say: The loot is the {{r1.item}}, guarded by a {{r1.monster}} with {{r2}} HP.
  - |
    kind: no_tool
    offer: take, look
    user: gotta take a break, the crypt can wait. gg
    think: No tool is needed.
    say: Good game, and enjoy your break!
