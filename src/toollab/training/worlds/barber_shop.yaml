tables:
  barbers:
    - [name, cut_price, shave_price, slots_now, slots_next, day_now, day_next]
    - [Enzo, 24.5, 16, 2, 14, Friday, Monday]
    - [Malik, 21, 18.5, 1, 17, Saturday, Tuesday]
    - [Greta, 28.5, 19, 3, 21, Thursday, Wednesday]
    - [Yusuf, 19.5, 14.5, 4, 19, Wednesday, Thursday]
  bookings:
    - [id, client, status]
    - [B-118, Owen Pryce, booked]
    - [B-126, Sanjay Rao, booked]
    - [B-131, Luca Moretti, booked]
    - [B-144, Felix Adler, booked]
tools:
  get_barber:
    doc: A barber's prices, and free slots this week and next.
    params: {name: str}
    returns: |
      {'name': find(barbers, name=name).name, 'prices': only(find(barbers, name=name), 'cut_price', 'shave_price'), 'this_week': {'free_slots': find(barbers, name=name).slots_now, 'first_free_day': find(barbers, name=name).day_now}, 'next_week': {'free_slots': find(barbers, name=name).slots_next, 'first_free_day': find(barbers, name=name).day_next}}
  list_bookings:
    doc: Today's bookings with their ids.
    params: {}
    returns: |
      bookings
  add_walk_in:
    doc: Add a walk-in client to today's bookings.
    changes: true
    params: {client: str}
    returns: |
      add(bookings, id='B-' ~ (130 + 7 * len(bookings) + rand(0, 6)), client=client, status='booked')
  update_booking:
    doc: Set the status of a booking.
    changes: true
    params: {booking_id: str, status: booked/seated/paid/cancelled}
    returns: |
      update(find(bookings, id=booking_id), status=status)
scripts:
  - |
    kind: compose
    pick b: barbers
    offer: list_bookings
    user: How many free slots has {{b.name}} got this week? Should I book now or chance it, and why? || Check what {{b.name}} has left this week and advise me whether to just walk in.
    think: I need the free slots and then advice, and I have the barber {{b.name}}.
    call: get_barber(name=b.name)
    think: I have the free slots and can write the advice myself, so I can answer.
    say: {{b.name}} has {{r1.this_week.free_slots}} free slot{{'' if b.slots_now == 1 else 's'}} this week. I would book now, because with so little room a walk-in is likely to be turned away.
  - |
    kind: compose
    pick b: barbers
    let p: choice('Dad', 'Tom', 'Idris')
    offer: add_walk_in
    user: When is {{b.name}} first free next week? Then write a two-line text to {{p}} suggesting it. || Find {{b.name}}'s first free day next week and draft {{p}} a message about it, two lines.
    think: I need the first free day and then a message, and I have the barber {{b.name}}.
    call: get_barber(name=b.name)
    think: I have the first free day and can write the message myself, so I can answer.
    say: Next week {{b.name}} is first free on {{r1.next_week.first_free_day}}. You could send:\nHi {{p}}, {{b.name}} has room for a haircut on {{r1.next_week.first_free_day}} next week.\nShall I grab you a slot?
  - |
    kind: compose
    pick b: barbers
    user: What does {{b.name}} charge for a shave? Then give me exactly three bullets on caring for my skin after. || Price of a shave with {{b.name}}, plus 3 bullet points of aftercare.
    think: I need the shave price and then three tips, and I have the barber {{b.name}}.
    call: get_barber(name=b.name)
    think: I have the shave price and can write the tips myself, so I can answer.
    say: A shave with {{b.name}} costs {{r1.prices.shave_price}}.\n- Rinse with cool water.\n- Use an alcohol-free balm.\n- Keep out of strong sun that day.
  - |
    kind: compose
    pick b: barbers
    user: Which day can {{b.name}} first see me this week? Tell me in German as well. || Look up {{b.name}}'s first free day this week, then translate the answer into German.
    think: I need the first free day and then a translation, and I have the barber {{b.name}}.
    call: get_barber(name=b.name)
    think: I have the first free day and can write the translation myself, so I can answer.
    say: This week {{b.name}} is first free on {{r1.this_week.first_free_day}}. In German: "Diese Woche hat {{b.name}} ab {{{'Wednesday': 'Mittwoch', 'Thursday': 'Donnerstag', 'Friday': 'Freitag', 'Saturday': 'Samstag'}[b.day_now]}} Zeit."
  - |
    kind: compose
    pick b: barbers
    offer: add_walk_in
    user: How much is a cut with {{b.name}}? Then explain what happens at a haircut to my nervous four-year-old. || Get {{b.name}}'s haircut price, and add a few words I can tell a small child who has never been.
    think: I need the price and then an explanation, and I have the barber {{b.name}}.
    call: get_barber(name=b.name)
    think: I have the price and can write the explanation myself, so I can answer.
    say: A cut with {{b.name}} costs {{r1.prices.cut_price}}. For your child: "You sit in a big chair and wear a cape like a superhero while {{b.name}} snips. It doesn't hurt, because hair can't feel a thing."
  - |
    kind: stateful
    pick a, b, c, d: ['Hugo', 'Amir', 'Pavel', 'Joss', 'Kenji', 'Dario']
    offer: list_bookings
    user: Add walk-ins {{a}}, {{b}}, {{c}} and {{d}}, then mark {{c}} as seated. || {{a}}, {{b}}, {{c}} and {{d}} just came in. Put them all down and set {{c}} to seated.
    think: I need to add four walk-ins and then seat one, and I have the names {{a}}, {{b}}, {{c}} and {{d}}.
    call: add_walk_in(client=a)
    call: add_walk_in(client=b)
    call: add_walk_in(client=c)
    call: add_walk_in(client=d)
    think: I have the booking {{r3.id}} but still need to mark it seated.
    call: update_booking(booking_id=r3.id, status='seated')
    think: That is done, so I can answer.
    say: I added {{a}} ({{r1.id}}), {{b}} ({{r2.id}}), {{c}} ({{r3.id}}) and {{d}} ({{r4.id}}), and marked {{c}} as seated.
  - |
    kind: stateful
    pick o: bookings
    offer: add_walk_in
    user: {{o.client}} can't make it, cancel him. || Please cancel the booking for {{o.client}}.
    think: I need to cancel the booking, but I have no booking number, so I must search.
    call: list_bookings()
    think: I have the booking {{o.id}} but still need to cancel it.
    call: update_booking(booking_id=o.id, status='cancelled')
    think: That is done, so I can answer.
    say: {{r2.client}}'s booking, {{r2.id}}, is cancelled.
  - |
    kind: stateful
    pick a, b: ['Ravi', 'Colm', 'Anton', 'Theo', 'Bashir']
    user: Put {{a}} and {{b}} down as walk-ins. {{b}} paid up front, so mark that. || Two walk-ins, {{a}} and {{b}}. Add both and set the second one to paid.
    think: I need to add two walk-ins and then mark one paid, and I have the names {{a}} and {{b}}.
    call: add_walk_in(client=a)
    call: add_walk_in(client=b)
    think: I have the booking {{r2.id}} but still need to mark it paid.
    call: update_booking(booking_id=r2.id, status='paid')
    think: That is done, so I can answer.
    say: I added {{a}} as {{r1.id}} and {{b}} as {{r2.id}}, and marked {{b}} as paid.
  - |
    kind: math
    pick b: barbers
    let d: choice(10, 15, 20)
    user: What is a cut with {{b.name}}, and what would one every month cost for a year at {{d}}% off? || I get {{d}}% off with {{b.name}}. Tell me the normal cut price and my yearly bill for monthly cuts.
    think: I need the cut price to work out the discounted yearly total, and I have the barber {{b.name}}.
    call: get_barber(name=b.name)
    think: A cut is {{r1.prices.cut_price}}, so I must multiply by 12 months and take off {{d}}%.
    calc: {{r1.prices.cut_price}} * 12 * (1 - {{d}} / 100)
    think: That is the yearly total, and I have the price, so I can answer.
    say: A cut with {{b.name}} is {{r1.prices.cut_price}}, and a year of monthly cuts is {{r2|round(2)}} after {{d}}% off.
  - |
    kind: math
    pick a, b: barbers
    offer: list_bookings
    user: Who has more free slots next week, {{a.name}} or {{b.name}}, and how many do they have together? || Compare {{a.name}} and {{b.name}} for free slots next week, and add them up.
    think: I need next week's free slots to work out who has more and the sum, and I have the barbers {{a.name}} and {{b.name}}.
    call: get_barber(name=a.name)
    call: get_barber(name=b.name)
    think: The free slots next week are {{r1.next_week.free_slots}} and {{r2.next_week.free_slots}}, so I must add them.
    calc: {{r1.next_week.free_slots}} + {{r2.next_week.free_slots}}
    think: That is the sum, and I have both counts, so I can answer.
    say: Next week {{a.name}} has {{a.slots_next}} free slots and {{b.name}} has {{b.slots_next}}, so {{a.name if a.slots_next is gt(b.slots_next) else b.name}} has more, and together they have {{r3}}.
  - |
    kind: math
    pick b: barbers
    offer: list_bookings
    user: got a 60 gift card. whats left on it after a cut and a shave with {{b.name}}?
    think: I need the cut and shave prices to work out what is left, and I have the barber {{b.name}}.
    call: get_barber(name=b.name)
    think: A cut is {{r1.prices.cut_price}} and a shave is {{r1.prices.shave_price}}, so I must take both from the 60.
    calc: 60 - {{r1.prices.cut_price}} - {{r1.prices.shave_price}}
    think: That is what is left, so I can answer.
    say: You would have {{r2}} left.
  - |
    kind: math
    pick b: barbers|rejectattr('name','eq','Greta')|list
    offer: add_walk_in
    user: I see Greta for a cut once a fortnight. What would I save over 20 weeks by switching to {{b.name}}?
    think: I need both cut prices to work out the saving, and I have the barbers Greta and {{b.name}}.
    call: get_barber(name='Greta')
    call: get_barber(name=b.name)
    think: The cuts are {{r1.prices.cut_price}} and {{r2.prices.cut_price}}, so I must subtract.
    calc: {{r1.prices.cut_price}} - {{r2.prices.cut_price}}
    think: That is the saving per cut, but I still need 20 weeks of fortnightly cuts, so I must multiply by 10.
    calc: {{r3}} * 10
    think: That is the saving, so I can answer.
    say: You would save {{r4}}.
  - |
    kind: math
    pick b: barbers
    let m: choice(30,45)
    offer: list_bookings
    user: slots are {{m}} min each, so how many hours is {{b.name}} sat idle next week
    think: I need next week's free slots to work out the idle hours, and I have the barber {{b.name}}.
    call: get_barber(name=b.name)
    think: There are {{r1.next_week.free_slots}} free slots of {{m}} minutes and an hour is 60 minutes, so I must multiply and divide by 60.
    calc: {{r1.next_week.free_slots}} * {{m}} / 60
    think: That is the idle hours, so I can answer.
    say: {{b.name}} has {{r2}} hours free next week.
  - |
    kind: stateful
    pick o: bookings
    offer: add_walk_in
    user: {{o.id}} is in the chair now, mark it. who's still waiting?
    think: I need to seat the client and then list those waiting, and I have the booking {{o.id}}.
    call: update_booking(booking_id=o.id, status='seated')
    think: That is done, but I still need those waiting.
    call: list_bookings()
    think: I have those waiting, so I can answer.
    say: {{r1.client}} is seated, and {{listed(r2|selectattr('status','eq','booked')|map(attribute='client'))}} are still waiting.
  - |
    kind: stateful
    pick b: barbers
    pick n: ['Emeka','Rory','Stefan']
    offer: list_bookings
    user: {{n}} just wandered in off the street, stick him on the list. he's asking what {{b.name}} wants for a shave
    think: I need to add a walk-in and then get the shave price, and I have the client {{n}} and the barber {{b.name}}.
    call: add_walk_in(client=n)
    think: That is done, but I still need the shave price.
    call: get_barber(name=b.name)
    think: I have the shave price, so I can answer.
    say: {{n}} is added as {{r1.id}}, and a shave with {{b.name}} is {{r2.prices.shave_price}}.
  - |
    kind: mend
    pick o: bookings
    offer: list_bookings
    user: is {{o.client}} on for today? whats his ref
    think: I need his booking and its reference, and I have the barber {{o.client}}.
    wrong: get_barber(name=o.client)
    think: {{o.client}} was not found that way, so I must search.
    call: list_bookings()
    think: I have the booking and its reference, so I can answer.
    say: Yes, {{o.client}} is booked today as {{o.id}}.
  - |
    kind: parallel
    pick a, b, c: barbers
    offer: list_bookings
    user: Cheapest shave out of {{a.name}}, {{b.name}} and {{c.name}}, and when could that one first do me next week?
    think: I need the cheapest shave and that barber's first day next week, and I have the barbers {{a.name}}, {{b.name}} and {{c.name}}.
    call: get_barber(name=a.name)
    call: get_barber(name=b.name)
    call: get_barber(name=c.name)
    let w: [r1,r2,r3]|sort(attribute='prices.shave_price')|first
    think: I have the cheapest shave and the day, so I can answer.
    say: {{w.name}} is cheapest at {{w.prices.shave_price}} and is first free next week on {{w.next_week.first_free_day}}.
  - |
    kind: no_tool
    offer: add_walk_in, update_booking
    user: last one's paid and gone, all marked already. cheers for today, locking up
    think: No tool is needed.
    say: You're welcome. Have a good evening!
