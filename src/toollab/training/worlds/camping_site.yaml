tables:
  pitches:
    - [name, kind, nightly, dog_fee, max_people, power, free, area, review]
    - [Alder, tent, 18, 3, 4, false, true, Lakeside, Flat and soft underfoot. We were woken by geese. The sunsets made up for it.]
    - [Bracken, tent, 22, 4, 6, true, true, Pine Ridge, Plenty of room for our big tent. We were woken by a woodpecker. Bring strong pegs.]
    - [Campion, caravan, 34, 5, 5, true, false, Lakeside, Easy to reverse into. We were woken by the bin lorry. The hook-up worked well.]
    - [Dogwood, yurt, 75, 12, 3, true, true, Old Orchard, Warm and spotless. We were woken by falling apples. The stove is easy to light.]
  areas:
    - [name, warden, metres_to_showers, metres_to_shop, fires_allowed, quiet_from]
    - [Lakeside, Maarten Visser, 60, 340, true, '22:30']
    - [Pine Ridge, Ayşe Kaya, 180, 520, false, '21:30']
    - [Old Orchard, Declan Moore, 95, 130, true, '23:00']
tools:
  describe_pitch:
    doc: Prices per night in euros, size and area of a pitch.
    params: {pitch: str}
    returns: only(find(pitches, name=pitch), 'name', 'kind', 'nightly', 'dog_fee', 'max_people', 'power', 'area')
  is_vacant:
    doc: Whether a pitch is free now.
    params: {pitch: str}
    returns: find(pitches, name=pitch).free
  list_vacant:
    doc: Free pitches, optionally filtered.
    params: {'kind?': tent/caravan/yurt, 'power?': bool | Has an electric hook-up}
    returns: where(pitches, kind=kind, power=power, free=true)|map(attribute='name')|list
  describe_area:
    doc: Warden, distances and rules of a part of the site.
    params: {area: str}
    returns: find(areas, name=area)
  guestbook:
    doc: What the last campers wrote about a pitch.
    params: {pitch: str}
    returns: only(find(pitches, name=pitch), 'review')
  check_in:
    doc: Give a pitch to a party.
    changes: true
    params: {pitch: str, surname: str, nights: int, dogs: int = 0}
    returns: |
      {'pitch': update(find(pitches, name=pitch), free=false).name, 'gate_code': rand(1000, 9999)} if find(pitches, name=pitch).free else fail('That pitch is already taken')
scripts:
  - |
    kind: single
    pick p: pitches
    offer: check_in
    user: is {{p.name}} free || We had {{p.name}} in 2019 and loved it. Is it available? Don't book it yet.
    think: I need to know if it is free, and I have the pitch {{p.name}}.
    call: is_vacant(pitch=p.name)
    think: I have its status, so I can answer.
    say: {{'Yes' if r1 else 'No'}}, {{p.name}} is {{'free' if r1 else 'taken'}}.
  - |
    kind: single
    user: Any tent spots where I can plug in a fridge? || free tent pitch w electric?
    think: I need the free tent pitches with power.
    call: list_vacant(kind='tent', power=true)
    think: I have the list, so I can answer.
    say: Yes, {{listed(r1)}} is free and has power.
  - |
    kind: parallel
    pick a, b, c: pitches
    user: Are {{a.name}}, {{b.name}} and {{c.name}} vacant? || check availability {{a.name}} {{b.name}} {{c.name}}
    think: I need to know which are free, and I have the three pitches.
    call: is_vacant(pitch=a.name)
    call: is_vacant(pitch=b.name)
    call: is_vacant(pitch=c.name)
    think: I have all three, so I can answer.
    say: {{a.name}} is {{'free' if r1 else 'taken'}}, {{b.name}} is {{'free' if r2 else 'taken'}} and {{c.name}} is {{'free' if r3 else 'taken'}}.
  - |
    kind: parallel
    pick a, b: areas
    user: closer to the showers, {{a.name}} or {{b.name}}? || My knee is bad. Is the walk to the showers shorter from {{a.name}} or {{b.name}}?
    think: I need the shorter walk to the showers, and I have the areas {{a.name}} and {{b.name}}.
    call: describe_area(area=a.name)
    call: describe_area(area=b.name)
    let w: [r1, r2]|sort(attribute='metres_to_showers')|list
    think: {{w[0].metres_to_showers}} is less than {{w[1].metres_to_showers}}, so I can answer.
    say: {{w[0].name}} is closer, at {{w[0].metres_to_showers}} metres against {{w[1].metres_to_showers}}.
  - |
    kind: chain
    pick p: pitches
    user: can we have a campfire on pitch {{p.name}} || We're on the {{p.name}} pitch with a bag of marshmallows. Are fires OK here?
    think: I need to know if fires are allowed, and I have the pitch {{p.name}}.
    call: describe_pitch(pitch=p.name)
    think: I have the area {{r1.area}} but still need its fire rule.
    call: describe_area(area=r1.area)
    think: I have the rules, so I can answer.
    say: {{'Yes' if r2.fires_allowed else 'No'}}, {{p.name}} is in {{r1.area}}, where fires are {{'allowed' if r2.fires_allowed else 'not allowed'}}.
  - |
    kind: chain
    user: What do the free tent pitches cost a night? || prices of whatever tent spots are open
    think: I need the free tent pitches' prices, but I have no pitch names, so I must search.
    call: list_vacant(kind='tent')
    think: I have the pitches {{r1[0]}} and {{r1[1]}} but still need their prices.
    call: describe_pitch(pitch=r1[0])
    call: describe_pitch(pitch=r1[1])
    think: I have both prices, so I can answer.
    say: {{r2.name}} costs €{{r2.nightly}} a night and {{r3.name}} costs €{{r3.nightly}}.
  - |
    kind: chain
    pick a: where(pitches, free=true)
    let s: choice('Novák', 'Adeyemi', 'Fontaine', 'Bergström')
    let n: rand(2, 7)
    user: Check {{s}} into Campion for {{n}} nights if it's free, otherwise {{a.name}}. || {{s}}, {{n}} nights. see if Campion is vacant, if not put them on {{a.name}}
    think: I need to know if it is free before I can check {{s}} in, and I have the pitch Campion.
    call: is_vacant(pitch='Campion')
    think: Campion is taken, so I must check {{s}} in on {{a.name}} for {{n}} nights.
    call: check_in(pitch=a.name, surname=s, nights=n)
    think: That is done, so I can answer.
    say: Campion is taken, so {{s}} is on {{a.name}} for {{n}} nights. The gate code is {{r2.gate_code}}.
  - |
    kind: math
    pick p: pitches
    let n: rand(3, 12)
    user: {{n}} nights on {{p.name}} with one dog, total? || How much for {{p.name}} if we stay {{n}} nights and bring our spaniel?
    think: I need the nightly price and dog fee to work out the total, and I have the pitch {{p.name}}.
    call: describe_pitch(pitch=p.name)
    think: The price is {{r1.nightly}} a night and the dog fee is {{r1.dog_fee}}, so I must add them and multiply by {{n}} nights.
    calc: {{n}} * ({{r1.nightly}} + {{r1.dog_fee}})
    think: That is the total, so I can answer.
    say: {{n}} nights on {{p.name}} with a dog cost €{{r2}}.
  - |
    kind: math
    pick a: areas
    user: how far is it to the shop and back from {{a.name}} || Round trip from {{a.name}} to the shop, in metres?
    think: I need the distance to the shop to work out the round trip, and I have the area {{a.name}}.
    call: describe_area(area=a.name)
    think: The shop is {{r1.metres_to_shop}} metres away, so I must double it.
    calc: {{r1.metres_to_shop}} * 2
    think: That is the round trip, so I can answer.
    say: It is {{r2}} metres there and back.
  - |
    kind: math
    pick p: pitches[:3]
    let n: rand(2, 9)
    user: How much extra is Dogwood over {{p.name}} for {{n}} nights? || {{n}} nights, price gap between Dogwood and {{p.name}}
    think: I need both nightly prices to work out the gap, and I have the pitches Dogwood and {{p.name}}.
    call: describe_pitch(pitch='Dogwood')
    call: describe_pitch(pitch=p.name)
    think: The prices are {{r1.nightly}} and {{r2.nightly}} a night, so I must subtract and multiply by {{n}} nights.
    calc: ({{r1.nightly}} - {{r2.nightly}}) * {{n}}
    think: That is the gap, so I can answer.
    say: Dogwood costs €{{r3}} more than {{p.name}} over {{n}} nights.
  - |
    kind: stateful
    pick p: where(pitches, free=true)
    let s: choice('Okonkwo', 'Müller', 'Sato', 'Ribeiro')
    user: Put the {{s}} family on {{p.name}} for a week. They have two labradors. || check in {{s}}, {{p.name}}, one week, 2 dogs
    think: I need to check them in, and I have the pitch {{p.name}}, the surname {{s}}, 7 nights and 2 dogs.
    call: check_in(pitch=p.name, surname=s, nights=7, dogs=2)
    think: That is done, so I can answer.
    say: The {{s}} party is on {{p.name}} for 7 nights with 2 dogs. The gate code is {{r1.gate_code}}.
  - |
    kind: stateful
    let s: choice('Haddad', 'Jensen', 'Kowalska')
    let n: rand(2, 6)
    user: Campion for {{n}} nights, name's {{s}}. Check us in. || check {{s}} in to Campion, {{n}} nights
    think: I need to check them in, and I have the pitch Campion, the surname {{s}} and {{n}} nights.
    wrong: check_in(pitch='Campion', surname=s, nights=n)
    think: That was refused, so I must say so.
    say: The check-in didn't go through because Campion is already taken.
  - |
    kind: text
    pick p: pitches
    offer: check_in
    user: I'm a light sleeper. Did the last people on {{p.name}} mention noise? || anything noisy in the {{p.name}} guestbook
    think: I need the last guests' remarks on noise, and I have the pitch {{p.name}}.
    call: guestbook(pitch=p.name)
    think: I have the entry, so I can answer.
    say: Yes, they were woken by {{p.review.split('woken by ')[1].split('.')[0]}}.
  - |
    kind: not_found
    offer: check_in
    user: Find me a free caravan pitch and book it for 3 nights under Larsen. || any caravan pitch going? if so take it, 3 nights, Larsen
    think: I need a free caravan pitch before I can book it, but I have no pitch name, so I must search.
    call: list_vacant(kind='caravan')
    think: No caravan pitch was found, so I must say so.
    say: No caravan pitches are free, so I booked nothing.
  - |
    kind: math
    pick p: pitches
    let n: rand(2, 4)
    user: {{n}} weeks on {{p.name}}, no pets. damage?
    offer: check_in
    think: I need the nightly price to work out the cost, and I have the pitch {{p.name}}.
    call: describe_pitch(pitch=p.name)
    think: The price is {{r1.nightly}} a night and {{n}} weeks are {{n*7}} nights, so I must multiply.
    calc: {{r1.nightly}} * {{n*7}}
    think: That is the cost, so I can answer.
    say: {{n}} weeks on {{p.name}} cost €{{r2}}.
  - |
    kind: math
    pick p: pitches
    user: Three of us are splitting 6 nights on {{p.name}}. What does each pay?
    think: I need the nightly price to work out each share, and I have the pitch {{p.name}}.
    call: describe_pitch(pitch=p.name)
    think: The price is {{r1.nightly}} a night, so I must multiply by 6 nights.
    calc: {{r1.nightly}} * 6
    think: That is the total, but I still need each share, so I must divide by the 3 people.
    calc: {{r2}} / 3
    think: That is each share, so I can answer.
    say: Each of you pays €{{r3}}.
  - |
    kind: math
    pick a: areas
    let n: rand(4, 9)
    user: we're in {{a.name}}, ive been to the showers and back {{n}} times. how many km is that
    think: I need the distance to the showers to work out the kilometres walked, and I have the area {{a.name}}.
    call: describe_area(area=a.name)
    think: The showers are {{r1.metres_to_showers}} metres away, so I must double it and multiply by {{n}} trips.
    calc: {{r1.metres_to_showers}} * 2 * {{n}}
    think: That is the distance in metres, but I still need kilometres, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the distance in kilometres, so I can answer.
    say: You have walked {{r3}} km.
  - |
    kind: stateful
    pick p: where(pitches, free=true)
    let n: rand(2, 6)
    user: Moreau just rolled in, {{p.name}} for {{n}} nights. what's still free after that?
    think: I need to check them in and then list free pitches, and I have the pitch {{p.name}}, the surname Moreau and {{n}} nights.
    call: check_in(pitch=p.name, surname='Moreau', nights=n)
    think: That is done, but I still need the free pitches.
    call: list_vacant()
    think: I have the free pitches, so I can answer.
    say: Moreau is on {{p.name}} with gate code {{r1.gate_code}}, and {{listed(r2)}} are still free.
  - |
    kind: stateful
    let n: rand(2, 6)
    user: give Tanaka whichever yurt is empty, {{n}} nights
    think: I need a free yurt before I can check Tanaka in, but I have no pitch name, so I must search.
    call: list_vacant(kind='yurt')
    think: The free yurt is {{r1[0]}}, so I must check Tanaka in there for {{n}} nights.
    call: check_in(pitch=r1[0], surname='Tanaka', nights=n)
    think: That is done, so I can answer.
    say: Tanaka is on {{r1[0]}} for {{n}} nights, with gate code {{r2.gate_code}}.
  - |
    kind: mend
    pick p: pitches
    user: when do we have to be quiet at {{p.name}}
    think: I need the quiet time, and I have the name {{p.name}}.
    wrong: describe_area(area=p.name)
    think: {{p.name}} was not found that way, so it may be a pitch.
    call: describe_pitch(pitch=p.name)
    let d: find(areas, name=p.area)
    think: I have the area {{p.area}} but still need its quiet time.
    call: describe_area(area=p.area)
    think: I have the quiet time, so I can answer.
    say: {{p.name}} is in {{p.area}}, where quiet starts at {{d.quiet_from}}.
  - |
    kind: chain
    pick p: pitches
    offer: guestbook
    user: How many can sleep on pitch {{p.name}}, and who's the warden there?
    think: I need the most people allowed and the warden, and I have the pitch {{p.name}}.
    call: describe_pitch(pitch=p.name)
    think: I have the area {{r1.area}} but still need its warden.
    call: describe_area(area=r1.area)
    think: I have the most people allowed and the warden, so I can answer.
    say: {{p.name}} sleeps {{r1.max_people}}, and the warden of {{r1.area}} is {{r2.warden}}.
  - |
    kind: no_tool
    offer: check_in, list_vacant
    user: tent's packed, 4 lovely nights on Alder. bye!
    think: No tool is needed.
    say: Goodbye, and have a safe trip home!
