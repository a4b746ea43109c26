tables:
  countries:
    - [name, capital, millions, area, borders]
    - [Portugal, Lisbon, 10.4, 92212, [Spain]]
    - [Spain, Madrid, 48.3, 505990, [Portugal, France, Andorra]]
    - [Nepal, Kathmandu, 29.7, 147516, [India, China]]
    - [Uruguay, Montevideo, 3.4, 176215, [Argentina, Brazil]]
    - [Argentina, Buenos Aires, 45.8, 2780400, [Chile, Bolivia, Paraguay, Brazil, Uruguay]]
    - [Brazil, Brasília, 211.1, 8515767, [Uruguay, Argentina, Paraguay, Bolivia, Peru, Colombia, Venezuela, Guyana, Suriname, France]]
    - [India, New Delhi, 1438.1, 3287263, [Pakistan, China, Nepal, Bhutan, Bangladesh, Myanmar]]
  cities:
    - [name, people]
    - [Lisbon, 548703]
    - [Madrid, 3332035]
    - [Kathmandu, 845767]
    - [Montevideo, 1302954]
    - [Buenos Aires, 3121707]
    - [Brasília, 2817381]
    - [New Delhi, 257803]
tools:
  pin_country:
    doc: Pin a country to the classroom map.
    changes: true
    params: {country: str}
    returns: |
      {'pinned': find(countries, name=country).name}
  capital_of:
    params: {country: str}
    returns: find(countries, name=country).capital
  country_population:
    doc: Population in millions.
    params: {country: str}
    returns: find(countries, name=country).millions
  city_population:
    doc: Number of people in a city.
    params: {city: str}
    returns: find(cities, name=city).people
  country_area:
    doc: Area in square kilometres.
    params: {country: str}
    returns: find(countries, name=country).area
  neighbours:
    doc: Bordering countries
    params: {country: str}
    returns: find(countries, name=country).borders
scripts:
  - |
    kind: chain
    pick c: countries
    user: How many people live in the capital of {{c.name}}? || population of {{c.name}}'s capital
    think: I need the capital's population, and I have the country {{c.name}}.
    call: capital_of(country=c.name)
    think: I have the city {{r1}} but still need its population.
    call: city_population(city=r1)
    think: I have the population, so I can answer.
    say: {{r1}}, the capital of {{c.name}}, has {{r2}} people.
  - |
    kind: chain
    user: What are the populations of the countries next to Uruguay? || for each neighbour of uruguay give the population
    think: I need the neighbours' populations, and I have the country Uruguay.
    call: neighbours(country='Uruguay')
    think: I have the countries {{r1[0]}} and {{r1[1]}} but still need their populations.
    call: country_population(country=r1[0])
    call: country_population(country=r1[1])
    think: I have both populations, so I can answer.
    say: {{r1[0]}} has {{r2}} million people and {{r1[1]}} has {{r3}} million.
  - |
    kind: parallel
    pick a, b, c: countries
    user: populations: {{a.name}}, {{b.name}}, {{c.name}} || How many people live in each of {{a.name}}, {{b.name}} and {{c.name}}?
    think: I need the populations, and I have the three countries.
    call: country_population(country=a.name)
    call: country_population(country=b.name)
    call: country_population(country=c.name)
    think: I have all three, so I can answer.
    say: {{a.name}} has {{r1}} million people, {{b.name}} {{r2}} million and {{c.name}} {{r3}} million.
  - |
    kind: math
    pick a, b: countries
    user: If {{a.name}} and {{b.name}} merged, how many people would there be? || combined population {{a.name}} + {{b.name}}
    think: I need both populations to work out their sum, and I have the countries {{a.name}} and {{b.name}}.
    call: country_population(country=a.name)
    call: country_population(country=b.name)
    think: The populations are {{r1}} million and {{r2}} million, so I must add them.
    calc: {{r1}} + {{r2}}
    think: That is the sum, so I can answer.
    say: Together they have {{'%.1f'|format(r3)}} million people.
  - |
    kind: single
    pick c: countries[1:5]
    user: How many countries border {{c.name}}? || number of neighbours {{c.name}} has
    think: I need the number of neighbours, and I have the country {{c.name}}.
    call: neighbours(country=c.name)
    think: I have the neighbours, so I can answer.
    say: {{c.name}} borders {{['no', 'one', 'two', 'three', 'four', 'five'][len(r1)]}} countries: {{listed(r1)}}.
  - |
    kind: not_found
    pick c: cities
    pick x: ['Oslo', 'Nairobi', 'Hanoi', 'Quito']
    user: Which is bigger, {{c.name}} or {{x}}? Check the populations. || compare populations of {{c.name}} and {{x}}
    think: I need the larger population, and I have the cities {{c.name}} and {{x}}.
    call: city_population(city=c.name)
    call: city_population(city=x)
    think: {{x}} was not found, so I must say so.
    say: {{c.name}} has {{r1}} people, but I couldn't find {{x}}, so I can't compare them.
  - |
    kind: follow_up
    pick c: countries
    user: capital of {{c.name}} || Look up the capital of {{c.name}}.
    think: I need the capital, and I have the country {{c.name}}.
    call: capital_of(country=c.name)
    think: I have the capital, so I can answer.
    say: The capital of {{c.name}} is {{r1}}.
    user: how many live there || And that city's population?
    think: I need the population, and I have the city {{r1}}.
    call: city_population(city=r1)
    think: I have the population, so I can answer.
    say: {{r1}} has {{r2}} people.
  - |
    kind: ask
    pick c: countries
    offer: country_population
    user: How many people live in my country? || whats the population of the country im from
    think: I need the population, but I have no country, so I must ask.
    say: Which country is that?
    user: {{c.name}} || I'm from {{c.name}}.
    think: I need the population, and I have the country {{c.name}}.
    call: country_population(country=c.name)
    think: I have the population, so I can answer.
    say: {{c.name}} has {{r1}} million people.
  - |
    kind: no_fit
    pick c: countries
    offer: capital_of, neighbours
    user: Check the status of my visa application for {{c.name}}. || has my {{c.name}} visa been approved yet
    think: I need the visa application's status, but no tool fits.
    say: I can't check visa applications.
  - |
    kind: no_tool
    offer: capital_of
    user: thanks, that's my geography homework done! || Cheers, all finished with the map project.
    think: No tool is needed.
    say: You're welcome, and well done!
  - |
    kind: math
    pick c: countries
    offer: city_population
    user: how crowded is {{c.name}}, like people per square km
    think: I need the population and area to work out the density, and I have the country {{c.name}}.
    call: country_population(country=c.name)
    call: country_area(country=c.name)
    think: The population is {{r1}} million and the area {{r2}} square km, so I must multiply by a million and divide by the area.
    calc: {{r1}} * 1000000 / {{r2}}
    think: That is the density, so I can answer.
    say: {{c.name}} has about {{'%.1f'|format(r3)}} people per square km.
  - |
    kind: math
    pick c: countries[:5]
    user: How many people in {{c.name}} DON'T live in {{c.capital}}?
    think: I need both populations to work out the rest, and I have the country {{c.name}} and the city {{c.capital}}.
    call: country_population(country=c.name)
    call: city_population(city=c.capital)
    think: The country has {{r1}} million, so I must multiply by a million.
    calc: {{r1}} * 1000000
    think: That is everyone, but I still need those outside the city, so I must subtract {{r2}}.
    calc: {{r3|round|int}} - {{r2}}
    think: That is the rest, so I can answer.
    say: {{r4|int}} people live outside {{c.capital}}.
  - |
    kind: math
    pick c: countries[4:]
    offer: country_population
    user: how many Portugals would fit inside {{c.name}}
    think: I need both areas to work out their ratio, and I have the countries Portugal and {{c.name}}.
    call: country_area(country='Portugal')
    call: country_area(country=c.name)
    think: The areas are {{r2}} and {{r1}} square km, so I must divide the larger by the smaller.
    calc: {{r2}} / {{r1}}
    think: That is the ratio, so I can answer.
    say: Portugal fits into {{c.name}} about {{'%.1f'|format(r3)}} times.
  - |
    kind: mend
    pick c: cities
    user: got {{c.name}} for my country project, population?
    think: I need the population, and I have the country {{c.name}}.
    wrong: country_population(country=c.name)
    think: {{c.name}} was not found that way, so it may be a city.
    call: city_population(city=c.name)
    think: I have the population, so I can answer.
    say: {{c.name}} is a city of {{r2}} people.
  - |
    kind: chain
    offer: country_population
    user: portugal has just one neighbour right? need its area and how many live in its capital
    think: I need the neighbour's area and its capital's population, and I have the country Portugal.
    call: neighbours(country='Portugal')
    think: I have the country {{r1[0]}} but still need its area and its capital's population.
    call: country_area(country=r1[0])
    call: capital_of(country=r1[0])
    think: I have the city {{r3}} but still need its population.
    call: city_population(city=r3)
    think: I have the area and the capital's population, so I can answer.
    say: {{r1[0]}} covers {{r2}} square km, and {{r3}} has {{r4}} people.
  - |
    kind: not_found
    pick c: countries
    pick x: ['Kenya', 'Laos', 'Iceland']
    user: areas of {{x}} and {{c.name}} pls
    think: I need both areas, and I have the countries {{x}} and {{c.name}}.
    call: country_area(country=x)
    call: country_area(country=c.name)
    think: {{x}} was not found, but I have {{c.name}}'s area, so I can answer.
    say: {{c.name}} covers {{r2}} square km, but I couldn't find {{x}}.
  - |
    kind: stateful
    pick c: countries
    user: we covered {{c.name}} today so stick a pin in it. how big is it anyway, area wise
    think: I need to pin it and then get its area, and I have the country {{c.name}}.
    call: pin_country(country=c.name)
    think: That is done, but I still need the area.
    call: country_area(country=c.name)
    think: I have the area, so I can answer.
    say: I pinned {{c.name}}, which covers {{r2}} square km.
  - |
    kind: stateful
    pick a, b: countries
    user: Only one pin left! Use it on whichever has fewer people, {{a.name}} or {{b.name}}.
    think: I need both populations before I can pin the smaller, and I have the countries {{a.name}} and {{b.name}}.
    call: country_population(country=a.name)
    call: country_population(country=b.name)
    let w: b.name if r1 > r2 else a.name
    think: {{min(r1, r2)}} million is less than {{max(r1, r2)}} million, so I must pin {{w}}.
    call: pin_country(country=w)
    think: That is done, so I can answer.
    say: I pinned {{w}}, with {{min(r1, r2)}} million people against {{max(r1, r2)}} million.
