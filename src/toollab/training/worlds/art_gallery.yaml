tables:
  works:
    - [title, artist, painted, acquired, medium, width_cm, height_cm, price, insured_for, room, status]
    - [Low Tide at Dusk, Ingrid Åkesson, 1987, 2004, oil, 120, 80, 14500, 18000, North Room, available]
    - [Three Chairs, Tadeo Quiñones, 2011, 2015, acrylic, 90, 110, 6200, 7500, Atrium, sold]
    - [Harmattan, Efua Sarpong, 2019, 2021, mixed media, 150, 95, 9800, 12000, Long Gallery, available]
    - [Winter Kiln, Ren Hayashi, 1974, 1998, ink, 45, 70, 21000, 26500, North Room, sold]
  artists:
    - [name, born, birthplace, lives_in, agent]
    - [Ingrid Åkesson, 1949, Malmö, Lisbon, Clara Voss]
    - [Tadeo Quiñones, 1978, Oaxaca, Chicago, Bellamy Arts]
    - [Efua Sarpong, 1990, Kumasi, Rotterdam, Idris Kane]
    - [Ren Hayashi, 1941, Kanazawa, Kyoto, Studio Mori]
  rooms:
    - [room, floor, step_free, comment, complaint]
    - [North Room, 2, false, Beautiful selection. The labels are far too small to read. I will come back., the labels are too small to read]
    - [Atrium, 1, true, Lovely and airy. Glare on the glass spoils the afternoon. The guard was kind., glare on the glass spoils the afternoon]
    - [Long Gallery, 3, true, The big canvases are superb. There is nowhere to sit. We stayed an hour anyway., there is nowhere to sit]
tools:
  Artwork:
    doc: Catalogue entry for a work. Money is in dollars.
    params: {title: str}
    returns: find(works, title=title)
  Artist:
    doc: Short biography.
    params: {name: str}
    returns: find(artists, name=name)
  WorksInRoom:
    doc: Titles hanging in a room.
    params: {room: str}
    returns: where(works, room=room)|map(attribute='title')|list
  RoomAccess:
    doc: Floor and accessibility of a room.
    params: {room: str}
    returns: only(find(rooms, room=room), 'room', 'floor', 'step_free')
  VisitorComment:
    doc: The newest visitor card for a room.
    params: {room: str}
    returns: only(find(rooms, room=room), 'room', 'comment')
  PlaceHold:
    doc: Hold a work for a buyer.
    changes: true
    params: {title: str, buyer: str, days: int = 3}
    returns: |
      {'title': update(find(works, title=title), status='held').title, 'buyer': buyer, 'days': days} if find(works, title=title).status == 'available' else fail('This work has been sold.')
scripts:
  - |
    kind: single
    pick w: works
    user: when did the gallery get {{w.title}} || In what year did {{w.title}} enter the collection?
    think: I need the year it was acquired, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: I have the year, so I can answer.
    say: {{w.title}} was acquired in {{r1.acquired}}.
  - |
    kind: chain
    pick w: works
    user: Where was the painter of {{w.title}} born? || {{w.title}} - artist's home town, like where they were born
    think: I need the painter's birthplace, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: I have the artist {{r1.artist}} but still need their birthplace.
    call: Artist(name=r1.artist)
    think: I have the birthplace, so I can answer.
    say: {{w.title}} is by {{r2.name}}, who was born in {{r2.birthplace}}.
  - |
    kind: math
    pick w: works
    user: roughly how old was the artist when they made {{w.title}} || What age did its painter turn in the year {{w.title}} was painted?
    think: I need the painting's year and the artist's birth year to work out their age, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: I have the artist {{r1.artist}} but still need their birth year.
    call: Artist(name=r1.artist)
    think: It was painted in {{r1.painted}} and the artist was born in {{r2.born}}, so I must subtract.
    calc: {{r1.painted}} - {{r2.born}}
    think: That is the age, so I can answer.
    say: {{r2.name}} turned {{r3}} in the year {{w.title}} was made.
  - |
    kind: chain
    pick w: works
    user: My dad uses a wheelchair. Can he get to {{w.title}} without stairs? || is {{w.title}} somewhere step free
    think: I need to know if its room is step-free, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: I have the room {{r1.room}} but still need its access.
    call: RoomAccess(room=r1.room)
    think: I have the access details, so I can answer.
    say: {{'Yes' if r2.step_free else 'No'}}, it hangs in the {{r1.room}}, which is {{'' if r2.step_free else 'not '}}step-free.
  - |
    kind: chain
    user: Which is the oldest piece in the North Room? || earliest painted work hanging in North Room
    think: I need the oldest work, and I have the room North Room.
    call: WorksInRoom(room='North Room')
    think: I have the works {{r1[0]}} and {{r1[1]}} but still need their years.
    call: Artwork(title=r1[0])
    call: Artwork(title=r1[1])
    think: {{r3.painted}} is before {{r2.painted}}, so I can answer.
    say: {{r3.title}} is the oldest, painted in {{r3.painted}}.
  - |
    kind: parallel
    pick a, b: works
    user: insurance values for {{a.title}} and {{b.title}} || The shipper wants to know what {{a.title}} and {{b.title}} are each insured for.
    think: I need both insured values, and I have the works {{a.title}} and {{b.title}}.
    call: Artwork(title=a.title)
    call: Artwork(title=b.title)
    think: I have both values, so I can answer.
    say: {{a.title}} is insured for ${{r1.insured_for}} and {{b.title}} for ${{r2.insured_for}}.
  - |
    kind: parallel
    pick a: artists
    pick r: rooms
    user: who represents {{a.name}}? also what floor is the {{r.room}} || Tell me {{a.name}}'s agent and which floor the {{r.room}} is on.
    think: I need the agent and the floor, and I have the artist {{a.name}} and the room {{r.room}}.
    call: Artist(name=a.name)
    call: RoomAccess(room=r.room)
    think: I have both, so I can answer.
    say: {{a.name}} is represented by {{r1.agent}}, and the {{r.room}} is on floor {{r2.floor}}.
  - |
    kind: math
    pick w: works
    let p: choice(12, 30, 35, 40)
    user: Our commission is {{p}}%. What's that on {{w.title}}? || {{p}}% of the price of {{w.title}}
    think: I need the price to work out the commission, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: The price is {{r1.price}} dollars, so I must take {{p}}% of it.
    calc: {{r1.price}} * {{p / 100}}
    think: That is the commission, so I can answer.
    say: {{p}}% of the ${{r1.price}} price is ${{round(r2)|int}}.
  - |
    kind: stateful
    pick w: where(works, status='available')
    let b: choice('Mr Castellanos', 'Dr Oyelowo', 'Béatrice Roux')
    user: hold {{w.title}} for {{b}} for a week || {{b}} wants a week to think about {{w.title}}. Put it aside.
    think: I need to place a hold, and I have the work {{w.title}}, the buyer {{b}} and the length 7 days.
    call: PlaceHold(title=w.title, buyer=b, days=7)
    think: That is done, so I can answer.
    say: {{w.title}} is on hold for {{b}} for {{r1.days}} days.
  - |
    kind: stateful
    pick w: where(works, status='sold')
    let b: choice('Ms Lindqvist', 'Arjun Rao')
    user: Reserve {{w.title}} for {{b}}. || {{b}} wants {{w.title}}, put a hold on it
    think: I need to place a hold, and I have the work {{w.title}} and the buyer {{b}}.
    wrong: PlaceHold(title=w.title, buyer=b)
    think: That was refused, so I must say so.
    say: I couldn't hold {{w.title}} for {{b}}, because it has been sold.
  - |
    kind: text
    pick r: rooms
    offer: PlaceHold
    user: What did the latest visitor dislike about the {{r.room}}? || any moans on the {{r.room}} comment card
    think: I need the latest visitor's complaint, and I have the room {{r.room}}.
    call: VisitorComment(room=r.room)
    think: I have the comment, so I can answer.
    say: The visitor complained that {{r.complaint}}.
  - |
    kind: chain
    pick r: rooms[1:]
    user: what medium is the piece in the {{r.room}} || I saw a work in the {{r.room}} and forgot its name. What is it made with?
    think: I need the medium of the work there, and I have the room {{r.room}}.
    call: WorksInRoom(room=r.room)
    think: I have the work {{r1[0]}} but still need its medium.
    call: Artwork(title=r1[0])
    think: I have the medium, so I can answer.
    say: That is {{r2.title}}, in {{r2.medium}}.
  - |
    kind: no_tool
    offer: Artwork
    user: what's a triptych || Somebody said "triptych" on the tour. What does it mean?
    think: I need the meaning of triptych, which takes no tool.
    say: A triptych is an artwork made of three panels shown side by side.
  - |
    kind: not_found
    let t: choice('Blue Orchard', 'The Ferryman', 'Noon in Tangier')
    user: Where does the artist of {{t}} live? || who's the agent for whoever painted {{t}}
    think: I need details of its artist, and I have the work {{t}}.
    call: Artwork(title=t)
    think: {{t}} was not found, so I must say so.
    say: I couldn't find a work called {{t}}, so I can't tell who painted it.
  - |
    kind: math
    pick w: works
    user: how many metres of moulding to go right round {{w.title}}?
    think: I need the width and height to work out the metres round it, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: The sides are {{r1.width_cm}} cm and {{r1.height_cm}} cm, so I must add them and double.
    calc: ({{r1.width_cm}} + {{r1.height_cm}}) * 2
    think: That is the length in cm, but I still need metres, so I must divide by 100.
    calc: {{r2}} / 100
    think: That is the length in metres, so I can answer.
    say: You need {{r3}} metres of moulding.
  - |
    kind: math
    pick w: works
    let n: choice(220, 260, 310)
    user: My alcove is {{n}} cm wide. With {{w.title}} centred, what's the gap each side?
    think: I need the width to work out each gap, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: The width is {{r1.width_cm}} cm, so I must take it from {{n}} and divide by the 2 sides.
    calc: ({{n}} - {{r1.width_cm}}) / 2
    think: That is each gap, so I can answer.
    say: The gap is {{r2}} cm on each side.
  - |
    kind: math
    pick a, b: works
    user: the trust gave us 50000. whats left if we buy {{a.title}} and {{b.title}}
    offer: PlaceHold
    think: I need both prices to work out what is left, and I have the works {{a.title}} and {{b.title}}.
    call: Artwork(title=a.title)
    call: Artwork(title=b.title)
    think: The prices are {{r1.price}} and {{r2.price}} dollars, so I must take both from 50000.
    calc: 50000 - {{r1.price}} - {{r2.price}}
    think: That is what is left, so I can answer.
    say: You would have ${{r3}} left.
  - |
    kind: stateful
    pick w: where(works, status='available')
    user: Ms Okafor adores {{w.title}}, keep it 5 days for her. which room do I take her to?
    think: I need to place a hold and then find the room, and I have the work {{w.title}}, the buyer Ms Okafor and 5 days.
    call: PlaceHold(title=w.title, buyer='Ms Okafor', days=5)
    think: That is done, but I still need the room.
    call: Artwork(title=w.title)
    think: I have the room, so I can answer.
    say: {{w.title}} is held for Ms Okafor for 5 days and hangs in the {{r2.room}}.
  - |
    kind: stateful
    pick w: where(works, status='available')
    user: if {{w.title}} is under 15000 hold it for Leo Brandt
    think: I need the price before I can place the hold, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: The price is {{r1.price}}, which is under 15000, so I must hold it for Leo Brandt.
    call: PlaceHold(title=w.title, buyer='Leo Brandt')
    think: That is done, so I can answer.
    say: {{w.title}} costs ${{r1.price}}, so it is held for Leo Brandt for {{r2.days}} days.
  - |
    kind: mend
    pick w: works
    user: what year is {{w.title}} from?
    think: I need the year, and I have the name {{w.title}}.
    wrong: Artist(name=w.title)
    think: {{w.title}} was not found that way, so it may be a work.
    call: Artwork(title=w.title)
    think: I have the year, so I can answer.
    say: {{w.title}} was painted in {{w.painted}}.
  - |
    kind: chain
    pick w: works
    offer: RoomAccess
    user: who did {{w.title}}, and where are they based these days
    think: I need the artist and where they live, and I have the work {{w.title}}.
    call: Artwork(title=w.title)
    think: I have the artist {{r1.artist}} but still need where they live.
    call: Artist(name=r1.artist)
    think: I have the artist and where they live, so I can answer.
    say: {{w.title}} is by {{r1.artist}}, who lives in {{r2.lives_in}}.
  - |
    kind: ask
    pick w: works
    offer: PlaceHold, Artwork
    user: hold {{w.title}} 4 days for another client
    think: I need to place a hold, and I have the work {{w.title}} but no buyer, so I must ask.
    say: What is the client's name?
