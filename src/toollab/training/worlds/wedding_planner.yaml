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
    think: I need the total size of the {{s}} parties, but I have no guest names, so I must search.
    call: filterGuests(rsvp=s)
    think: I have the guests {{r1[0]}} and {{r1[1]}} but still need their party sizes.
    call: fetchGuest(guestName=r1[0])
    call: fetchGuest(guestName=r1[1])
    think: I have the sizes but still need their sum.
    calc: {{r2.party_size}} + {{r3.party_size}}
    think: I have the sum, so I can answer.
    say: The {{s}} parties come to {{r4}} people.
  - |
    kind: chain
    pick a: guests
    pick b: guests|rejectattr('table', 'eq', a.table)|list
    user: Seat {{a.name}} with {{b.name}}. || move {{a.name}} to whatever table {{b.name}} is on
    think: I need to seat one guest at another's table, and I have the guests {{a.name}} and {{b.name}}.
    call: fetchGuest(guestName=b.name)
    think: I have the table {{r1.table}} but still need to move {{a.name}}.
    call: updateGuest(guestName=a.name, table=r1.table)
    think: That is done, so I can answer.
    say: {{a.name}} is now at {{r2.table}} with {{b.name}}.
  - |
    kind: math
    pick v: vendors
    user: what do we still owe for the {{v.service}} || Balance on the {{v.service}} after our deposit?
    think: I need the amount still owed, and I have the service {{v.service}}.
    call: fetchVendor(service=v.service)
    think: I have the quote and deposit but still need the difference.
    calc: {{r1.money.quote}} - {{r1.money.deposit_paid}}
    think: I have the balance, so I can answer.
    say: You still owe {{r1.firm.company}} ${{r2}}.
  - |
    kind: math
    pick a, b: vendors
    let n: choice(6000, 7500, 9000)
    user: Dad gave us ${{n}}. What's left after the full quotes for {{a.service}} and {{b.service}}? || budget {{n}} minus {{a.service}} minus {{b.service}}
    think: I need the money left after both quotes, and I have the services {{a.service}} and {{b.service}}.
    call: fetchVendor(service=a.service)
    call: fetchVendor(service=b.service)
    think: I have the quotes but still need what is left.
    calc: {{n}} - {{r1.money.quote}} - {{r2.money.quote}}
    think: I have the remainder, so I can answer.
    say: You would have ${{r3}} left.
  - |
    kind: math
    pick t: seating
    offer: updateGuest
    user: empty chairs at {{t.name}}? || How many more could I fit on the {{t.name}} table?
    think: I need the empty seats, and I have the table {{t.name}}.
    call: fetchTable(tableName=t.name)
    think: I have both counts but still need the difference.
    calc: {{r1.seats}} - {{r1.filled}}
    think: I have the difference, so I can answer.
    say: {{t.name}} has {{r2}} empty seats.
  - |
    kind: stateful
    pick g: where(guests, rsvp='pending')
    user: {{g.name}} can't make it after all. Update that, then list who's still pending. || mark {{g.name}} as a no, then who are we still waiting on
    think: I need to record the reply and then list who is pending, and I have the guest {{g.name}}.
    call: updateGuest(guestName=g.name, rsvp='declined')
    think: That is done, but I still need the pending guests.
    call: filterGuests(rsvp='pending')
    think: I have the list, so I can answer.
    say: {{g.name}} is marked as declined, and only {{listed(r2)}} is still pending.
  - |
    kind: stateful
    pick g: where(guests, rsvp='pending')
    user: {{g.name}} rang, they're coming! And they'd like the salmon. || put {{g.name}} down as yes + fish
    think: I need to record the reply and meal, and I have the guest {{g.name}}.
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
