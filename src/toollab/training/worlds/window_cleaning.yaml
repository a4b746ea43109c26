tables:
  properties:
    - [name, job, type, round, price, panes, minutes]
    - [Ivy Bank, WC-12, bungalow, Hilltop, 16.5, 11, 25]
    - [The Laurels, WC-28, townhouse, Riverside, 27.25, 22, 45]
    - [Stanhope, WC-43, office, Old Town, 84.6, 68, 135]
    - [Greenacre, WC-56, cottage, Parkway, 19.8, 14, 35]
  rounds:
    - [name, cleaner, weekday, every_weeks, distance_km, tips]
    - [Hilltop, Kit Farrow, Monday, 4, 18.4, Park by the church. The lane is too narrow to turn in. Two of the gardens have dogs.]
    - [Riverside, Ana Duarte, Tuesday, 6, 12.7, Start at the bridge. The towpath gets slippery. There is a tap behind the pub.]
    - [Old Town, Moses Banda, Thursday, 2, 6.5, Go before the shops open. Ladders slide on the cobbles. Wardens come round at nine.]
    - [Parkway, Lena Voss, Friday, 8, 23.2, Most side gates are locked. Text the night before. Avoid the school run.]
  cleaners:
    - [name, mobile, van, reach_m, day_rate]
    - [Kit Farrow, 555-0714, white Transit, 7.5, 128.5]
    - [Ana Duarte, 555-0726, blue Berlingo, 10.2, 142]
    - [Moses Banda, 555-0738, grey Vivaro, 15.4, 166.25]
    - [Lena Voss, 555-0749, red Caddy, 8.8, 134.75]
tools:
  property_details:
    doc: Everything we hold on a property. Give its name or its job number.
    params: {property: str}
    returns: find(properties, job=property) if property[:3]|upper == 'WC-' else find(properties, name=property)
  round_details:
    doc: Details of a cleaning round.
    params: {name: str}
    returns: only(find(rounds, name=name), 'name', 'cleaner', 'weekday', 'every_weeks', 'distance_km')
  cleaner_details:
    doc: Mobile, van, pole reach and day rate of a cleaner.
    params: {name: str}
    returns: find(cleaners, name=name)
  list_properties:
    doc: List the properties of a type or on a round.
    params:
      type?: bungalow/townhouse/office/cottage
      round?: str
    returns: only(where(properties, type=type, round=round), 'name', 'job')
  set_price:
    doc: Set the price of one clean of a property.
    changes: true
    params: {property: str, price: float}
    returns: update(find(properties, name=property), price=price) and 'Saved.'
  book_redo:
    doc: Book a free return visit after a poor clean.
    changes: true
    params: {property: str, instructions: str | What the cleaner should put right}
    returns: find(properties, name=property) and 'Booked.'
  round_tips:
    doc: Read the cleaners' tips for a round.
    params: {name: str}
    returns: find(rounds, name=name).tips
scripts:
  - |
    kind: stateful
    pick p: properties
    let n: (p.price + rand(2, 6))|int
    offer: round_details
    user: make {{p.name}} {{n}} a clean. how many panes is it? || Price for {{p.name}} to {{n}}. Pane count there?
    think: I need to set the price and then see the panes, and I have the property {{p.name}} and the price {{n}}.
    call: set_price(property=p.name, price=n)
    think: That is done, but I still need the panes.
    call: property_details(property=p.name)
    think: I have the panes, so I can answer.
    say: {{p.name}} now costs {{r2.price}} a clean and has {{r2.panes}} panes.
  - |
    kind: stateful
    pick a, b: properties
    offer: list_properties
    user: Charge {{a.name}} the same as {{b.name}} from now on. || set {{a.name}}'s price to whatever {{b.name}} pays
    think: I need {{b.name}}'s price before I can set {{a.name}}'s, and I have the property {{b.name}}.
    call: property_details(property=b.name)
    think: The price is {{r1.price}}, so I must set that for {{a.name}}.
    call: set_price(property=a.name, price=r1.price)
    think: That is done, so I can answer.
    say: {{a.name}} now pays {{r1.price}}, the same as {{b.name}}.
  - |
    kind: stateful
    pick a, b: properties
    let n: (a.price + rand(2, 6))|int
    let m: (b.price + rand(2, 6))|int
    offer: round_details
    user: Reprice {{a.name}} to {{n}} and {{b.name}} to {{m}}. Which round is each on? || new prices: {{a.name}} {{n}}, {{b.name}} {{m}}. then tell me their rounds
    think: I need to set both prices and then see both rounds, and I have {{a.name}} at {{n}} and {{b.name}} at {{m}}.
    call: set_price(property=a.name, price=n)
    call: set_price(property=b.name, price=m)
    think: That is done, but I still need both rounds.
    call: property_details(property=a.name)
    call: property_details(property=b.name)
    think: I have both rounds, so I can answer.
    say: {{a.name}} is now {{r3.price}} on the {{r3.round}} round, and {{b.name}} is {{r4.price}} on {{r4.round}}.
  - |
    kind: stateful
    pick p: properties
    offer: property_details, round_tips
    user: This is {{p.name}}. The sun came out and the front windows are nothing but streaks. Get someone back. || Not happy, streaks all down the front at {{p.name}}. I want it done again.
    think: I need to book a return visit, and I have the property {{p.name}} and the complaint.
    call: book_redo(property=p.name, instructions='Clean the streaks off the front windows')
    think: That is done, so I can answer.
    say: A free return visit is booked for the streaky front windows at {{p.name}}.
  - |
    kind: stateful
    pick p: properties
    offer: round_details
    user: redo {{p.name}}, sills left filthy. what's its job number? || They never touched the sills at {{p.name}}. Book a redo. Job number?
    think: I need to book a return visit and then see the job number, and I have the property {{p.name}} and the complaint.
    call: book_redo(property=p.name, instructions='Clean the sills, which were left dirty')
    think: That is done, but I still need the job number.
    call: property_details(property=p.name)
    think: I have the job number, so I can answer.
    say: The return visit is booked, and {{p.name}} is job {{r2.job}}.
  - |
    kind: ask
    pick p: properties
    offer: set_price, property_details
    user: {{p.name}} has {{rand(3, 8)}} new windows, so put the price up. || We haven't raised {{p.name}} in {{rand(2, 5)}} years. Set a higher price.
    think: I need to set the price, and I have the property {{p.name}} but no new price, so I must ask.
    say: What should the new price for {{p.name}} be?
  - |
    kind: ask
    let n: rand(18, 40)
    offer: set_price, list_properties
    user: Change that other place to {{n}} a clean. || Set the price to {{n}} for the lady who rang earlier.
    think: I need to set the price, and I have the amount but no property, so I must ask.
    say: Which property should cost {{n}} a clean?
  - |
    kind: mend
    pick p: properties
    offer: round_details
    user: How long do {{p.type}}s take us? || minutes needed for {{p.type}}s?
    think: I need the time taken, and I have the property {{p.type}}s.
    wrong: property_details(property=p.type ~ 's')
    think: {{p.type}}s was not found that way, so I must search.
    call: list_properties(type=p.type)
    think: I have the property {{r2[0].name}} but still need the time it takes.
    call: property_details(property=r2[0].name)
    think: I have the time, so I can answer.
    say: Our one {{p.type}}, {{r3.name}}, takes {{r3.minutes}} minutes.
  - |
    kind: mend
    pick p: properties
    offer: round_tips
    user: What day do we do {{p.name}}? || {{p.name}} falls on which weekday?
    think: I need the weekday, and I have the round {{p.name}}.
    wrong: round_details(name=p.name)
    think: {{p.name}} was not found that way, so it may be a property.
    call: property_details(property=p.name)
    think: I have the round {{r2.round}} but still need its weekday.
    call: round_details(name=r2.round)
    think: I have the weekday, so I can answer.
    say: {{p.name}} is done on a {{r3.weekday}}.
  - |
    kind: mend
    pick r: rounds
    offer: cleaner_details
    user: Who cleans {{r.name}}? || Whose job is {{r.name}}?
    think: I need the cleaner, and I have the property {{r.name}}.
    wrong: property_details(property=r.name)
    think: {{r.name}} was not found that way, so it may be a round.
    call: round_details(name=r.name)
    think: I have the cleaner, so I can answer.
    say: {{r2.cleaner}} cleans the {{r.name}} round.
  - |
    kind: chain
    pick r: rounds
    offer: round_tips
    user: What van does the cleaner on the {{r.name}} round drive? || I'm on the {{r.name}} round. Which van should I look out for?
    think: I need the cleaner's van, and I have the round {{r.name}}.
    call: round_details(name=r.name)
    think: I have the cleaner {{r1.cleaner}} but still need their van.
    call: cleaner_details(name=r1.cleaner)
    think: I have the van, so I can answer.
    say: {{r2.name}} drives a {{r2.van}}.
  - |
    kind: chain
    pick p: properties
    offer: book_redo
    user: If job {{p.job}} has more than 20 panes, who is its round's cleaner? If not, just the round's weekday. || For job {{p.job}}, give me the cleaner when it's over 20 panes, and otherwise the weekday.
    think: I need the cleaner or the weekday, depending on the panes, and I have the job {{p.job}}.
    call: property_details(property=p.job)
    let field: 'cleaner' if r1.panes > 20 else 'weekday'
    think: I have the round {{r1.round}} but still need its {{field}}.
    call: round_details(name=r1.round)
    think: I have the {{field}}, so I can answer.
    say: It has {{r1.panes}} panes, and its {{field}} is {{r2[field]}}.
  - |
    kind: math
    pick r: rounds
    let n: rand(2, 5)
    offer: round_tips
    user: How many days do {{n}} full cycles of the {{r.name}} round take? || If the {{r.name}} round is done today, in how many days will it have been done {{n}} more times?
    think: I need the weeks between cleans to work out the span in days, and I have the round {{r.name}}.
    call: round_details(name=r.name)
    think: The gap is {{r1.every_weeks}} weeks and a week is 7 days, so I must multiply them by the {{n}} cycles.
    calc: {{n}} * {{r1.every_weeks}} * 7
    think: That is the span in days, so I can answer.
    say: That takes {{r2}} days.
  - |
    kind: math
    pick p: properties
    let n: choice(4, 8, 12)
    let t: choice(6, 10, 20)
    offer: set_price
    user: Four of us share {{n}} cleans of {{p.name}} and one tip of {{t}}. How much each? || What's a quarter share of {{n}} cleans at the property {{p.name}} plus a single tip of {{t}}?
    think: I need the price to work out each share, and I have the property {{p.name}}.
    call: property_details(property=p.name)
    think: The price is {{r1.price}}, so I must multiply by {{n}} cleans, add the {{t}} tip and divide by the 4 people.
    calc: ({{n}} * {{r1.price}} + {{t}}) / 4
    think: That is each share, so I can answer.
    say: Each share is {{r2}}.
  - |
    kind: math
    pick a, b: rounds
    offer: list_properties
    user: Which round is longer, {{a.name}} or {{b.name}}, and by how many metres? || In metres, how much do the {{a.name}} and {{b.name}} rounds differ?
    think: I need both distances to work out the gap in metres, and I have the rounds {{a.name}} and {{b.name}}.
    call: round_details(name=a.name)
    call: round_details(name=b.name)
    think: The distances are {{r1.distance_km}} km and {{r2.distance_km}} km, so I must subtract the smaller and multiply by 1000.
    calc: ({{max(r1.distance_km, r2.distance_km)}} - {{min(r1.distance_km, r2.distance_km)}}) * 1000
    think: That is the gap in metres, so I can answer.
    say: {{a.name if r1.distance_km > r2.distance_km else b.name}} is longer by {{r3}} metres.
  - |
    kind: parallel
    pick a, b: cleaners
    offer: round_details
    user: Who reaches higher, {{a.name}} or {{b.name}}? I need that one's day rate. || Day rate of whichever of {{a.name}} and {{b.name}} has the longer reach?
    think: I need the day rate of the cleaner who reaches higher, and I have the cleaners {{a.name}} and {{b.name}}.
    call: cleaner_details(name=a.name)
    call: cleaner_details(name=b.name)
    let s: [r1, r2]|sort(attribute='reach_m')
    think: {{s[1].reach_m}} is more than {{s[0].reach_m}}, so I can answer.
    say: {{s[1].name}} reaches higher and costs {{s[1].day_rate}} a day.
  - |
    kind: no_tool
    offer: book_redo, property_details
    user: Smashing, I'm knocking off now. Pip pip! || kthxbai
    think: No tool is needed.
    say: You're welcome. Enjoy the rest of your day!
  - |
    kind: no_tool
    pick q: [['Budapest', 'Danube'], ['Cairo', 'Nile'], ['Rome', 'Tiber'], ['Lisbon', 'Tagus'], ['Baghdad', 'Tigris']]
    offer: round_details, round_tips
    user: Which river is {{q[0]}} on? || Just curious, what river does {{q[0]}} stand on?
    think: I need the river of {{q[0]}}, which takes no tool.
    say: {{q[0]}} is on the {{q[1]}}.
  - |
    kind: math
    pick p: properties
    offer: set_price
    user: what does the {{p.name}} job earn us an hour
    think: I need the price and time to work out the hourly rate, and I have the property {{p.name}}.
    call: property_details(property=p.name)
    think: The price is {{r1.price}} for {{r1.minutes}} minutes and an hour is 60 minutes, so I must divide and multiply by 60.
    calc: {{r1.price}} / {{r1.minutes}} * 60
    think: That is the hourly rate, so I can answer.
    say: {{p.name}} earns {{r2|round(2)}} an hour.
  - |
    kind: math
    pick r: rounds
    let n: choice(20, 30, 45)
    offer: property_details
    user: Did the {{r.name}} round twice. At {{n}}p a km, how many pounds do I claim?
    think: I need the distance to work out the claim, and I have the round {{r.name}}.
    call: round_details(name=r.name)
    think: The distance is {{r1.distance_km}} km, so I must multiply by the 2 trips and {{n}} pence.
    calc: {{r1.distance_km}} * 2 * {{n}}
    think: That is the claim in pence, but I still need pounds, so I must divide by 100.
    calc: {{r2}} / 100
    think: That is the claim in pounds, so I can answer.
    say: Claim £{{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick c: cleaners[1:]
    offer: round_details
    user: how much cheaper is four days of Kit Farrow than four of {{c.name}}
    think: I need both day rates to work out the saving, and I have the cleaners {{c.name}} and Kit Farrow.
    call: cleaner_details(name=c.name)
    call: cleaner_details(name='Kit Farrow')
    think: The rates are {{r1.day_rate}} and {{r2.day_rate}} a day, so I must subtract and multiply by the 4 days.
    calc: ({{r1.day_rate}} - {{r2.day_rate}}) * 4
    think: That is the saving, so I can answer.
    say: Kit Farrow is {{r3}} cheaper.
  - |
    kind: stateful
    pick p: [properties[0], properties[3]]
    offer: round_details
    user: if {{p.name}} is still under 20 a clean, bump it to 23
    think: I need the price before I can decide on raising it, and I have the property {{p.name}}.
    call: property_details(property=p.name)
    think: The price is {{r1.price}}, which is under 20, so I must set it to 23.
    call: set_price(property=p.name, price=23)
    think: That is done, so I can answer.
    say: {{p.name}} was {{r1.price}}, so it is now 23.
  - |
    kind: stateful
    pick p: properties
    offer: round_tips
    user: {{p.name}} rang, we missed the skylight, send someone back. which cleaner is that?
    think: I need to book a return visit and then find the cleaner, and I have the property {{p.name}} and the complaint.
    call: book_redo(property=p.name, instructions='Clean the missed skylight')
    think: That is done, but I still need the cleaner.
    call: property_details(property=p.name)
    think: I have the round {{r2.round}} but still need its cleaner.
    call: round_details(name=r2.round)
    think: I have the cleaner, so I can answer.
    say: The return visit is booked, and {{r3.cleaner}} cleans that round, {{r2.round}}.
  - |
    kind: mend
    offer: property_details
    user: anywhere to get water on the Riverside round?
    think: I need a place for water, and I have the round Riverside.
    call: round_details(name='Riverside')
    think: That does not give the place for water, so I must read the tips.
    call: round_tips(name='Riverside')
    think: I have the place, so I can answer.
    say: There is a tap behind the pub.
  - |
    kind: chain
    pick p: properties
    offer: cleaner_details
    user: What sort of building is {{p.job}} and how often are we there?
    think: I need the type and how often it is cleaned, and I have the job {{p.job}}.
    call: property_details(property=p.job)
    think: I have the type and the round {{r1.round}} but still need how often it is done.
    call: round_details(name=r1.round)
    think: I have the type and how often, so I can answer.
    say: It is the {{r1.type}} {{r1.name}}, cleaned every {{r2.every_weeks}} weeks.
  - |
    kind: ask
    pick p: properties
    offer: set_price, book_redo
    user: {{p.name}} takes {{p.minutes}} minutes, that needs another price
    think: I need to set the price, and I have the property {{p.name}} but no new price, so I must ask.
    say: What should {{p.name}} cost a clean?
