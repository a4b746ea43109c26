tables:
  bags:
    - [tag, passenger, weight_kg, colour, flight, last_scan, note, damage]
    - [QX481920, Chiara Bellini, 26, red, QX212, sorting hall, One wheel was missing on unloading. The shell is intact. Photos are on file., a missing wheel]
    - [QX773015, Dmitri Volkov, 31, black, QX540, transfer cart, The zip had split along the top. We taped it shut. Nothing seems to have fallen out., a split zip]
    - [QX209644, Adaeze Nwosu, 24, green, QX118, customs, The handle is jammed half open. It was moved by trolley. The owner has not been told., a jammed handle]
    - [QX650387, Théo Marchand, 28, silver, QX905, aircraft hold, There is an oil stain on the front pocket. It came from a leaking crate. We wiped it down., an oil stain on the front pocket]
  passengers:
    - [name, tag, cabin, allowance_kg, seat, phone]
    - [Chiara Bellini, QX481920, economy, 20, 27C, 555-0192]
    - [Dmitri Volkov, QX773015, premium, 25, 12A, 555-0126]
    - [Adaeze Nwosu, QX209644, economy, 20, 33F, 555-0171]
    - [Théo Marchand, QX650387, economy, 23, 19D, 555-0108]
  flights:
    - [flight, origin, belt, gate, bags_loaded, bags_delivered]
    - [QX212, Naples, 4, B7, 142, 131]
    - [QX540, Riga, 9, C2, 97, 64]
    - [QX118, Lagos, 2, A15, 268, 219]
    - [QX905, Lyon, 6, B11, 83, 58]
tools:
  trace:
    doc: Trace a checked bag by its tag.
    params: {tag: str}
    returns: |
      only(find(bags, tag=tag), 'tag', 'passenger', 'weight_kg', 'colour', 'flight', 'last_scan') if tag.startswith('QX') else fail('Tags need the carrier prefix QX, as in QX123456.')
  passenger:
    doc: Check-in record of a passenger, including the bag tag.
    params: {name: str}
    returns: find(passengers, name=name)
  arrival:
    doc: Reclaim information for an inbound flight.
    params: {flight: str}
    returns: find(flights, flight=flight)
  handler_note:
    doc: What the ramp crew wrote about a bag.
    params: {tag: str}
    returns: only(find(bags, tag=tag), 'tag', 'note')
  deliver:
    doc: Send a bag on by courier.
    changes: true
    params:
      tag: str
      address: str
      express: bool = false
    returns: |
      {'tag': find(bags, tag=tag).tag, 'reference': 'DL' ~ rand(1000, 9999), 'express': express}
scripts:
  - |
    kind: parallel
    pick a, b: flights
    user: belts for {{a.flight}} and {{b.flight}} || People keep asking where to collect from {{a.flight}} and from {{b.flight}}. Which carousels?
    think: I need both belts, and I have the flights {{a.flight}} and {{b.flight}}.
    call: arrival(flight=a.flight)
    call: arrival(flight=b.flight)
    think: I have both belts, so I can answer.
    say: {{a.flight}} is on belt {{r1.belt}} and {{b.flight}} is on belt {{r2.belt}}.
  - |
    kind: chain
    pick p: passengers
    user: where's {{p.name}}'s suitcase || {{p.name}} has waited 50 minutes and lost the receipt. Where was the bag last seen?
    think: I need the bag's last location, and I have the passenger {{p.name}}.
    call: passenger(name=p.name)
    think: I have the tag {{r1.tag}} but still need its last scan.
    call: trace(tag=r1.tag)
    think: I have the last scan, so I can answer.
    say: {{p.name}}'s bag was last scanned {{'at' if r2.last_scan == 'customs' else 'on the' if r2.last_scan == 'transfer cart' else 'in the'}} {{r2.last_scan}}.
  - |
    kind: chain
    pick b: bags
    user: Found bag {{b.tag}}. What number do I call for the owner? || phone for whoever owns {{b.tag}}
    think: I need the owner's number, and I have the tag {{b.tag}}.
    call: trace(tag=b.tag)
    think: I have the passenger {{r1.passenger}} but still need their number.
    call: passenger(name=r1.passenger)
    think: I have the number, so I can answer.
    say: Call {{r2.name}} on {{r2.phone}}.
  - |
    kind: chain
    pick p: passengers
    user: Which belt should {{p.name}} go to? || reclaim belt for passenger {{p.name}}
    think: I need the reclaim belt, and I have the passenger {{p.name}}.
    call: passenger(name=p.name)
    think: I have the tag {{r1.tag}} but still need its flight's belt.
    call: trace(tag=r1.tag)
    think: I have the flight {{r2.flight}} but still need its belt.
    call: arrival(flight=r2.flight)
    think: I have the belt, so I can answer.
    say: {{p.name}} should go to belt {{r3.belt}}, for flight {{r2.flight}}.
  - |
    kind: math
    pick p: passengers
    let f: rand(8, 17)
    user: Excess is ${{f}} a kilo. What does {{p.name}} owe? || overweight charge for {{p.name}} at {{f}} dollars per kg over the allowance
    think: I need the allowance and the bag's weight to work out the excess charge, and I have the passenger {{p.name}}.
    call: passenger(name=p.name)
    think: I have the tag {{r1.tag}} but still need the bag's weight.
    call: trace(tag=r1.tag)
    think: The bag is {{r2.weight_kg}} kg and the allowance is {{r1.allowance_kg}} kg, so I must subtract and multiply by the {{f}} a kilo.
    calc: ({{r2.weight_kg}} - {{r1.allowance_kg}}) * {{f}}
    think: That is the charge, so I can answer.
    say: {{p.name}} owes ${{r3}}.
  - |
    kind: math
    pick f: flights
    user: how many bags still to come off {{f.flight}} || Of the bags loaded on {{f.flight}}, how many haven't been delivered?
    think: I need the loaded and delivered counts to work out the number of undelivered bags, and I have the flight {{f.flight}}.
    call: arrival(flight=f.flight)
    think: The counts are {{r1.bags_loaded}} loaded and {{r1.bags_delivered}} delivered, so I must subtract.
    calc: {{r1.bags_loaded}} - {{r1.bags_delivered}}
    think: That is the number still to come, so I can answer.
    say: {{r2}} bags from {{f.flight}} are still to come.
  - |
    kind: single
    pick b: bags
    user: ¿Cuánto pesa la maleta {{b.tag}}? || peso del equipaje {{b.tag}} por favor
    think: I need the bag's weight, and I have the tag {{b.tag}}.
    call: trace(tag=b.tag)
    think: I have the weight, so I can answer.
    say: La maleta {{b.tag}} pesa {{r1.weight_kg}} kg.
  - |
    kind: stateful
    pick b: bags
    let a: choice('14 Alder Row', 'Hotel Miramar', '92 Quay Street')
    user: Courier {{b.tag}} to {{a}}, fastest way, there's medicine in it. || send {{b.tag}} express to {{a}}
    think: I need to send the bag express, and I have the tag {{b.tag}} and the address {{a}}.
    call: deliver(tag=b.tag, address=a, express=true)
    think: That is done, so I can answer.
    say: Bag {{b.tag}} is going express to {{a}}, reference {{r1.reference}}.
  - |
    kind: stateful
    pick p: passengers
    let a: choice('7 Linden Court', 'Pension Aurora', '310 Canal Road')
    user: Have {{p.name}}'s bag delivered to {{a}}. || {{p.name}} is staying at {{a}}, get the luggage sent there
    think: I need the tag before I can send the bag, and I have the passenger {{p.name}}.
    call: passenger(name=p.name)
    think: The tag is {{r1.tag}}, so I must send that bag to {{a}}.
    call: deliver(tag=r1.tag, address=a)
    think: That is done, so I can answer.
    say: {{p.name}}'s bag will be delivered to {{a}}, reference {{r2.reference}}.
  - |
    kind: text
    pick b: bags
    offer: deliver
    user: did the crew note any damage on {{b.tag}} || What damage do the handlers report for bag {{b.tag}}?
    think: I need the damage the crew noted, and I have the tag {{b.tag}}.
    call: handler_note(tag=b.tag)
    think: I have the note, so I can answer.
    say: The crew reported {{b.damage}}.
  - |
    kind: parallel
    pick b: bags
    pick f: flights
    user: Two things: what colour is {{b.tag}}, and where did {{f.flight}} fly from? || colour of bag {{b.tag}}? also origin of {{f.flight}}
    think: I need the colour and the origin, and I have the tag {{b.tag}} and the flight {{f.flight}}.
    call: trace(tag=b.tag)
    call: arrival(flight=f.flight)
    think: I have both, so I can answer.
    say: Bag {{b.tag}} is {{r1.colour}}, and {{f.flight}} came from {{r2.origin}}.
  - |
    kind: chain
    pick b: bags
    user: What city did bag {{b.tag}} come in from? || {{b.tag}} flew in from where
    think: I need the city the bag came from, and I have the tag {{b.tag}}.
    call: trace(tag=b.tag)
    think: I have the flight {{r1.flight}} but still need its origin.
    call: arrival(flight=r1.flight)
    think: I have the origin, so I can answer.
    say: It came from {{r2.origin}} on {{r1.flight}}.
  - |
    kind: mend
    pick b: bags
    user: whose bag is {{b.tag[2:]}} || The tag reads {{b.tag[2:]}}. Who does it belong to?
    think: I need the bag's owner, and I have the tag {{b.tag[2:]}}.
    wrong: trace(tag=b.tag[2:])
    think: That failed, so I need to add the carrier prefix.
    call: trace(tag=b.tag)
    think: I have the owner, so I can answer.
    say: Bag {{r2.tag}} belongs to {{r2.passenger}}.
  - |
    kind: no_tool
    offer: trace
    user: Any tip for making my suitcase easier to spot? || how do i stop people grabbing my bag by mistake
    think: I need a tip for marking a suitcase, which takes no tool.
    say: Add a bright strap or ribbon and a clear name label, so it stands out on the belt.
  - |
    kind: math
    pick b: bags
    offer: passenger
    user: american owner wants {{b.tag}} in lb, call a kilo 2.2
    think: I need the weight to work out the pounds, and I have the tag {{b.tag}}.
    call: trace(tag=b.tag)
    think: The weight is {{r1.weight_kg}} kg and a kg is 2.2 pounds, so I must multiply.
    calc: {{r1.weight_kg}} * 2.2
    think: That is the weight in pounds, so I can answer.
    say: It weighs {{r2|round(1)}} lb.
  - |
    kind: math
    pick f: flights
    offer: trace
    user: Crew does a bag every 15 seconds. How many more minutes until {{f.flight}} is all out?
    think: I need the loaded and delivered counts to work out the minutes left, and I have the flight {{f.flight}}.
    call: arrival(flight=f.flight)
    think: The counts are {{r1.bags_loaded}} loaded and {{r1.bags_delivered}} delivered, so I must subtract.
    calc: {{r1.bags_loaded}} - {{r1.bags_delivered}}
    think: That is the bags left, but I still need minutes, so I must multiply by 15 seconds and divide by 60.
    calc: {{r2}} * 15 / 60
    think: That is the minutes left, so I can answer.
    say: It will take {{r3}} more minutes.
  - |
    kind: math
    pick a, b: passengers
    offer: trace
    user: {{a.name}} and {{b.name}} are pooling allowances and have 58 kg between them. how far over?
    think: I need both allowances to work out the excess, and I have the passengers {{a.name}} and {{b.name}}.
    call: passenger(name=a.name)
    call: passenger(name=b.name)
    think: The allowances are {{r1.allowance_kg}} kg and {{r2.allowance_kg}} kg, so I must take both from 58 kg.
    calc: 58 - {{r1.allowance_kg}} - {{r2.allowance_kg}}
    think: That is the excess, so I can answer.
    say: They are {{r3}} kg over.
  - |
    kind: stateful
    pick b: bags
    offer: passenger
    user: {{b.tag}} turned up, off to Hotel Miramar with it. whose is it btw
    think: I need to send the bag and then find its owner, and I have the tag {{b.tag}} and the address Hotel Miramar.
    call: deliver(tag=b.tag, address='Hotel Miramar')
    think: That is done, but I still need the owner.
    call: trace(tag=b.tag)
    think: I have the owner, so I can answer.
    say: It belongs to {{r2.passenger}} and is going to Hotel Miramar, reference {{r1.reference}}.
  - |
    kind: stateful
    pick p: passengers
    offer: trace
    user: Send {{p.name}}'s case to 5 Mill Yard. Express only if they flew premium.
    think: I need the tag and cabin before I can send the bag, and I have the passenger {{p.name}}.
    call: passenger(name=p.name)
    think: The cabin is {{r1.cabin}}, so I must send {{r1.tag}} to 5 Mill Yard by {{'express' if r1.cabin == 'premium' else 'standard'}} courier.
    call: deliver(tag=r1.tag, address='5 Mill Yard', express=(r1.cabin == 'premium'))
    think: That is done, so I can answer.
    say: They flew {{r1.cabin}}, so the bag goes {{'express' if r2.express else 'standard'}}, reference {{r2.reference}}.
  - |
    kind: mend
    pick b: bags
    user: which belt for {{b.tag}}
    think: I need the belt, and I have the flight {{b.tag}}.
    wrong: arrival(flight=b.tag)
    think: {{b.tag}} was not found that way, so it may be a tag.
    call: trace(tag=b.tag)
    think: I have the flight {{r2.flight}} but still need its belt.
    call: arrival(flight=r2.flight)
    think: I have the belt, so I can answer.
    say: It came on {{r2.flight}}, which is on belt {{r3.belt}}.
  - |
    kind: chain
    pick p: passengers
    offer: trace, deliver
    user: what seat was {{p.name}} in, and did their bag get damaged?
    think: I need the seat and any damage to the bag, and I have the passenger {{p.name}}.
    call: passenger(name=p.name)
    think: I have the seat and the tag {{r1.tag}} but still need the crew's note.
    call: handler_note(tag=r1.tag)
    think: I have the seat and the damage, so I can answer.
    say: {{p.name}} sat in {{r1.seat}}, and the crew reported {{find(bags, tag=p.tag).damage}}.
  - |
    kind: ask
    pick b: bags
    offer: deliver, trace
    user: courier {{b.tag}} to her hotel, she's there 3 nights
    think: I need to send the bag, and I have the tag {{b.tag}} but no address, so I must ask.
    say: Which hotel should {{b.tag}} go to?
