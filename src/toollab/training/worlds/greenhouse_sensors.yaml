tables:
  beds:
    - [bed, plant, moisture]
    - [1, tomatoes, 22]
    - [2, orchids, 61]
    - [3, cucumbers, 17]
    - [4, ferns, 74]
    - [5, chillies, 28]
    - [6, strawberries, 49]
tools:
  read_moisture:
    doc: Soil moisture %
    params: {bed: int}
    returns: find(beds, bed=bed).moisture
  read_co2:
    doc: ppm
    params: {}
    returns: rand(380, 1400)
  which_bed:
    params: {plant: str}
    returns: find(beds, plant=plant).bed
  water_dose:
    doc: Recommended ml for a moisture reading.
    params: {moisture: int}
    returns: (90 - moisture) * 13 + 45
  water:
    doc: Run the pump.
    changes: true
    params: {bed: int, ml: int = 250}
    returns: update(find(beds, bed=bed), moisture=min(99, find(beds, bed=bed).moisture + ml // 40)) and 'OK'
scripts:
  - |
    kind: chain
    pick b: beds
    user: How damp is the soil under the {{b.plant}}? || {{b.plant}} moisture
    think: I need the soil moisture, and I have the plant {{b.plant}}.
    call: which_bed(plant=b.plant)
    think: I have the bed {{r1}} but still need its moisture.
    call: read_moisture(bed=r1)
    think: I have the moisture, so I can answer.
    say: The soil under the {{b.plant}} is at {{r2}}% moisture.
  - |
    kind: chain
    pick b: beds
    user: Give bed {{b.bed}} the recommended amount of water. || water bed {{b.bed}} by however much it needs
    think: I need the moisture and its dose before I can water, and I have the bed {{b.bed}}.
    call: read_moisture(bed=b.bed)
    think: I have the moisture reading {{r1}} but still need the dose.
    call: water_dose(moisture=r1)
    think: The dose is {{r2}} ml, so I must give that to bed {{b.bed}}.
    call: water(bed=b.bed, ml=r2)
    think: That is done, so I can answer.
    say: I gave bed {{b.bed}} the recommended {{r2}} ml.
  - |
    kind: chain
    pick b: beds|selectattr('moisture', 'lt', 30)|list
    user: Water bed {{b.bed}} if it's under 30%. || bed {{b.bed}}: below 30 percent? then water it
    think: I need the moisture before I can decide on watering, and I have the bed {{b.bed}}.
    call: read_moisture(bed=b.bed)
    think: The moisture is {{r1}}%, which is under 30, so I must water the bed.
    call: water(bed=b.bed)
    think: That is done, so I can answer.
    say: Bed {{b.bed}} was at {{r1}}%, so I watered it.
  - |
    kind: single
    pick b: beds|selectattr('moisture', 'gt', 30)|list
    offer: water
    user: Water bed {{b.bed}} if it's under 30%. || bed {{b.bed}}: below 30 percent? then water it
    think: I need the moisture before I can decide on watering, and I have the bed {{b.bed}}.
    call: read_moisture(bed=b.bed)
    think: {{r1}} is more than 30, so I can answer.
    say: Bed {{b.bed}} is at {{r1}}%, so I didn't water it.
  - |
    kind: parallel
    pick b: beds
    user: CO2 and bed {{b.bed}} moisture please || what's the carbon dioxide at, and how wet is bed {{b.bed}}
    think: I need the CO2 level and moisture, and I have the bed {{b.bed}}.
    call: read_co2()
    call: read_moisture(bed=b.bed)
    think: I have both readings, so I can answer.
    say: CO2 is at {{r1}} ppm and bed {{b.bed}} is at {{r2}}% moisture.
  - |
    kind: math
    pick a, b: beds
    user: mean moisture of beds {{a.bed}} and {{b.bed}} || Average the soil readings for bed {{a.bed}} and bed {{b.bed}}.
    think: I need both readings to work out the average moisture, and I have the beds {{a.bed}} and {{b.bed}}.
    call: read_moisture(bed=a.bed)
    call: read_moisture(bed=b.bed)
    think: The readings are {{r1}}% and {{r2}}%, so I must add them and divide by 2.
    calc: ({{r1}} + {{r2}}) / 2
    think: That is the average, so I can answer.
    say: The average moisture is {{'%g'|format(r3)}}%.
  - |
    kind: stateful
    pick b: beds
    user: Pump half a litre into bed {{b.bed}}, then read it again. || half a litre on bed {{b.bed}} and recheck moisture after
    think: I need to water and then read the moisture, and I have the bed {{b.bed}} and the amount 500 ml.
    call: water(bed=b.bed, ml=500)
    think: That is done, but I still need the new moisture.
    call: read_moisture(bed=b.bed)
    think: I have the reading, so I can answer.
    say: After 500 ml, bed {{b.bed}} is at {{r2}}% moisture.
  - |
    kind: follow_up
    user: co2? || What's the CO2 level?
    think: I need the CO2 reading.
    call: read_co2()
    think: I have the reading, so I can answer.
    say: CO2 is at {{r1}} ppm.
    user: I've fiddled with the vent. And now? || check again
    think: I need a fresh CO2 reading.
    call: read_co2()
    think: I have the reading, so I can answer.
    say: It now reads {{r2}} ppm.
  - |
    kind: not_found
    let n: rand(8, 19)
    user: moisture bed {{n}} || How dry is bed {{n}}?
    think: I need the moisture, and I have the bed {{n}}.
    call: read_moisture(bed=n)
    think: Bed {{n}} was not found, so I must say so.
    say: I couldn't find bed {{n}}.
  - |
    kind: no_fit
    offer: water, read_co2
    user: Switch on the grow lights. || dim the lamps over bed 2
    think: I need to control the lights, but no tool fits.
    say: I can't control the lights.
  - |
    kind: math
    pick b: beds
    offer: water
    user: if the reading on bed {{b.bed}} calls for the same dose daily, how many litres is that a fortnight
    think: I need the moisture and its dose to work out the litres, and I have the bed {{b.bed}}.
    call: read_moisture(bed=b.bed)
    think: I have the moisture {{r1}} but still need its dose.
    call: water_dose(moisture=r1)
    think: The dose is {{r2}} ml and a fortnight is 14 days, so I must multiply.
    calc: {{r2}} * 14
    think: That is the total in ml, but I still need litres, so I must divide by 1000.
    calc: {{r3}} / 1000
    think: That is the litres, so I can answer.
    say: That is {{r4}} litres a fortnight.
  - |
    kind: math
    offer: read_moisture
    user: Alarm goes at 1500 ppm. How much leeway have I got?
    think: I need the CO2 level to work out the leeway.
    call: read_co2()
    think: The level is {{r1}} ppm, so I must take it from 1500.
    calc: 1500 - {{r1}}
    think: That is the leeway, so I can answer.
    say: You have {{r2}} ppm of leeway.
  - |
    kind: math
    pick n: [25, 35, 40, 55]
    offer: water, read_moisture
    user: pot reads {{n}}%. whats left in my 2 litre can after the recommended dose
    think: I need the dose to work out what is left, and I have the moisture {{n}}.
    call: water_dose(moisture=n)
    think: The dose is {{r1}} ml and 2 litres are 2000 ml, so I must subtract.
    calc: 2000 - {{r1}}
    think: That is what is left, so I can answer.
    say: You will have {{r2}} ml left.
  - |
    kind: stateful
    pick b: beds
    offer: water_dose
    user: {{b.plant}} are drooping, give em 400ml. where's that put the soil?
    think: I need the bed before I can water and read the moisture, and I have the plant {{b.plant}}.
    call: which_bed(plant=b.plant)
    think: The bed is {{r1}}, so I must give it 400 ml.
    call: water(bed=r1, ml=400)
    think: That is done, but I still need the new moisture.
    call: read_moisture(bed=r1)
    think: I have the moisture, so I can answer.
    say: After 400 ml, the {{b.plant}} in bed {{r1}} are at {{r3}}%.
  - |
    kind: stateful
    pick a, b: beds
    user: 200 ml for bed {{a.bed}}, a litre for bed {{b.bed}}, then both readings
    think: I need to water and then read both, and I have 200 ml for bed {{a.bed}} and 1000 ml for bed {{b.bed}}.
    call: water(bed=a.bed, ml=200)
    call: water(bed=b.bed, ml=1000)
    think: That is done, but I still need both readings.
    call: read_moisture(bed=a.bed)
    call: read_moisture(bed=b.bed)
    think: I have both readings, so I can answer.
    say: After watering, bed {{a.bed}} is at {{r3}}% and bed {{b.bed}} at {{r4}}%.
  - |
    kind: mend
    pick x: [['tomato', 'tomatoes'], ['fern', 'ferns'], ['orchid', 'orchids']]
    user: how wet is the {{x[0]}} bed
    think: I need the moisture, and I have the plant {{x[0]}}.
    wrong: which_bed(plant=x[0])
    think: {{x[0]}} was not found that way, so it may be listed as {{x[1]}}.
    call: which_bed(plant=x[1])
    think: I have the bed {{r2}} but still need its moisture.
    call: read_moisture(bed=r2)
    think: I have the moisture, so I can answer.
    say: The {{x[1]}} in bed {{r2}} are at {{r3}}%.
  - |
    kind: chain
    pick a, b: beds
    offer: water
    user: Which is drier, bed {{a.bed}} or {{b.bed}}, and what dose would it want? Don't pump yet.
    think: I need the drier bed and its dose, and I have the beds {{a.bed}} and {{b.bed}}.
    call: read_moisture(bed=a.bed)
    call: read_moisture(bed=b.bed)
    think: I have the lower moisture {{min(r1, r2)}} but still need its dose.
    call: water_dose(moisture=min(r1, r2))
    think: I have the drier bed and its dose, so I can answer.
    say: Bed {{a.bed if r1 < r2 else b.bed}} is drier at {{min(r1, r2)}}% and wants {{r3}} ml.
  - |
    kind: no_tool
    offer: water, read_co2
    user: why do plants need co2 anyway
    think: I need the reason plants use CO2, which takes no tool.
    say: They turn it into sugar with light and water, in photosynthesis.
