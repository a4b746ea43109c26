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
    think: I need to water by the recommended dose, and I have the bed {{b.bed}}.
    call: read_moisture(bed=b.bed)
    think: I have the moisture reading but still need the dose.
    call: water_dose(moisture=r1)
    think: I have the dose but still need to water the bed.
    call: water(bed=b.bed, ml=r2)
    think: That is done, so I can answer.
    say: I gave bed {{b.bed}} the recommended {{r2}} ml.
  - |
    kind: chain
    pick b: beds|selectattr('moisture', 'lt', 30)|list
    user: Water bed {{b.bed}} if it's under 30%. || bed {{b.bed}}: below 30 percent? then water it
    think: I need to water only if moisture is under 30, and I have the bed {{b.bed}}.
    call: read_moisture(bed=b.bed)
    think: I have a reading under 30 but still need to water the bed.
    call: water(bed=b.bed)
    think: That is done, so I can answer.
    say: Bed {{b.bed}} was at {{r1}}%, so I watered it.
  - |
    kind: single
    pick b: beds|selectattr('moisture', 'gt', 30)|list
    offer: water
    user: Water bed {{b.bed}} if it's under 30%. || bed {{b.bed}}: below 30 percent? then water it
    think: I need to water only if moisture is under 30, and I have the bed {{b.bed}}.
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
    think: I need the average moisture, and I have the beds {{a.bed}} and {{b.bed}}.
    call: read_moisture(bed=a.bed)
    call: read_moisture(bed=b.bed)
    think: I have both readings but still need their average.
    calc: ({{r1}} + {{r2}}) / 2
    think: I have the average, so I can answer.
    say: The average moisture is {{'%g'|format(r3)}}%.
  - |
    kind: stateful
    pick b: beds
    user: Pump half a litre into bed {{b.bed}}, then read it again. || half a litre on bed {{b.bed}} and recheck moisture after
    think: I need to water and then read the moisture, and I have the bed {{b.bed}} and the amount.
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
