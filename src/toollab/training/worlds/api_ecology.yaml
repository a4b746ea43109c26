tools:
  ecology.diversity_index:
    doc: Diversity of a community.
    params:
      counts: int[] | Individuals of each species
      index: shannon/simpson = shannon
      evenness: bool = false | Also report evenness
    returns: "{'value': rand(0.4, 0.95, 3)}"
  population.project:
    doc: Project a population, exponentially or, given a carrying capacity, logistically.
    params:
      initial: int
      growth_rate: float | Per year as a decimal, negative for decline
      years: int
      capacity?: int
    returns: "{'population': rand(100, 5000)}"
  mark_recapture:
    doc: Estimate population size from two samples.
    params:
      marked: int | Animals marked in the first sample
      caught: int | Total size of the second sample
      recaptured: int | Marked animals in the second sample
      confidence: float = 0.95
    returns: "{'estimate': marked * caught // recaptured}"
  forest_carbon:
    doc: Carbon stored by a woodland.
    params:
      stands: {type: array, items: {type: object, properties: {forest: {type: string, enum: [boreal, temperate, tropical, mangrove]}, hectares: {type: number}}, required: [forest, hectares]}}
      include_soil: bool = true
    returns: "{'tonnes': rand(900, 90000)}"
scripts:
  - |
    kind: single
    let a: rand(10, 60)
    user: A pond sample has {{a}} mayflies, 17 snails, a dozen beetles and a single newt. Compute Simpson's index.
    think: I need the pond's diversity, and I have the counts.
    call: ecology_diversity_index(counts=[a, 17, 12, 1], index='simpson')
  - |
    kind: single
    let n: rand(400, 3000)
    user: A colony of {{n}} puffins shrinks by 3.5% a year. How many remain after two decades?
    think: I need the colony's future size, and I have the starting size, rate and years.
    call: population_project(initial=n, growth_rate=-0.035, years=20)
  - |
    kind: single
    user: We tagged 80 trout. A week later we netted 14 with tags and 46 without. Estimate the population with 90% confidence.
    think: I need the population estimate, and I have the numbers marked, caught and recaptured.
    call: mark_recapture(marked=80, caught=60, recaptured=14, confidence=0.9)
  - |
    kind: single
    user: How much carbon is in 42.5 ha of mangroves plus 310 ha of Amazon rainforest, leaving out the soil?
    think: I need the carbon stored, and I have the forest types and areas.
    call: forest_carbon(stands=[{'forest': 'mangrove', 'hectares': 42.5}, {'forest': 'tropical', 'hectares': 310}], include_soil=false)
  - |
    kind: parallel
    user: 150 deer live in a park that supports 900. Project 5 and 10 years ahead at growth rates of 12% and 20%.
    think: I need all four projections, and I have the starting size, rates and years.
    call: population_project(initial=150, growth_rate=0.12, years=5, capacity=900)
    call: population_project(initial=150, growth_rate=0.12, years=10, capacity=900)
    call: population_project(initial=150, growth_rate=0.2, years=5, capacity=900)
    call: population_project(initial=150, growth_rate=0.2, years=10, capacity=900)
  - |
    kind: parallel
    user: Species counts are 30, 22, 9 in the grazed plot and 14, 14, 11, 8 in the fenced one. Give Shannon diversity and evenness for each.
    think: I need the diversity of both plots, and I have the counts.
    call: ecology_diversity_index(counts=[30, 22, 9], evenness=true)
    call: ecology_diversity_index(counts=[14, 14, 11, 8], evenness=true)
  - |
    kind: parallel
    user: Which stores more carbon, 100 hectares of taiga or 70 hectares of temperate forest?
    think: I need the forest with more carbon, and I have the forest types and areas.
    call: forest_carbon(stands=[{'forest': 'boreal', 'hectares': 100}])
    call: forest_carbon(stands=[{'forest': 'temperate', 'hectares': 70}])
  - |
    kind: parallel
    user: Of 55 voles trapped, 11 were among the 40 marked earlier; estimate their number. Separately, project 26 owls growing 6% yearly for 8 years.
    think: I need the vole estimate and owl projection, and I have the counts, rate and years.
    call: mark_recapture(marked=40, caught=55, recaptured=11)
    call: population_project(initial=26, growth_rate=0.06, years=8)
  - |
    kind: parallel
    user: An 18 ha temperate wood has 210 oaks, 95 ashes and 40 limes. Find its carbon stock and both of its diversity indices.
    think: I need the carbon and both diversity indices, and I have the forest type, area and counts.
    call: forest_carbon(stands=[{'forest': 'temperate', 'hectares': 18}])
    call: ecology_diversity_index(counts=[210, 95, 40], index='shannon')
    call: ecology_diversity_index(counts=[210, 95, 40], index='simpson')
  - |
    kind: ask
    offer: mark_recapture
    user: I marked 35 crabs and caught 50 the next day. How many are there?
    think: I need the population estimate, and I have the numbers marked and caught but no recaptures, so I must ask.
    say: How many of the 50 were already marked?
    user: seven
    think: I need the population estimate, and I have the numbers marked, caught and recaptured.
    call: mark_recapture(marked=35, caught=50, recaptured=7)
  - |
    kind: no_fit
    offer: population_project
    user: Map where a herd of 400 caribou will migrate over the next 3 years.
    think: I need the herd's migration route, but no tool fits.
    say: I can't predict migration routes, only population sizes.
  - |
    kind: no_fit
    offer: forest_carbon
    user: What would the timber from 60 hectares of boreal forest sell for?
    think: I need the timber's price, but no tool fits.
    say: I can't price timber, only estimate stored carbon.
  - |
    kind: no_tool
    offer: ecology_diversity_index
    user: What is a keystone species?
    think: I need the meaning of keystone species, which takes no tool.
    say: It is a species with an outsized effect on its ecosystem, such as the sea otter in kelp forests.
