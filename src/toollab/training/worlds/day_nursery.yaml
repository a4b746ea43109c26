tables:
  children:
    - [name, tag, room, age_weeks, allergy, daily_fee]
    - [Mina, T-31, Acorn, 46, egg, 62.5]
    - [Theo, T-44, Rainbow, 88, sesame, 57.25]
    - [Zuri, T-57, Willow, 131, peanut, 51.8]
    - [Callum, T-69, Skylark, 174, dairy, 48.4]
  rooms:
    - [name, leader, floor, places, area_m2, diary]
    - [Acorn, Joy Adeyemi, ground, 6, 28.5, We played with bubbles. Everyone slept after lunch. Please bring spare bibs.]
    - [Rainbow, Marta Wolska, ground, 10, 36.4, We painted with sponges. The aprons did not help much. Tomorrow we visit the ducks.]
    - [Willow, Dev Patel, first, 14, 44.8, We planted cress. Two children found a snail. Wellies are needed on Friday.]
    - [Skylark, Erin Doyle, first, 18, 58.2, We built a cardboard castle. It fell down twice. More boxes would be welcome.]
  carers:
    - [name, extension, language, weekly_hours, hourly_pay]
    - [Joy Adeyemi, 204, Yoruba, 37.5, 15.4]
    - [Marta Wolska, 217, Polish, 30, 14.8]
    - [Dev Patel, 223, Gujarati, 32.5, 16.2]
    - [Erin Doyle, 238, Irish, 24, 13.9]
tools:
  find_child:
    doc: Fetch a child's record using their first name or their peg tag.
    params: {child: str}
    returns: find(children, tag=child) if child[:2]|upper == 'T-' else find(children, name=child)
  find_room:
    doc: Leader, floor, places and area of a room.
    params: {room: str}
    returns: only(find(rooms, name=room), 'name', 'leader', 'floor', 'places', 'area_m2')
  find_carer:
    doc: Fetch a carer.
    params: {name: str}
    returns: find(carers, name=name)
  list_children:
    doc: List children by room or by allergy.
    params:
      room?: str
      allergy?: str
    returns: only(where(children, room=room, allergy=allergy), 'name', 'tag')
  move_child:
    doc: Move a child to another room.
    changes: true
    params: {child: str, room: str}
    returns: update(find(children, name=child), room=find(rooms, name=room).name) and 'Moved.'
  raise_concern:
    doc: Pass a concern about a child to the manager.
    changes: true
    params: {child: str, details: str}
    returns: find(children, name=child) and 'Noted.'
  room_diary:
    doc: Today's diary entry for a room.
    params: {room: str}
    returns: find(rooms, name=room).diary
scripts:
  - |
    kind: stateful
    pick a, b: children
    offer: find_room
    user: move {{a.name}} to {{b.room}}. who's in there now? || {{a.name}} into {{b.room}}. Which children does it have then?
    think: I need to move the child and then list the room's children, and I have the child {{a.name}} and the room {{b.room}}.
    call: move_child(child=a.name, room=b.room)
    think: That is done, but I still need the room's children.
    call: list_children(room=b.room)
    think: I have the children, so I can answer.
    say: {{b.room}} now has {{listed(r2|map(attribute='name'))}}.
  - |
    kind: stateful
    pick a, b: children
    offer: find_room
    user: Put {{a.name}} in the same room as {{b.name}}. || move {{a.name}} to wherever {{b.name}} is
    think: I need {{b.name}}'s room before I can move {{a.name}}, and I have the child {{b.name}}.
    call: find_child(child=b.name)
    think: The room is {{r1.room}}, so I must move {{a.name}} there.
    call: move_child(child=a.name, room=r1.room)
    think: That is done, so I can answer.
    say: {{a.name}} is now in {{r1.room}} with {{b.name}}.
  - |
    kind: stateful
    pick a, b, c, d: children
    offer: find_room
    user: {{a.name}} to {{c.room}}, {{b.name}} to {{d.room}}. Then list who is in those two rooms. || Move {{a.name}} into {{c.room}} and {{b.name}} into {{d.room}}. Who's in each now?
    think: I need to move both children and then list both rooms, and I have {{a.name}} for {{c.room}} and {{b.name}} for {{d.room}}.
    call: move_child(child=a.name, room=c.room)
    call: move_child(child=b.name, room=d.room)
    think: That is done, but I still need the children in both rooms.
    call: list_children(room=c.room)
    call: list_children(room=d.room)
    think: I have both lists, so I can answer.
    say: {{c.room}} has {{listed(r3|map(attribute='name'))}}, and {{d.room}} has {{listed(r4|map(attribute='name'))}}.
  - |
    kind: stateful
    pick c: children
    offer: find_child, room_diary
    user: That's twice {{c.name}} has come home in somebody else's coat. I'd like the manager told. || {{c.name}} was sent home in the wrong coat AGAIN. Please raise it.
    think: I need to raise the concern, and I have the child {{c.name}} and the complaint.
    call: raise_concern(child=c.name, details='Sent home in the wrong coat again')
    think: That is done, so I can answer.
    say: I have told the manager about the mix-up with {{c.name}}'s coat.
  - |
    kind: stateful
    pick c: children
    offer: room_diary
    user: tell the manager {{c.name}} keeps coming home thirsty with a full bottle. which room is {{c.name}} in? || Flag that {{c.name}} comes home thirsty, bottle untouched. What room is that?
    think: I need to raise the concern and then see the room, and I have the child {{c.name}} and the complaint.
    call: raise_concern(child=c.name, details='Comes home thirsty with the water bottle still full')
    think: That is done, but I still need the room.
    call: find_child(child=c.name)
    think: I have the room, so I can answer.
    say: The manager has your concern, and {{c.name}} is in {{r2.room}}.
  - |
    kind: ask
    pick c: children
    offer: move_child, find_child
    user: Move {{c.name}} to a different room from the {{rand(11, 20)}}th. || {{c.name}} needs another room for {{rand(2, 6)}} weeks. Do the move.
    think: I need to move the child, and I have the child {{c.name}} but no new room, so I must ask.
    say: Which room should {{c.name}} move to?
  - |
    kind: ask
    pick r: rooms
    offer: move_child, list_children
    user: Move my {{rand(2, 3)}}-year-old to {{r.name}}. || Can you put my little one in {{r.name}}? She's nearly {{rand(2, 3)}}.
    think: I need to move the child, and I have the room {{r.name}} but no child's name, so I must ask.
    say: What is your child's name?
  - |
    kind: mend
    pick r: rooms
    offer: room_diary
    user: Who looks after {{r.name}}? || Who's in charge of {{r.name}}?
    think: I need the carer in charge, and I have the child {{r.name}}.
    wrong: find_child(child=r.name)
    think: {{r.name}} was not found that way, so it may be a room.
    call: find_room(room=r.name)
    think: I have the leader, so I can answer.
    say: {{r2.leader}} leads the {{r.name}} room.
  - |
    kind: mend
    pick c: children
    offer: list_children
    user: Which floor is {{c.tag}} on? || What floor do I go to for {{c.tag}}?
    think: I need the floor, and I have the room {{c.tag}}.
    wrong: find_room(room=c.tag)
    think: {{c.tag}} was not found that way, so it may be a child's tag.
    call: find_child(child=c.tag)
    think: I have the room {{r2.room}} but still need its floor.
    call: find_room(room=r2.room)
    think: I have the floor, so I can answer.
    say: {{c.tag}} is {{r2.name}}, in {{r3.name}} on the {{r3.floor}} floor.
  - |
    kind: mend
    pick c: children
    offer: find_room
    user: Peg tag for "{{c.allergy}} allergy", please. || The kitchen list just says {{c.allergy}} allergy. Which tag is that?
    think: I need the tag, and I have the child {{c.allergy}} allergy.
    wrong: find_child(child=c.allergy ~ ' allergy')
    think: {{c.allergy}} allergy was not found that way, so I must search.
    call: list_children(allergy=c.allergy)
    think: I have the tag, so I can answer.
    say: That is {{r2[0].name}}, whose tag is {{r2[0].tag}}.
  - |
    kind: chain
    pick c: children
    offer: room_diary
    user: What extension do I dial for the leader of {{c.name}}'s room? || I'm {{c.name}}'s dad. What's the room leader's extension?
    think: I need the room leader's extension, and I have the child {{c.name}}.
    call: find_child(child=c.name)
    think: I have the room {{r1.room}} but still need its leader's extension.
    call: find_room(room=r1.room)
    think: I have the carer {{r2.leader}} but still need their extension.
    call: find_carer(name=r2.leader)
    think: I have the extension, so I can answer.
    say: {{r3.name}} is on extension {{r3.extension}}.
  - |
    kind: chain
    pick c: children
    offer: find_room
    user: Which room is the only one with the {{c.allergy}} allergy in? || One child can't have {{c.allergy}}. What room?
    think: I need the allergic child's room, but I have no child's name, so I must search.
    call: list_children(allergy=c.allergy)
    think: I have the child {{r1[0].name}} but still need their room.
    call: find_child(child=r1[0].name)
    think: I have the room, so I can answer.
    say: That is {{r2.name}}, who is in {{r2.room}}.
  - |
    kind: math
    pick c: children
    let w: rand(2, 9)
    offer: list_children
    user: How many days old will {{c.name}} be in {{w}} weeks? || {{w}} weeks from now, what is {{c.name}}'s age in days?
    think: I need the age in weeks to work out the later age in days, and I have the child {{c.name}}.
    call: find_child(child=c.name)
    think: The age is {{r1.age_weeks}} weeks and a week is 7 days, so I must add the {{w}} weeks and multiply by 7.
    calc: ({{r1.age_weeks}} + {{w}}) * 7
    think: That is the total, so I can answer.
    say: {{c.name}} will be about {{r2}} days old.
  - |
    kind: math
    pick c: children
    let w: choice(2, 4, 6)
    let d: rand(3, 5)
    offer: find_carer
    user: {{c.name}} comes {{d}} days a week. Two of us split the fees. What do we each pay for {{w}} weeks? || Halve {{c.name}}'s bill for {{w}} weeks at {{d}} days a week.
    think: I need the daily fee to work out half of the bill, and I have the child {{c.name}}.
    call: find_child(child=c.name)
    think: The fee is {{r1.daily_fee}} a day, so I must multiply by {{d}} days and {{w}} weeks and divide by 2.
    calc: {{r1.daily_fee}} * {{d}} * {{w}} / 2
    think: That is the share, so I can answer.
    say: Each half comes to {{r2}}.
  - |
    kind: math
    pick a, b: rooms
    offer: room_diary
    user: Which room is bigger, {{a.name}} or {{b.name}}, and by how many whole square feet? Take 10.76 to the square metre. || At 10.76 sq ft per m2, how much do the rooms {{a.name}} and {{b.name}} differ? Nearest square foot.
    think: I need both areas to work out the gap in square feet, and I have the rooms {{a.name}} and {{b.name}}.
    call: find_room(room=a.name)
    call: find_room(room=b.name)
    think: The areas are {{r1.area_m2}} and {{r2.area_m2}} square metres, so I must take the smaller from the larger and multiply by 10.76.
    calc: ({{max(r1.area_m2, r2.area_m2)}} - {{min(r1.area_m2, r2.area_m2)}}) * 10.76
    think: That is the difference, so I can answer.
    say: {{a.name if r1.area_m2 > r2.area_m2 else b.name}} is bigger by about {{r3|round|int}} square feet.
  - |
    kind: parallel
    pick a, b: children
    offer: list_children
    user: What is the older of {{a.name}} and {{b.name}} allergic to? || {{a.name}} or {{b.name}}: whoever's older, what's their allergy?
    think: I need the older child's allergy, and I have the children {{a.name}} and {{b.name}}.
    call: find_child(child=a.name)
    call: find_child(child=b.name)
    let s: [r1, r2]|sort(attribute='age_weeks')
    think: {{s[1].age_weeks}} is more than {{s[0].age_weeks}}, so I can answer.
    say: {{s[1].name}} is older and is allergic to {{s[1].allergy}}.
  - |
    kind: no_tool
    offer: raise_concern, find_child
    user: Bless you, that's a weight off. Night night! || Lifesaver. Must dash, ta-ra!
    think: No tool is needed.
    say: Happy to help. Bye for now!
  - |
    kind: no_tool
    pick q: [['kangaroo', 'joey'], ['swan', 'cygnet'], ['hare', 'leveret'], ['goat', 'kid'], ['goose', 'gosling']]
    offer: find_child, room_diary
    user: What do you call a baby {{q[0]}}? || My daughter wants to know the word for a young {{q[0]}}.
    think: I need the word for a young {{q[0]}}, which takes no tool.
    say: A young {{q[0]}} is called a {{q[1]}}.
  - |
    kind: math
    pick c: carers
    offer: find_room
    user: {{c.name}} is staying 90 minutes late tonight. what does that earn at the normal rate
    think: I need the hourly pay to work out the earnings, and I have the carer {{c.name}}.
    call: find_carer(name=c.name)
    think: The pay is {{r1.hourly_pay}} an hour and an hour is 60 minutes, so I must divide 90 by 60 and multiply.
    calc: 90 / 60 * {{r1.hourly_pay}}
    think: That is the amount earned, so I can answer.
    say: That earns {{round(r2, 2)}}.
  - |
    kind: math
    pick c: children
    offer: find_room
    user: Gran gave us 900 towards {{c.name}}. What's left after twelve days of nursery?
    think: I need the daily fee to work out what is left, and I have the child {{c.name}}.
    call: find_child(child=c.name)
    think: The fee is {{r1.daily_fee}} a day, so I must multiply by the 12 days.
    calc: {{r1.daily_fee}} * 12
    think: That is the bill, but I still need what is left, so I must take it from 900.
    calc: 900 - {{r2}}
    think: That is what is left, so I can answer.
    say: You have {{round(r3, 2)}} left.
  - |
    kind: math
    pick r: rooms
    offer: list_children
    user: if the {{r.name}} room is full how much floor does each child get
    think: I need the area and places to work out the floor per child, and I have the room {{r.name}}.
    call: find_room(room=r.name)
    think: The area is {{r1.area_m2}} square metres and there are {{r1.places}} places, so I must divide.
    calc: {{r1.area_m2}} / {{r1.places}}
    think: That is the floor per child, so I can answer.
    say: Each child gets {{round(r2, 2)}} square metres.
  - |
    kind: stateful
    pick a, b: children
    offer: find_child
    user: {{a.name}}'s ready for {{b.room}}, pop them in. who's in charge there?
    think: I need to move the child and then find the room's leader, and I have the child {{a.name}} and the room {{b.room}}.
    call: move_child(child=a.name, room=b.room)
    think: That is done, but I still need the room's leader.
    call: find_room(room=b.room)
    think: I have the leader, so I can answer.
    say: {{a.name}} is now in {{b.room}}, led by {{r2.leader}}.
  - |
    kind: stateful
    pick c: children[:2]
    offer: list_children
    user: if {{c.name}} is over 40 weeks, move them up to Willow
    think: I need the age before I can move the child, and I have the child {{c.name}}.
    call: find_child(child=c.name)
    think: The age is {{r1.age_weeks}} weeks, which is over 40, so I must move {{c.name}} to Willow.
    call: move_child(child=c.name, room='Willow')
    think: That is done, so I can answer.
    say: {{c.name}} is {{r1.age_weeks}} weeks old and is now in Willow.
  - |
    kind: chain
    offer: find_child
    user: do we need to bring anything in for the Willow room?
    think: I need what to bring, and I have the room Willow.
    call: find_room(room='Willow')
    think: That does not give the things to bring, so I must read the diary.
    call: room_diary(room='Willow')
    think: I have what to bring, so I can answer.
    say: Wellies are needed on Friday.
  - |
    kind: chain
    pick r: rooms
    offer: room_diary
    user: which floor's the {{r.name}} room on and what language does its leader speak
    think: I need the floor and the leader's language, and I have the room {{r.name}}.
    call: find_room(room=r.name)
    think: I have the carer {{r1.leader}} but still need their language.
    call: find_carer(name=r1.leader)
    think: I have the floor and the language, so I can answer.
    say: It is on the {{r1.floor}} floor, and {{r1.leader}} speaks {{r2.language}}.
  - |
    kind: not_found
    pick c: children
    user: allergies for {{c.name}} and Bartek, cook's waiting
    think: I need both allergies, and I have the children {{c.name}} and Bartek.
    call: find_child(child=c.name)
    call: find_child(child='Bartek')
    think: Bartek was not found, but I have {{c.name}}'s allergy, so I can answer.
    say: {{c.name}} is allergic to {{r1.allergy}}, but I couldn't find Bartek.
