tables:
  planets:
    - [name, gravity, day_hours, moon]
    - [Mars, 3.7, 24.7, Phobos]
    - [Jupiter, 23.1, 9.9, Ganymede]
    - [Saturn, 9.0, 10.7, Titan]
    - [Uranus, 8.7, 17.2, Titania]
    - [Neptune, 11.0, 16.1, Triton]
  moons:
    - [name, km]
    - [Phobos, 22]
    - [Ganymede, 5268]
    - [Titan, 5150]
    - [Titania, 1578]
    - [Triton, 2707]
tools:
  planet_facts:
    doc: Facts about a planet.
    params: {planet: str}
    returns: |
      {'gravity_ms2': find(planets, name=planet).gravity, 'day_hours': find(planets, name=planet).day_hours, 'largest_moon': find(planets, name=planet).moon} if where(planets, name=planet) else 'Sorry, no data for ' ~ planet
  moon_diameter:
    doc: in km
    params: {moon: str}
    returns: find(moons, name=moon).km
  launch_fuel:
    doc: Fuel cells our game's rocket needs to take off.
    params: {gravity: float, crew: int = 1}
    returns: (gravity * 13 + crew * 19)|int
scripts:
  - |
    kind: chain
    pick p: planets
    user: How wide is {{p.name}}'s biggest moon? || diameter of the largest moon of {{p.name}}
    think: I need the largest moon's diameter, and I have the planet {{p.name}}.
    call: planet_facts(planet=p.name)
    think: I have the moon {{r1.largest_moon}} but still need its diameter.
    call: moon_diameter(moon=r1.largest_moon)
    think: I have the diameter, so I can answer.
    say: {{r1.largest_moon}} is {{r2}} km across.
  - |
    kind: chain
    pick p: planets
    let n: rand(2, 9)
    user: Fuel to get {{n}} astronauts off {{p.name}}? || We're on level 12, stuck on {{p.name}} with a crew of {{n}}. How many cells to take off?
    think: I need the fuel for take-off, and I have the planet {{p.name}}.
    call: planet_facts(planet=p.name)
    think: I have the gravity but still need the fuel.
    call: launch_fuel(gravity=r1.gravity_ms2, crew=n)
    think: I have the fuel, so I can answer.
    say: You need {{r2}} fuel cells to leave {{p.name}}.
  - |
    kind: parallel
    pick a, b: planets
    user: Is a day longer on {{a.name}} or {{b.name}}? || which takes longer to spin round, {{a.name}} or {{b.name}}
    think: I need the longer day, and I have the planets {{a.name}} and {{b.name}}.
    call: planet_facts(planet=a.name)
    call: planet_facts(planet=b.name)
    think: {{max(r1.day_hours, r2.day_hours)}} is more than {{min(r1.day_hours, r2.day_hours)}}, so I can answer.
    say: {{a.name if r1.day_hours > r2.day_hours else b.name}} has the longer day, at {{max(r1.day_hours, r2.day_hours)}} hours against {{min(r1.day_hours, r2.day_hours)}}.
  - |
    kind: math
    pick p: planets
    let n: rand(3, 30)
    user: How many hours are {{n}} days on {{p.name}}? || {{n}} {{p.name}} days in hours
    think: I need the day length to work out the hours in {{n}} days, and I have the planet {{p.name}}.
    call: planet_facts(planet=p.name)
    think: The day length is {{r1.day_hours}} hours, so I must multiply by {{n}}.
    calc: {{n}} * {{r1.day_hours}}
    think: That is the total, so I can answer.
    say: {{n}} days on {{p.name}} last {{'%.1f'|format(r2)}} hours.
  - |
    kind: math
    pick a, b: moons
    user: size gap between {{a.name}} and {{b.name}} || By how many km do the moons {{a.name}} and {{b.name}} differ in diameter?
    think: I need both diameters to work out the gap, and I have the moons {{a.name}} and {{b.name}}.
    call: moon_diameter(moon=a.name)
    call: moon_diameter(moon=b.name)
    think: The diameters are {{r1}} km and {{r2}} km, so I must subtract the smaller.
    calc: {{max(r1, r2)}} - {{min(r1, r2)}}
    think: That is the gap, so I can answer.
    say: {{a.name if r1 > r2 else b.name}} is {{r3}} km wider.
  - |
    kind: not_found
    pick x: ['Venus', 'Mercury', 'Kepler-22b']
    user: gravity on {{x}}? || Look up how strong gravity is on {{x}}.
    think: I need the gravity, and I have the planet {{x}}.
    call: planet_facts(planet=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find any data for {{x}}.
  - |
    kind: follow_up
    pick p: planets
    user: What's the gravity on {{p.name}}? || {{p.name}} gravity
    think: I need the gravity, and I have the planet {{p.name}}.
    call: planet_facts(planet=p.name)
    think: I have the gravity, so I can answer.
    say: Gravity on {{p.name}} is {{r1.gravity_ms2}} m/s².
    user: and how long's a day there || What about its day length?
    think: I have the day length, so I can answer.
    say: A day on {{p.name}} lasts {{r1.day_hours}} hours.
  - |
    kind: single
    pick p: planets
    user: Combien d'heures dure un jour sur {{p.name}} ? || durée du jour sur {{p.name}} stp
    think: I need the day length, and I have the planet {{p.name}}.
    call: planet_facts(planet=p.name)
    think: I have the day length, so I can answer.
    say: Un jour sur {{p.name}} dure {{r1.day_hours}} heures.
  - |
    kind: no_tool
    offer: planet_facts
    user: Write a two-line rhyme about Saturn. || tiny poem about saturn pls
    think: I need to write a rhyme, which takes no tool.
    say: Saturn spins in rings of light,\nA golden top in endless night.
  - |
    kind: no_fit
    offer: planet_facts, launch_fuel
    user: When is the next rocket launch I can watch? || find me a livestream of a launch to Mars
    think: I need the next rocket launch, but no tool fits.
    say: I can't look up real launches or broadcasts.
  - |
    kind: math
    pick p: planets
    user: how many minutes does {{p.name}} take to spin once
    think: I need the day length to work out the minutes, and I have the planet {{p.name}}.
    call: planet_facts(planet=p.name)
    think: The day length is {{r1.day_hours}} hours and an hour is 60 minutes, so I must multiply.
    calc: {{r1.day_hours}} * 60
    think: That is the time in minutes, so I can answer.
    say: {{p.name}} spins once in {{round(r2)|int}} minutes.
  - |
    kind: math
    pick m: moons
    user: Surface to centre of {{m.name}}, in miles?
    think: I need the diameter to work out the radius in miles, and I have the moon {{m.name}}.
    call: moon_diameter(moon=m.name)
    think: The diameter is {{r1}} km, so I must halve it.
    calc: {{r1}} / 2
    think: That is the radius in km, but I still need miles, so I must divide by 1.609.
    calc: {{r2}} / 1.609
    think: That is the radius in miles, so I can answer.
    say: It is about {{'%.1f'|format(r3)}} miles.
  - |
    kind: math
    pick p: planets
    user: got 500 cells and four crew. how many left once we're off {{p.name}}
    think: I need the gravity and take-off fuel to work out the cells left, and I have the planet {{p.name}}.
    call: planet_facts(planet=p.name)
    think: I have the gravity {{r1.gravity_ms2}} but still need the fuel.
    call: launch_fuel(gravity=r1.gravity_ms2, crew=4)
    think: The fuel is {{r2}} cells, so I must take it from 500.
    calc: 500 - {{r2}}
    think: That is what is left, so I can answer.
    say: You will have {{r3}} cells left.
  - |
    kind: chain
    pick m: moons
    user: how big is {{m.name}} across
    think: I need the diameter, and I have the name {{m.name}}.
    call: planet_facts(planet=m.name)
    think: {{m.name}} was not found that way, so it may be a moon.
    call: moon_diameter(moon=m.name)
    think: I have the diameter, so I can answer.
    say: {{m.name}} is {{r2}} km across.
  - |
    kind: chain
    pick a, b: planets
    user: {{a.name}} or {{b.name}}, which pulls harder, and how wide is that one's biggest moon?
    think: I need the stronger gravity and that planet's largest moon's diameter, and I have the planets {{a.name}} and {{b.name}}.
    call: planet_facts(planet=a.name)
    call: planet_facts(planet=b.name)
    let w: a if a.gravity > b.gravity else b
    think: {{w.name}} pulls harder, and I have the moon {{w.moon}} but still need its diameter.
    call: moon_diameter(moon=w.moon)
    think: I have the planet and its moon's diameter, so I can answer.
    say: {{w.name}} pulls harder, at {{w.gravity}} m/s², and its moon {{w.moon}} is {{r3}} km wide.
  - |
    kind: not_found
    pick m: moons
    user: diameters of Europa and {{m.name}} pls
    think: I need both diameters, and I have the moons Europa and {{m.name}}.
    call: moon_diameter(moon='Europa')
    call: moon_diameter(moon=m.name)
    think: Europa was not found, but I have {{m.name}}'s diameter, so I can answer.
    say: I couldn't find Europa, but {{m.name}} is {{r2}} km across.
