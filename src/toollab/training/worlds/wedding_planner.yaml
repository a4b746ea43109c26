tables:
  guests:
    - [name, rsvp, party_size, meal, table, message]
    - [Oona Mäkinen, accepted, 2, vegan, Peony, We are thrilled for you both. Please play Dancing Queen. We will come by train.]
    - [Rafael Duarte, accepted, 4, fish, Jasmine, The twins cannot wait. Please play La Bamba. We may be a little late.]
    - [Shirin Daneshvar, pending, 1, vegetarian, Peony, I am still sorting out leave. Please play September. Love to your mother.]
    - [Eoin Gallagher, pending, 3, beef, Thistle, We should know next week. Please play Come On Eileen. Is there parking?]
  seating:
    - [name, seats, filled, host, near]
    - [Peony, 10, 7, Aunt Margit, the dance floor]
    - [Jasmine, 12, 8, Cousin Idris, the terrace doors]
    - [Thistle, 8, 6, Grandpa Lou, the bar]
  vendors:
    - [service, company, quote, deposit_paid, contact, arrives]
    - [flowers, Stem & Thorn, 1850, 400, Camille Roy, '08:30']
    - [band, The Late Trains, 2400, 600, Jo Adebayo, '17:00']
    - [photos, Halide Studio, 3100, 775, Min-jun Seo, '10:45']
    - [cars, Silver Ghost Hire, 720, 180, Walt Brenner, '12:15']
tools:
  fetchGuest:
    doc: An invited guest's reply, party size, meal and table.
    params: {guestName: str}
    returns: only(find(guests, name=guestName), 'name', 'rsvp', 'party_size', 'meal', 'table')
  filterGuests:
    doc: Names of the guests who match.
    params: {'rsvp?': accepted/declined/pending, 'table?': str}
    returns: where(guests, rsvp=rsvp, table=table)|map(attribute='name')|list
  fetchTable:
    params: {tableName: str}
    returns: find(seating, name=tableName)
  fetchVendor:
    doc: The firm booked for a service, with money in dollars.
    params: {service: flowers/band/photos/cars}
    returns: |
      {'firm': only(find(vendors, service=service), 'company', 'contact', 'arrives'), 'money': only(find(vendors, service=service), 'quote', 'deposit_paid')}
  readReplyCard:
    doc: The message on a guest's reply card.
    params: {guestName: str}
    returns: find(guests, name=guestName).message
  updateGuest:
    doc: Change a guest's details. Give only what changes.
    changes: true
    params: {guestName: str, 'rsvp?': accepted/declined/pending, 'meal?': beef/fish/vegetarian/vegan, 'table?': str}
    returns: |
      only(update(find(guests, name=guestName), rsvp=rsvp or find(guests, name=guestName).rsvp, meal=meal or find(guests, name=guestName).meal, table=table or find(guests, name=guestName).table), 'name', 'rsvp', 'meal', 'table')
scripts:
  - |
    kind: single
    user: who hasnt replied yet || 6 weeks to go and I'm panicking. Whose answers are we still waiting for?
    think: I need the guests who have not replied, and I have the reply status.
    call: filterGuests(rsvp='pending')
    think: I have the names, so I can answer.
    say: You are still waiting for {{listed(r1)}}.
  - |
    kind: single
    pick v: [['florist', 'flowers'], ['photographer', 'photos'], ['band', 'band'], ['chauffeur', 'cars']]
    user: What time does the {{v[0]}} turn up? || {{v[0]}} arrival time
    think: I need the arrival time, and I have the service {{v[1]}}.
    call: fetchVendor(service=v[1])
    think: I have the time, so I can answer.
    say: {{r1.firm.company}} will arrive at {{r1.firm.arrives}}.
  - |
    kind: parallel
    pick a, b: guests
    user: meal choices for {{a.name}} and {{b.name}} || The caterer is asking what {{a.name}} and {{b.name}} are having.
    think: I need both meals, and I have the guests {{a.name}} and {{b.name}}.
    call: fetchGuest(guestName=a.name)
    call: fetchGuest(guestName=b.name)
    think: I have both meals, so I can answer.
    say: {{a.name}} is having the {{r1.meal}} meal and {{b.name}} the {{r2.meal}} meal.
  - |
    kind: parallel
    pick a, b: vendors
    user: Are we spending more on the {{a.service}} or the {{b.service}}? || bigger quote, {{a.service}} or {{b.service}}
    think: I need the higher quote, and I have the services {{a.service}} and {{b.service}}.
    call: fetchVendor(service=a.service)
    call: fetchVendor(service=b.service)
    let hi: max(r1.money.quote, r2.money.quote)
    let lo: min(r1.money.quote, r2.money.quote)
    think: {{hi}} is more than {{lo}}, so I can answer.
    say: You are spending more on the {{a.service if r1.money.quote == hi else b.service}}, at ${{hi}} against ${{lo}}.
  - |
    kind: chain
    pick g: guests
    user: Who's hosting {{g.name}}'s table? || host of the table we put {{g.name}} on
    think: I need the host of the guest's table, and I have the guest {{g.name}}.
    call: fetchGuest(guestName=g.name)
    think: I have the table {{r1.table}} but still need its host.
    call: fetchTable(tableName=r1.table)
    think: I have the host, so I can answer.
    say: {{r2.host}} is hosting {{r1.table}}, where {{g.name}} sits.
  - |
    kind: chain
    let s: choice('accepted', 'pending')
    user: How many people in total are in the {{s}} parties? || headcount across all {{s}} rsvps incl plus ones
    think: I need the {{s}} party sizes to work out the headcount, but I have no guest names, so I must search.
    call: filterGuests(rsvp=s)
    think: I have the guests {{r1[0]}} and {{r1[1]}} but still need their party sizes.
    call: fetchGuest(guestName=r1[0])
    call: fetchGuest(guestName=r1[1])
    think: The party sizes are {{r2.party_size}} and {{r3.party_size}}, so I must add them.
    calc: {{r2.party_size}} + {{r3.party_size}}
    think: That is the sum, so I can answer.
    say: The {{s}} parties come to {{r4}} people.
  - |
    kind: chain
    pick a: guests
    pick b: guests|rejectattr('table', 'eq', a.table)|list
    user: Seat {{a.name}} with {{b.name}}. || move {{a.name}} to whatever table {{b.name}} is on
    think: I need {{b.name}}'s table before I can move {{a.name}}, and I have the guest {{b.name}}.
    call: fetchGuest(guestName=b.name)
    think: The table is {{r1.table}}, so I must move {{a.name}} there.
    call: updateGuest(guestName=a.name, table=r1.table)
    think: That is done, so I can answer.
    say: {{a.name}} is now at {{r2.table}} with {{b.name}}.
  - |
    kind: math
    pick v: vendors
    user: what do we still owe for the {{v.service}} || Balance on the {{v.service}} after our deposit?
    think: I need the quote and deposit to work out the balance, and I have the service {{v.service}}.
    call: fetchVendor(service=v.service)
    think: The quote is {{r1.money.quote}} and the deposit paid is {{r1.money.deposit_paid}}, so I must subtract.
    calc: {{r1.money.quote}} - {{r1.money.deposit_paid}}
    think: That is the balance, so I can answer.
    say: You still owe {{r1.firm.company}} ${{r2}}.
  - |
    kind: math
    pick a, b: vendors
    let n: choice(6000, 7500, 9000)
    user: Dad gave us ${{n}}. What's left after the full quotes for {{a.service}} and {{b.service}}? || budget {{n}} minus {{a.service}} minus {{b.service}}
    think: I need both quotes to work out the money left, and I have the services {{a.service}} and {{b.service}}.
    call: fetchVendor(service=a.service)
    call: fetchVendor(service=b.service)
    think: The quotes are {{r1.money.quote}} and {{r2.money.quote}}, so I must take both from {{n}}.
    calc: {{n}} - {{r1.money.quote}} - {{r2.money.quote}}
    think: That is the remainder, so I can answer.
    say: You would have ${{r3}} left.
  - |
    kind: math
    pick t: seating
    offer: updateGuest
    user: empty chairs at {{t.name}}? || How many more could I fit on the {{t.name}} table?
    think: I need the seats and the number filled to work out the empty seats, and I have the table {{t.name}}.
    call: fetchTable(tableName=t.name)
    think: The table has {{r1.seats}} seats and {{r1.filled}} are filled, so I must subtract.
    calc: {{r1.seats}} - {{r1.filled}}
    think: That is the difference, so I can answer.
    say: {{t.name}} has {{r2}} empty seats.
  - |
    kind: stateful
    pick g: where(guests, rsvp='pending')
    user: {{g.name}} can't make it after all. Update that, then list who's still pending. || mark {{g.name}} as a no, then who are we still waiting on
    think: I need to record the reply and then list who is pending, and I have the guest {{g.name}} and the reply declined.
    call: updateGuest(guestName=g.name, rsvp='declined')
    think: That is done, but I still need the pending guests.
    call: filterGuests(rsvp='pending')
    think: I have the list, so I can answer.
    say: {{g.name}} is marked as declined, and only {{listed(r2)}} is still pending.
  - |
    kind: stateful
    pick g: where(guests, rsvp='pending')
    user: {{g.name}} rang, they're coming! And they'd like the salmon. || put {{g.name}} down as yes + fish
    think: I need to record the reply and meal, and I have the guest {{g.name}}, the reply accepted and the meal fish.
    call: updateGuest(guestName=g.name, rsvp='accepted', meal='fish')
    think: That is done, so I can answer.
    say: {{g.name}} is down as accepted, with the fish meal.
  - |
    kind: text
    pick g: guests
    offer: updateGuest
    user: Which song did {{g.name}} ask for? || song request on {{g.name}}s card
    think: I need the song on the reply card, and I have the guest {{g.name}}.
    call: readReplyCard(guestName=g.name)
    think: I have the card, so I can answer.
    say: {{g.name}} asked for {{g.message.split('Please play ')[1].split('.')[0]}}.
  - |
    kind: no_tool
    pick g: guests
    let x: choice('teapot', 'picnic basket', 'quilt')
    offer: fetchGuest, readReplyCard
    user: Write a one-line thank you to {{g.name}} for the {{x}}. || need a short thankyou note, {{g.name}} gave us a {{x}}
    think: I need to write a thank-you line, which takes no tool.
    say: Dear {{g.name}}, thank you so much for the beautiful {{x}}; we will think of you whenever we use it.
  - |
    kind: math
    pick v: vendors
    user: both mums and my dad are splitting what's still due on the {{v.service}}. how much each
    think: I need the quote and deposit to work out each share, and I have the service {{v.service}}.
    call: fetchVendor(service=v.service)
    think: The quote is {{r1.money.quote}} and the deposit paid is {{r1.money.deposit_paid}}, so I must subtract.
    calc: {{r1.money.quote}} - {{r1.money.deposit_paid}}
    think: That is the balance, but I still need each share, so I must divide by the 3 people.
    calc: {{r2}} / 3
    think: That is each share, so I can answer.
    say: They each pay ${{round(r3, 2)}}.
  - |
    kind: math
    pick t: seating
    offer: filterGuests
    user: Favours are 85 cents a head. Dollars for everyone seated at {{t.name}} so far?
    think: I need the seats filled to work out the cost, and I have the table {{t.name}}.
    call: fetchTable(tableName=t.name)
    think: The table has {{r1.filled}} seats filled and 85 cents is 0.85 dollars, so I must multiply.
    calc: {{r1.filled}} * 0.85
    think: That is the cost, so I can answer.
    say: The favours cost ${{round(r2, 2)}}.
  - |
    kind: math
    pick v: vendors
    user: what percent of the {{v.service}} have we paid already, nearest whole
    think: I need the deposit and quote to work out the percentage, and I have the service {{v.service}}.
    call: fetchVendor(service=v.service)
    think: The deposit is {{r1.money.deposit_paid}} and the quote is {{r1.money.quote}}, so I must divide and multiply by 100.
    calc: {{r1.money.deposit_paid}} / {{r1.money.quote}} * 100
    think: That is the percentage, so I can answer.
    say: You have paid {{round(r2)}}%.
  - |
    kind: stateful
    pick g: where(guests, rsvp='pending')
    offer: filterGuests
    user: {{g.name}} said yes!! how many are they bringing in all?
    think: I need to record the reply and then find the party size, and I have the guest {{g.name}} and the reply accepted.
    call: updateGuest(guestName=g.name, rsvp='accepted')
    think: That is done, but I still need the party size.
    call: fetchGuest(guestName=g.name)
    think: I have the party size, so I can answer.
    say: {{g.name}} is down as accepted, with a party of {{r2.party_size}}.
  - |
    kind: stateful
    pick a, b: guests
    user: {{a.name}} will have what {{b.name}} is having.
    think: I need {{b.name}}'s meal before I can change {{a.name}}'s, and I have the guest {{b.name}}.
    call: fetchGuest(guestName=b.name)
    think: The meal is {{r1.meal}}, so I must give that to {{a.name}}.
    call: updateGuest(guestName=a.name, meal=r1.meal)
    think: That is done, so I can answer.
    say: {{a.name}} now has the {{r2.meal}} meal.
  - |
    kind: chain
    offer: fetchTable
    user: how is Oona Mäkinen getting here
    think: I need the way of travelling, and I have the guest Oona Mäkinen.
    call: fetchGuest(guestName='Oona Mäkinen')
    think: That does not give the way of travelling, so I must read the reply card.
    call: readReplyCard(guestName='Oona Mäkinen')
    think: I have the way of travelling, so I can answer.
    say: Oona Mäkinen is coming by train.
  - |
    kind: chain
    pick g: guests
    offer: readReplyCard
    user: waiter's asking what {{g.name}} eats and whereabouts in the room they are
    think: I need the meal and the table's place, and I have the guest {{g.name}}.
    call: fetchGuest(guestName=g.name)
    think: I have the table {{r1.table}} but still need its place.
    call: fetchTable(tableName=r1.table)
    think: I have the meal and the place, so I can answer.
    say: {{g.name}} has the {{r1.meal}} meal, at {{r1.table}} near {{r2.near}}.
  - |
    kind: no_tool
    offer: updateGuest, fetchGuest
    user: you're officially invited, you've saved my sanity. bye!
    think: No tool is needed.
    say: That is kind of you. Have a wonderful day!
