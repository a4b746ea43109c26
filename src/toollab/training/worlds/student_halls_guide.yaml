tables:
  guide:
    - [title, text]
    - [Quiet hours, "Keep noise down from 22:30 to 07:30 every day."]
    - [Overnight guests, "One guest may stay for up to 3 nights in a row, once signed in."]
    - [Laundry cost, "A wash costs 2.70 pounds and a dry costs 1.40 pounds."]
    - [Lost fob, "A replacement fob is 16 pounds from reception."]
    - [Banned appliances, "Air fryers, heaters and kettles are not allowed in bedrooms."]
    - [Inspection frequency, "Bedrooms are inspected every 9 weeks, with 2 days' notice."]
    - [Bike shed, "A space needs a deposit of 15 pounds."]
    - [Wall posters, "Use the pinboard or white putty. Tape and nails are not allowed."]
    - [Fire alarms, "Alarms are tested on Tuesday mornings."]
    - [Recycling, "Glass goes in the blue bins in the courtyard."]
    - [Pets, "Only assistance animals may live in halls."]
    - [Moving out, "Empty your cupboard and leave by noon on the last day."]
  blocks:
    - [name, heating, lift, warden, residents, rooms_free]
    - [Alder House, running normally, working, Priya Raman, 84, 3]
    - [Rowan Court, running low, working, Tom Achebe, 112, 6]
    - [Linden Hall, being serviced, out of order, Elsa Varga, 67, 2]
  dinners:
    - [day, main, vegetarian, price, places_left]
    - [Wednesday, chicken curry, lentil dal, 4.75, 38]
    - [Friday, fish pie, mushroom risotto, 5.25, 17]
    - [Sunday, roast beef, nut roast, 6.45, 24]
tools:
  find_in_guide:
    doc: "Find passages in the residents' guide that match some words."
    params: {text: str}
    returns: search(guide, text)[:2]
  block_info:
    doc: Look up a residence block.
    params: {block: str}
    returns: find(blocks, name=block)
  hall_dinner:
    doc: Dinner in the dining hall on a given day.
    params: {day: str}
    returns: find(dinners, day=day)
  report_problem:
    doc: Tell the caretaker about a problem in a block.
    changes: true
    params:
      block: str
      account: str | A short account of the problem
    returns: update(find(blocks, name=block), problem=account) and 'Recorded.'
scripts:
  - |
    kind: handbook
    offer: find_in_guide, report_problem
    user: when do quiet hours start? || What time do we have to keep the noise down from?
    think: I need the quiet hours, and I have the topic.
    call: find_in_guide(text='quiet hours')
    think: I have the hours, so I can answer.
    say: Quiet hours run from 22:30 to 07:30 every day.
  - |
    kind: handbook
    offer: find_in_guide, block_info
    user: can my girlfriend stay over? || How many nights can a guest stay?
    think: I need the rule on guests, and I have the topic.
    call: find_in_guide(text='overnight guests')
    think: I have the rule, so I can answer.
    say: One guest can stay up to 3 nights in a row, once signed in.
  - |
    kind: handbook
    offer: find_in_guide, hall_dinner
    user: how much is a load of washing || What does it cost to do laundry?
    think: I need the laundry cost, and I have the topic.
    call: find_in_guide(text='laundry cost')
    think: I have the cost, so I can answer.
    say: A wash is 2.70 pounds and a dry is 1.40 pounds.
  - |
    kind: handbook
    offer: find_in_guide, report_problem
    user: what happens if you lose your fob? || Is there a charge for a new door fob?
    think: I need the rule on lost fobs, and I have the topic.
    call: find_in_guide(text='lost fob')
    think: I have the rule, so I can answer.
    say: A replacement is 16 pounds from reception.
  - |
    kind: handbook
    offer: find_in_guide, block_info
    user: are air fryers allowed in bedrooms || Can I keep an air fryer in my room?
    think: I need the rule on appliances, and I have the topic.
    call: find_in_guide(text='banned appliances')
    think: I have the rule, so I can answer.
    say: No. Air fryers, heaters and kettles aren't allowed in bedrooms.
  - |
    kind: handbook
    offer: find_in_guide, hall_dinner
    user: how often are room inspections? || How often do rooms get checked in halls?
    think: I need the inspection frequency, and I have the topic.
    call: find_in_guide(text='inspection frequency')
    think: I have the frequency, so I can answer.
    say: Every 9 weeks, with 2 days' notice.
  - |
    kind: handbook
    offer: find_in_guide, report_problem
    user: is there a deposit for the bike shed? || Do I need to pay to keep a bike in the shed?
    think: I need the bike shed deposit, and I have the topic.
    call: find_in_guide(text='bike shed')
    think: I have the deposit, so I can answer.
    say: Yes, a space needs a deposit of 15 pounds.
  - |
    kind: handbook
    offer: find_in_guide, block_info
    user: am I allowed to put posters up || What can I use to stick posters on my wall?
    think: I need the rule on posters, and I have the topic.
    call: find_in_guide(text='wall posters')
    think: I have the rule, so I can answer.
    say: You can put them up on the pinboard or with white putty, but not with tape or nails.
  - |
    kind: handbook
    offer: find_in_guide, block_info
    pick x: blocks
    user: how's {{x.name}} looking? || How are things at {{x.name}} right now?
    think: I need the block's state, and I have the block {{x.name}}.
    call: block_info(block=x.name)
    think: I have the state, so I can answer.
    say: At {{r1.name}} the heating is {{r1.heating}}, the lift is {{r1.lift}} and {{r1.rooms_free}} rooms are free.
  - |
    kind: handbook
    offer: find_in_guide, hall_dinner
    pick x: dinners
    user: what's dinner like on {{x.day}}? || How's {{x.day}}'s dinner looking?
    think: I need the dinner's details, and I have the day {{x.day}}.
    call: hall_dinner(day=x.day)
    think: I have the details, so I can answer.
    say: It's {{r1.main}} or {{r1.vegetarian}} for {{r1.price}}, with {{r1.places_left}} places left.
  - |
    kind: handbook
    offer: find_in_guide, report_problem
    pick x: blocks
    pick w: ['no hot water', 'mice in the kitchen', 'a broken stair light']
    user: we've got {{w}} in {{x.name}}, can you report it || Report {{w}} at {{x.name}}, please.
    think: I need to report a problem, and I have the block {{x.name}} and the problem {{w}}.
    call: report_problem(block=x.name, account=w)
    think: That is done, so I can answer.
    say: I've reported {{w}} at {{x.name}}.
  - |
    kind: handbook
    offer: find_in_guide, report_problem
    pick x: blocks
    pick w: ["front door won't shut", 'bins overflowing', 'lobby window cracked']
    user: log this for {{x.name}}: {{w}} || {{x.name}}, {{w}}. Let the caretaker know.
    think: I need to log a problem, and I have the block {{x.name}} and the problem {{w}}.
    call: report_problem(block=x.name, account=w)
    think: That is done, so I can answer.
    say: Logged for {{x.name}}: {{w}}.
  - |
    kind: handbook
    offer: find_in_guide, hall_dinner
    user: how long does it take to hard boil an egg? || How many minutes for a hard boiled egg?
    think: I need the time to boil an egg, which takes no tool.
    say: About ten minutes in boiling water, then cool it under the cold tap.
  - |
    kind: handbook
    offer: find_in_guide, block_info
    user: book me a taxi to the station || Can you get a cab to pick me up outside halls?
    think: I need to book a taxi, but no tool fits.
    say: I can't book taxis. You'll need to ring a local firm or use a taxi app.
