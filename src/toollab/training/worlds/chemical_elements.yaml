tables:
  elements:
    - [name, symbol, mass, melts]
    - [iron, Fe, 55.85, 1538]
    - [copper, Cu, 63.55, 1085]
    - [zinc, Zn, 65.38, 420]
    - [tin, Sn, 118.71, 232]
    - [silver, Ag, 107.87, 962]
    - [nickel, Ni, 58.69, 1455]
    - [lead, Pb, 207.2, 327]
  jars:
    - [jar, element]
    - [14, copper]
    - [27, tin]
    - [31, nickel]
    - [48, zinc]
tools:
  atomicMass:
    doc: Atomic mass in g/mol.
    params: {element: str}
    returns: |
      fail('use the full element name, not the symbol') if len(element) < 3 else find(elements, name=element).mass
  meltingPoint:
    doc: Melting point in Celsius, by element name.
    params: {element: str}
    returns: find(elements, name=element).melts
  whatsInJar:
    params: {number: int}
    returns: find(jars, jar=number).element
  refillJar:
    doc: Record that a jar now holds another element.
    changes: true
    params: {number: int, element: str}
    returns: update(find(jars, jar=number), element=find(elements, name=element).name)
scripts:
  - |
    kind: chain
    pick j: jars
    user: At what temperature does the stuff in jar {{j.jar}} melt? || melting point for jar {{j.jar}}
    think: I need the melting point of the jar's contents, and I have the jar {{j.jar}}.
    call: whatsInJar(number=j.jar)
    think: I have the element {{r1}} but still need its melting point.
    call: meltingPoint(element=r1)
    think: I have the melting point, so I can answer.
    say: Jar {{j.jar}} holds {{r1}}, which melts at {{r2}} °C.
  - |
    kind: chain
    pick a, b: jars
    user: Atomic masses of the samples in jars {{a.jar}} and {{b.jar}}? || need g/mol for whats in jar {{a.jar}} and jar {{b.jar}}
    think: I need both samples' atomic masses, and I have the jars {{a.jar}} and {{b.jar}}.
    call: whatsInJar(number=a.jar)
    call: whatsInJar(number=b.jar)
    think: I have the elements {{r1}} and {{r2}} but still need their atomic masses.
    call: atomicMass(element=r1)
    call: atomicMass(element=r2)
    think: I have both masses, so I can answer.
    say: Jar {{a.jar}} holds {{r1}} at {{r3}} g/mol, and jar {{b.jar}} holds {{r2}} at {{r4}} g/mol.
  - |
    kind: parallel
    pick e: elements
    user: mass and melting point of {{e.name}} || For my poster I need {{e.name}}'s atomic mass and when it melts.
    think: I need the atomic mass and melting point, and I have the element {{e.name}}.
    call: atomicMass(element=e.name)
    call: meltingPoint(element=e.name)
    think: I have both, so I can answer.
    say: {{e.name|capitalize}} has an atomic mass of {{r1}} g/mol and melts at {{r2}} °C.
  - |
    kind: math
    pick e: elements
    pick n: [0.5, 2, 2.5, 3, 4, 7]
    user: How many grams is {{n}} mol of {{e.name}}? || weigh out {{n}} moles {{e.name}}, grams?
    think: I need the atomic mass to work out the weight in grams, and I have the element {{e.name}}.
    call: atomicMass(element=e.name)
    think: The atomic mass is {{r1}} g/mol, so I must multiply by the {{n}} mol.
    calc: {{n}} * {{r1}}
    think: That is the weight, so I can answer.
    say: {{n}} mol of {{e.name}} weighs {{'%.2f'|format(r2)}} g.
  - |
    kind: math
    pick e: elements
    let g: rand(5, 50) * 10
    user: moles in {{g}} g of {{e.name}}, 2 dp || I have {{g}} grams of {{e.name}}. How many moles, to two decimals?
    think: I need the atomic mass to work out the moles, and I have the element {{e.name}}.
    call: atomicMass(element=e.name)
    think: The atomic mass is {{r1}} g/mol, so I must divide the {{g}} g by it.
    calc: {{g}} / {{r1}}
    think: That is the number of moles, so I can answer.
    say: That is {{'%.2f'|format(r2)}} mol of {{e.name}}.
  - |
    kind: mend
    pick e: elements
    user: atomic mass of {{e.symbol}} || What's the molar mass of {{e.symbol}}?
    think: I need the atomic mass, and I have the element {{e.symbol}}.
    wrong: atomicMass(element=e.symbol)
    think: That failed, so I need to use the full name.
    call: atomicMass(element=e.name)
    think: I have the mass, so I can answer.
    say: {{e.name|capitalize}} has an atomic mass of {{e.mass}} g/mol.
  - |
    kind: single
    pick e: elements
    pick t: [500, 800, 1000, 1200]
    user: Our kiln reaches {{t}} °C. Will it melt {{e.name}}? || is {{t}}C hot enough to melt {{e.name}}
    think: I need to know if it will melt, and I have the element {{e.name}}.
    call: meltingPoint(element=e.name)
    think: {{t}} is {{'more' if t > r1 else 'less'}} than {{r1}}, so I can answer.
    say: {{'Yes' if t > r1 else 'No'}}, {{e.name}} melts at {{r1}} °C.
  - |
    kind: not_found
    let n: rand(60, 99)
    user: Atomic mass of whatever is in jar {{n}}? || jar {{n}} molar mass
    think: I need the atomic mass of the jar's contents, and I have the jar {{n}}.
    call: whatsInJar(number=n)
    think: Jar {{n}} was not found, so I must say so.
    say: I couldn't find jar {{n}}.
  - |
    kind: no_fit
    pick e: elements
    offer: atomicMass, meltingPoint
    user: What does a kilo of {{e.name}} sell for today? || current market price of {{e.name}}
    think: I need the market price of {{e.name}}, but no tool fits.
    say: I can't look up the market price of {{e.name}}.
  - |
    kind: rule
    pick e: elements
    system: Answer as JSON with the keys "element" and "value".
    user: When does {{e.name}} melt? || {{e.name}} melting point
    think: I need the melting point, and I have the element {{e.name}}.
    call: meltingPoint(element=e.name)
    think: I have the melting point, so I can answer.
    say: {"element": "{{e.name}}", "value": {{r1 ~ "}"}}
  - |
    kind: math
    pick e: elements
    let k: choice(0.5,1.5,2)
    offer: meltingPoint
    user: got a {{k}} kg lump of {{e.name}} as a doorstop lol. how many moles is that
    think: I need the atomic mass to work out the moles, and I have the element {{e.name}}.
    call: atomicMass(element=e.name)
    think: The atomic mass is {{r1}} g/mol and {{k}} kg is {{(k*1000)|int}} g, so I must divide the grams by it.
    calc: {{(k*1000)|int}} / {{r1}}
    think: That is the number of moles, so I can answer.
    say: That is about {{r2|round(2)}} mol of {{e.name}}.
  - |
    kind: math
    pick e: elements
    offer: atomicMass
    user: furnace is at 20C and climbs 5 degrees a minute. how many hours till {{e.name}} melts
    think: I need the melting point to work out the hours, and I have the element {{e.name}}.
    call: meltingPoint(element=e.name)
    think: The melting point is {{r1}} °C, so I must take off the starting 20 and divide by 5 a minute.
    calc: ({{r1}} - 20) / 5
    think: That is the time in minutes, but I still need hours, so I must divide by 60.
    calc: {{r2}} / 60
    think: That is the time in hours, so I can answer.
    say: It takes about {{r3|round(2)}} hours.
  - |
    kind: chain
    pick a, b: jars
    offer: atomicMass
    user: heating jars {{a.jar}} and {{b.jar}} together. which metal goes runny first and at what temp
    think: I need the metal that melts first and its melting point, and I have the jars {{a.jar}} and {{b.jar}}.
    call: whatsInJar(number=a.jar)
    call: whatsInJar(number=b.jar)
    think: I have the elements {{r1}} and {{r2}} but still need their melting points.
    call: meltingPoint(element=r1)
    call: meltingPoint(element=r2)
    think: {{min(r3,r4)}} is less than {{max(r3,r4)}}, so I can answer.
    say: {{(r1 if r4 is gt(r3) else r2)|capitalize}} melts first, at {{min(r3,r4)}} °C.
  - |
    kind: not_found
    pick e: elements
    offer: atomicMass
    user: melting points for cobalt and {{e.name}} pls
    think: I need both melting points, and I have the elements cobalt and {{e.name}}.
    call: meltingPoint(element='cobalt')
    call: meltingPoint(element=e.name)
    think: Cobalt was not found, but I have {{e.name}}'s melting point, so I can answer.
    say: I found no record of cobalt, but {{e.name}} melts at {{r2}} °C.
  - |
    kind: math
    pick e: elements
    offer: meltingPoint
    user: bottle has 500 g of {{e.name}} and the practical uses two moles. whats left
    think: I need the atomic mass to work out what is left, and I have the element {{e.name}}.
    call: atomicMass(element=e.name)
    think: The atomic mass is {{r1}} g/mol, so I must multiply by 2 mol and take that from 500 g.
    calc: 500 - 2 * {{r1}}
    think: That is the weight left, so I can answer.
    say: There will be {{r2|round(2)}} g left.
  - |
    kind: stateful
    pick j: jars
    pick e: ['iron','silver','lead']
    offer: whatsInJar
    user: jar {{j.jar}} has {{e}} in it now, update that. whats the melting point for the label
    think: I need to update the jar and then find the melting point, and I have the jar {{j.jar}} and the element {{e}}.
    call: refillJar(number=j.jar, element=e)
    think: That is done, but I still need the melting point.
    call: meltingPoint(element=e)
    think: I have the melting point, so I can answer.
    say: Jar {{j.jar}} now holds {{e}}, which melts at {{r2}} °C.
  - |
    kind: stateful
    pick a, b: jars
    offer: atomicMass
    user: i filled jar {{a.jar}} with the same stuff as {{b.jar}}, fix the record
    think: I need the element before I can update jar {{a.jar}}, and I have the jar {{b.jar}}.
    call: whatsInJar(number=b.jar)
    think: The element is {{r1}}, so I must record it for jar {{a.jar}}.
    call: refillJar(number=a.jar, element=r1)
    think: That is done, so I can answer.
    say: Jar {{a.jar}} now holds {{r1}}.
  - |
    kind: mend
    pick j: jars
    offer: atomicMass
    user: label just says {{j.jar}}. how hot to melt it
    think: I need the melting point, and I have the element {{j.jar}}.
    wrong: meltingPoint(element=j.jar|string)
    think: {{j.jar}} was not found that way, so it may be a jar.
    call: whatsInJar(number=j.jar)
    think: I have the element {{r2}} but still need its melting point.
    call: meltingPoint(element=r2)
    think: I have the melting point, so I can answer.
    say: Jar {{j.jar}} holds {{r2}}, which melts at {{r3}} °C.
