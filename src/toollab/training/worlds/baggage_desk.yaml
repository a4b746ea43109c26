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
    think: I need the excess charge, and I have the passenger {{p.name}}.
    call: passenger(name=p.name)
    think: I have the tag {{r1.tag}} but still need the bag's weight.
    call: trace(tag=r1.tag)
    think: I have both weights but still need the charge.
    calc: ({{r2.weight_kg}} - {{r1.allowance_kg}}) * {{f}}
    think: I have the charge, so I can answer.
    say: {{p.name}} owes ${{r3}}.
  - |
    kind: math
    pick f: flights
    user: how many bags still to come off {{f.flight}} || Of the bags loaded on {{f.flight}}, how many haven't been delivered?
    think: I need the number of undelivered bags, and I have the flight {{f.flight}}.
    call: arrival(flight=f.flight)
    think: I have both counts but still need the difference.
    calc: {{r1.bags_loaded}} - {{r1.bags_delivered}}
    think: I have the difference, so I can answer.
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
    think: I need to send the bag express, and I have the tag {{b.tag}} and the address.
    call: deliver(tag=b.tag, address=a, express=true)
    think: That is done, so I can answer.
    say: Bag {{b.tag}} is going express to {{a}}, reference {{r1.reference}}.
  - |
    kind: stateful
    pick p: passengers
    let a: choice('7 Linden Court', 'Pension Aurora', '310 Canal Road')
    user: Have {{p.name}}'s bag delivered to {{a}}. || {{p.name}} is staying at {{a}}, get the luggage sent there
    think: I need to send the bag, and I have the passenger {{p.name}} and the address.
    call: passenger(name=p.name)
    think: I have the tag {{r1.tag}} but still need to send the bag.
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
