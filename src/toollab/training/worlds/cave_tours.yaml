tables:
  bookings:
    - [ref, lead, tour, people, paid, status]
    - [QX7R, Marta Silva, Deep Echo, 3, 40.5, active]
    - [LM2K, Owen Pryce, Glow Walk, 5, 22.25, active]
    - [ZT9D, Hana Sato, The Squeeze, 2, 35.75, active]
    - [BV4N, Yusuf Kaya, Styx, 4, 50.5, active]
  tours:
    - [name, cave, adult_price, child_price, hours, min_age, places_left]
    - [Deep Echo, Giants Kettle, 34.5, 21.25, 3.5, 12, 9]
    - [Glow Walk, Fairy Hollow, 14.5, 8.75, 1.25, 4, 22]
    - [The Squeeze, Black Maw, 48.5, 36.25, 4.5, 16, 7]
    - [Styx, Grey Lady, 27.5, 17.75, 2.5, 8, 13]
  caves:
    - [name, village, temp_c, total_km, open_km, steps, parking_fee]
    - [Giants Kettle, Upper Scarth, 8.5, 14.5, 2.25, 410, 4.5]
    - [Fairy Hollow, Linby, 12.5, 3.25, 0.75, 65, 2.5]
    - [Black Maw, Crowden Edge, 6.5, 27.75, 3.5, 190, 3.25]
    - [Grey Lady, Wetherfold, 10.5, 9.5, 1.75, 128, 5.75]
  reports:
    - [cave, text, gist, bring]
    - [Giants Kettle, The waterfall is roaring today. The lower stairs are slippery. Visitors should bring boots with good grip., the waterfall is strong and the lower stairs are slippery, boots with good grip]
    - [Fairy Hollow, The glow-worms are very bright. The roof drips near the exit. Visitors should bring a hooded jacket., the glow-worms are bright and the roof drips near the exit, a hooded jacket]
    - [Black Maw, The long crawl is open again. It is thick with mud. Visitors should bring a change of clothes., the long crawl is open again but very muddy, a change of clothes]
    - [Grey Lady, The lake is calm and clear. There is a cold draught on the water. Visitors should bring gloves., the lake is calm but there is a cold draught, gloves]
tools:
  booking_lookup:
    doc: Pulls up a booking from its reference!
    params: {ref: str | Four letters and digits}
    returns: find(bookings, ref=ref)
  tour_lookup:
    doc: Everything a visitor wants to know about one tour.
    params: {tour: str}
    returns: find(tours, name=tour)
  cave_lookup:
    doc: Facts about a cave, like where it is and how cold it gets.
    params: {cave: str}
    returns: find(caves, name=cave)
  booking_search:
    doc: Lost the reference? Finds it from the lead visitor's name.
    params: {lead: str}
    returns: only(where(bookings, lead=lead), 'ref', 'lead')
  places_reserve:
    doc: Holds places on a tour and says how many are left.
    changes: true
    params: {tour: str, places: int, day?: date}
    returns: |
      {'hold': 'H' ~ rand(100, 999), 'places_left': update(find(tours, name=tour), places_left=find(tours, name=tour).places_left - places).places_left}
  booking_cancel:
    doc: Cancels a booking for good.
    changes: true
    params: {ref: str}
    returns: |
      {'ref': ref, 'status': update(find(bookings, ref=ref), status='cancelled').status, 'refund': find(bookings, ref=ref).paid}
  conditions_report:
    doc: What the guides wrote about a cave this morning.
    params: {cave: str}
    returns: find(reports, cave=cave).text
scripts:
  - |
    kind: chain
    pick b: bookings
    let n: rand(5, 15)
    offer: places_reserve, cave_lookup
    user: Hi, our booking is {{b.ref}}. Could I add my niece, who's {{n}}, or is she too young for the tour? || Hello, is a child of {{n}} old enough for the tour on booking {{b.ref}}?
    think: I need the tour's minimum age, and I have the booking {{b.ref}}.
    call: booking_lookup(ref=b.ref)
    think: I have the tour {{r1.tour}} but still need its minimum age.
    call: tour_lookup(tour=r1.tour)
    think: {{n}} is {{'at least' if n >= r2.min_age else 'less than'}} {{r2.min_age}}, so I can answer.
    say: The minimum age for {{r1.tour}} is {{r2.min_age}}, so {{n}} is {{'old enough' if n >= r2.min_age else 'too young'}}.
  - |
    kind: chain
    pick b: bookings
    offer: conditions_report
    user: Sorry to bother you, which village is the cave in for booking {{b.ref}}? || We're driving over on booking {{b.ref}}. What village is our cave at?
    think: I need the cave's village, and I have the booking {{b.ref}}.
    call: booking_lookup(ref=b.ref)
    think: I have the tour {{r1.tour}} but still need its cave's village.
    call: tour_lookup(tour=r1.tour)
    think: I have the cave {{r2.cave}} but still need its village.
    call: cave_lookup(cave=r2.cave)
    think: I have the village, so I can answer.
    say: Your cave, {{r3.name}}, is in {{r3.village}}.
  - |
    kind: chain
    pick t: tours
    offer: conditions_report
    user: My dad has bad knees. How many steps are in the cave that {{t.name}} visits? || We fancy doing {{t.name}}, but how many steps does its cave have?
    think: I need the cave's steps, and I have the tour {{t.name}}.
    call: tour_lookup(tour=t.name)
    think: I have the cave {{r1.cave}} but still need its steps.
    call: cave_lookup(cave=r1.cave)
    think: I have the steps, so I can answer.
    say: {{t.name}} visits {{r1.cave}}, which has {{r2.steps}} steps.
  - |
    kind: chain
    pick b: bookings
    offer: cave_lookup
    user: I'm {{b.lead}} and I've lost my email. How long does my tour last? || We booked under {{b.lead}}. How many hours is our tour?
    think: I need the tour's length, but I have no booking reference, so I must search.
    call: booking_search(lead=b.lead)
    think: I have the booking {{r1[0].ref}} but still need its tour's length.
    call: booking_lookup(ref=r1[0].ref)
    think: I have the tour {{r2.tour}} but still need its length.
    call: tour_lookup(tour=r2.tour)
    think: I have the length, so I can answer.
    say: Your tour, {{r3.name}}, lasts {{r3.hours}} hours.
  - |
    kind: chain
    pick t: tours|selectattr('hours', 'gt', 2)|list
    offer: conditions_report
    user: If {{t.name}} takes over 2 hours, can you tell me how cold its cave is? || Is {{t.name}} longer than 2 hours? If so I'd like the cave's temperature.
    think: I need the length and perhaps the cave's temperature, and I have the tour {{t.name}}.
    call: tour_lookup(tour=t.name)
    think: I have the cave {{r1.cave}} but still need its temperature, as {{r1.hours}} is over 2.
    call: cave_lookup(cave=r1.cave)
    think: I have the temperature, so I can answer.
    say: It takes {{r1.hours}} hours, and {{r1.cave}} is {{r2.temp_c}} °C inside.
  - |
    kind: math
    pick c: caves
    offer: tour_lookup
    user: Just curious, how many km of {{c.name}} are closed to visitors? || How much of the {{c.name}} cave does the public never get to see?
    think: I need the total and open lengths to work out the closed length, and I have the cave {{c.name}}.
    call: cave_lookup(cave=c.name)
    think: The total is {{r1.total_km}} km and {{r1.open_km}} km are open, so I must subtract.
    calc: {{r1.total_km}} - {{r1.open_km}}
    think: That is the closed length, so I can answer.
    say: {{r2}} km of {{c.name}} are closed to visitors.
  - |
    kind: math
    pick b: bookings
    offer: booking_cancel
    user: We're all adults on booking {{b.ref}}. What's left to pay? || How much do we still owe on {{b.ref}}, at the adult price for everyone?
    think: I need the party's size, payment and price to work out the balance, and I have the booking {{b.ref}}.
    call: booking_lookup(ref=b.ref)
    think: I have the tour {{r1.tour}} but still need its price.
    call: tour_lookup(tour=r1.tour)
    think: The adult price is {{r2.adult_price}}, so I must multiply by the {{r1.people}} people and take off the {{r1.paid}} paid.
    calc: {{r1.people}} * {{r2.adult_price}} - {{r1.paid}}
    think: That is the balance, so I can answer.
    say: You have {{r3}} left to pay.
  - |
    kind: math
    pick a, b: tours
    let n: rand(2, 3)
    let m: rand(4, 6)
    offer: places_reserve
    user: What would it cost to book {{n}} adults on {{a.name}} and {{m}} children on {{b.name}}? || We might split up, {{n}} adults doing {{a.name}} and {{m}} kids doing {{b.name}}. How much in all?
    think: I need both prices to work out the total, and I have the tours {{a.name}} and {{b.name}}.
    call: tour_lookup(tour=a.name)
    call: tour_lookup(tour=b.name)
    think: The prices are {{r1.adult_price}} an adult and {{r2.child_price}} a child, so I must multiply by {{n}} and {{m}} and add.
    calc: {{n}} * {{r1.adult_price}} + {{m}} * {{r2.child_price}}
    think: That is the total, so I can answer.
    say: It would cost {{r3}} in all.
  - |
    kind: math
    pick t: tours
    let n: rand(3, 7)
    let p: choice(10, 20, 30)
    offer: places_reserve
    user: Our guesthouse gave us {{p}}% off. How much for {{n}} adults on {{t.name}}? || What would {{n}} adult tickets for {{t.name}} be after a {{p}}% discount?
    think: I need the adult price to work out the discounted total, and I have the tour {{t.name}}.
    call: tour_lookup(tour=t.name)
    think: The adult price is {{r1.adult_price}}, so I must multiply by the {{n}} adults and take off {{p}}%.
    calc: {{n}} * {{r1.adult_price}} * (1 - {{p}} / 100)
    think: That is the discounted total, so I can answer.
    say: It would be {{r2}} with the discount.
  - |
    kind: stateful
    pick b: bookings
    offer: booking_search
    user: I'm afraid we can't come. Please cancel {{b.ref}} and tell me the refund. || Cancel booking {{b.ref}}, please. How much do I get back?
    think: I need to cancel and give the refund, and I have the booking {{b.ref}}.
    call: booking_cancel(ref=b.ref)
    think: That is done, so I can answer.
    say: {{b.ref}} is cancelled, with a refund of {{r1.refund}}.
    user: Thanks. Which tour was that for again? || Remind me which tour we'd picked?
    think: I need the booking's tour, and I have the booking {{b.ref}}.
    call: booking_lookup(ref=b.ref)
    think: I have the tour, so I can answer.
    say: It was for {{r2.tour}}.
  - |
    kind: stateful
    pick b: bookings
    let n: rand(2, 5)
    offer: tour_lookup
    user: Our friends have booking {{b.ref}}. Please hold {{n}} places on the same tour. || Reserve {{n}} places on whichever tour {{b.ref}} is for, thanks.
    think: I need the tour before I can hold places, and I have the booking {{b.ref}} and the number {{n}}.
    call: booking_lookup(ref=b.ref)
    think: The tour is {{r1.tour}}, so I must hold {{n}} places on it.
    call: places_reserve(tour=r1.tour, places=n)
    think: That is done, so I can answer.
    say: {{n}} places on {{r1.tour}} are held under {{r2.hold}}.
  - |
    kind: stateful
    pick t: tours
    let n: rand(2, 5)
    offer: tour_lookup
    user: Please hold {{n}} places on {{t.name}}. How many does that leave? || Reserve {{n}} on {{t.name}} and let me know what's left for our friends.
    think: I need to hold places and say what is left, and I have the tour {{t.name}} and the number {{n}}.
    call: places_reserve(tour=t.name, places=n)
    think: That is done, so I can answer.
    say: Your places are held under {{r1.hold}}, leaving {{r1.places_left}}.
  - |
    kind: ask
    pick t: tours
    offer: places_reserve, tour_lookup
    user: Please hold places on {{t.name}} for my family. || Hi, reserve {{t.name}} for a few of us, please.
    think: I need to hold places, and I have the tour {{t.name}} but no number, so I must ask.
    say: How many places should I hold on {{t.name}}?
  - |
    kind: ask
    offer: booking_cancel, booking_search
    user: So sorry, I need to cancel our booking. || Our car's broken down, please cancel for us.
    think: I need to cancel the booking, but I have no reference, so I must ask.
    say: What is your booking reference, or the name it is under?
  - |
    kind: mend
    pick t: tours
    user: Are there any places left for {{t.name}}? || Hello, how many spaces does {{t.name}} still have?
    think: I need the places left, and I have the name {{t.name}}.
    wrong: cave_lookup(cave=t.name)
    think: {{t.name}} was not found that way, so it may be a tour.
    call: tour_lookup(tour=t.name)
    think: I have the places, so I can answer.
    say: {{t.name}} has {{r2.places_left}} places left.
  - |
    kind: not_found
    let n: choice('QX8P', 'RR3W', 'LM5J')
    offer: tour_lookup
    user: How many people are on booking {{n}}? || Hi, can you check how many of us {{n}} is booked for?
    think: I need the party's size, and I have the booking {{n}}.
    call: booking_lookup(ref=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find a booking with the reference {{n}}.
  - |
    kind: text
    pick c: reports
    offer: booking_cancel, cave_lookup
    user: What are the guides saying about {{c.cave}} today? || Could you sum up this morning's report on {{c.cave}}?
    think: I need the gist of the report, and I have the cave {{c.cave}}.
    call: conditions_report(cave=c.cave)
    think: I have the report, so I can answer.
    say: The guides say {{c.gist}}.
  - |
    kind: text
    pick t: tours
    offer: places_reserve
    user: We're on the {{t.name}} tour today. What do the guides say to bring? || Does the report for the cave that {{t.name}} visits say what to pack?
    think: I need the guides' packing advice, and I have the tour {{t.name}}.
    call: tour_lookup(tour=t.name)
    think: I have the cave {{r1.cave}} but still need its report.
    call: conditions_report(cave=r1.cave)
    think: I have the report, so I can answer.
    say: The guides say to bring {{find(reports, cave=r1.cave).bring}}.
  - |
    kind: parallel
    pick a, b: tours
    let n: rand(2, 5)
    let d: rand(11, 28)
    offer: tour_lookup
    user: Please hold {{n}} places on {{a.name}} for the third of May 2027, and {{n}} on {{b.name}} for May {{d}}. || Reserve for {{n}} people, {{a.name}} on 3 May 2027 and {{b.name}} on {{d}} May 2027.
    think: I need to hold places on both tours, and I have the tours, number and dates.
    call: places_reserve(tour=a.name, places=n, day='2027-05-03')
    call: places_reserve(tour=b.name, places=n, day='2027-05-' ~ d)
    think: That is done, so I can answer.
    say: {{a.name}} is held under {{r1.hold}} and {{b.name}} under {{r2.hold}}.
  - |
    kind: no_tool
    offer: cave_lookup, conditions_report
    user: Silly question, but in a cave which are stalactites and which are stalagmites? || My son asks how a stalactite differs from a stalagmite.
    think: I need the meaning of two cave words, which takes no tool.
    say: Stalactites hang from the roof, and stalagmites grow up from the floor.
  - |
    kind: math
    pick a, b: tours
    offer: cave_lookup
    user: Doing {{a.name}} and {{b.name}} back to back, how many minutes underground is that?
    think: I need both lengths to work out the minutes, and I have the tours {{a.name}} and {{b.name}}.
    call: tour_lookup(tour=a.name)
    call: tour_lookup(tour=b.name)
    think: The lengths are {{r1.hours}} and {{r2.hours}} hours, so I must add them.
    calc: {{r1.hours}} + {{r2.hours}}
    think: That is the time in hours, but I still need minutes, so I must multiply by 60.
    calc: {{r3}} * 60
    think: That is the time in minutes, so I can answer.
    say: That is {{r4}} minutes underground.
  - |
    kind: math
    pick t: tours
    let n: choice(180, 200, 250)
    offer: places_reserve
    user: I've put aside {{n}} for {{t.name}}, me, my wife and our twins on child tickets. What's left for lunch?
    think: I need both ticket prices to work out what is left, and I have the tour {{t.name}}.
    call: tour_lookup(tour=t.name)
    think: The prices are {{r1.adult_price}} an adult and {{r1.child_price}} a child, so I must take 2 of each off the {{n}}.
    calc: {{n}} - 2 * {{r1.adult_price}} - 2 * {{r1.child_price}}
    think: That is what is left, so I can answer.
    say: You would have {{r2}} left for lunch.
  - |
    kind: math
    pick c: caves
    offer: tour_lookup
    user: if the steps in {{c.name}} cave are 20 cm each, how many metres do we climb
    think: I need the steps to work out the climb in metres, and I have the cave {{c.name}}.
    call: cave_lookup(cave=c.name)
    think: There are {{r1.steps}} steps of 20 cm and a metre is 100 cm, so I must multiply and divide by 100.
    calc: {{r1.steps}} * 20 / 100
    think: That is the climb, so I can answer.
    say: You climb {{r2}} metres.
  - |
    kind: stateful
    pick t: tours
    offer: booking_lookup
    user: The scouts want every place still going on {{t.name}}, grab them
    think: I need the places left before I can hold them, and I have the tour {{t.name}}.
    call: tour_lookup(tour=t.name)
    think: There are {{r1.places_left}} places left, so I must hold that many.
    call: places_reserve(tour=t.name, places=r1.places_left)
    think: That is done, so I can answer.
    say: All {{r1.places_left}} places are held under {{r2.hold}}.
  - |
    kind: stateful
    pick b: bookings
    offer: booking_search
    user: {{b.ref}} have got flu, scrap it. whose name was that in?
    think: I need to cancel and then get the lead visitor, and I have the booking {{b.ref}}.
    call: booking_cancel(ref=b.ref)
    think: That is done, but I still need the lead visitor.
    call: booking_lookup(ref=b.ref)
    think: I have the name, so I can answer.
    say: {{b.ref}} is cancelled, and it was in the name of {{r2.lead}}.
  - |
    kind: mend
    pick c: reports
    offer: tour_lookup
    user: anything special to pack for {{c.cave}} cave?
    think: I need what to pack, and I have the cave {{c.cave}}.
    call: cave_lookup(cave=c.cave)
    think: That does not give the packing advice, so I must read the guides' report.
    call: conditions_report(cave=c.cave)
    think: I have the advice, so I can answer.
    say: The guides say to bring {{c.bring}}.
  - |
    kind: chain
    pick t: tours
    offer: conditions_report
    user: Youngest age allowed on {{t.name}}, and what's the parking there?
    think: I need the minimum age and the parking fee, and I have the tour {{t.name}}.
    call: tour_lookup(tour=t.name)
    think: I have the age and the cave {{r1.cave}} but still need its parking fee.
    call: cave_lookup(cave=r1.cave)
    think: I have the age and the fee, so I can answer.
    say: The minimum age is {{r1.min_age}}, and parking at {{r1.cave}} is {{r2.parking_fee}}.
  - |
    kind: not_found
    pick t: tours
    let x: choice('Bat Run', 'Lantern Trail')
    user: child price for the {{x}} and {{t.name}} tours please
    think: I need both child prices, and I have the tours {{x}} and {{t.name}}.
    call: tour_lookup(tour=x)
    call: tour_lookup(tour=t.name)
    think: {{x}} was not found, but I have {{t.name}}'s price, so I can answer.
    say: I couldn't find {{x}}, but a child pays {{r2.child_price}} on {{t.name}}.
