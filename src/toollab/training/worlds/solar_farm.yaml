tables:
  arrays:
    - [array, panels, rated_kw, output_kw, kwh_today, kwh_yesterday, inverter]
    - [East Field, 1200, 480, 372, 2140, 2610, INV-01]
    - [Ridge, 800, 320, 208, 1395, 1720, INV-02]
    - [Sheep Meadow, 1500, 600, 510, 2980, 3245, INV-03]
    - [Quarry, 500, 200, 94, 610, 1085, INV-04]
  inverters:
    - [id, make, temp_c, fault, technician, limit_pct, report, work]
    - [INV-01, Voltara, 47, F12, Marek Dvořák, 100, I replaced the intake filter. Mice had nested in the old one. Readings are normal again., replaced the intake filter]
    - [INV-02, Helion, 52, F30, Lindiwe Khumalo, 100, I tightened the earth strap. There was light corrosion. It should be checked again in spring., tightened the earth strap]
    - [INV-03, Voltara, 44, F07, Marek Dvořák, 100, I updated the firmware. The restart took a while. The gate padlock is stiff., updated the firmware]
    - [INV-04, Sunmark, 68, F21, Paulo Siqueira, 100, I swapped a blown string fuse. The cause is unclear. Spares are running low., swapped a blown string fuse]
  faults:
    - [code, meaning, action]
    - [F07, clock drift, resync the clock]
    - [F12, low airflow, clean the vents]
    - [F21, overheating, reduce the load]
    - [F30, weak insulation, test the cables]
tools:
  read_array:
    doc: Production figures of a panel array and the inverter that it feeds.
    params: {name: str}
    returns: find(arrays, array=name)
  read_inverter:
    doc: Condition of an inverter.
    params: {id: str}
    returns: |
      only(find(inverters, id=id), 'id', 'make', 'temp_c', 'fault', 'technician', 'limit_pct') if id[:4] == 'INV-' else fail('Ids are INV- and two digits, such as INV-09.')
  explain_fault:
    params: {code: str}
    returns: find(faults, code=code)
  export_price:
    doc: What the grid pays now, in euros per kWh.
    returns: choice(0.08, 0.11, 0.14, 0.09)
  service_report:
    doc: What the technician wrote after the last visit.
    params: {inverter_id: str}
    returns: only(find(inverters, id=inverter_id), 'technician', 'report')
  curtail:
    doc: Cap an inverter's output.
    changes: true
    params:
      inverter_id: str
      percent: int | The cap, as a share of full output
    returns: only(update(find(inverters, id=inverter_id), limit_pct=percent), 'id', 'limit_pct')
scripts:
  - |
    kind: math
    pick a: arrays
    user: what's today's {{a.array}} production worth at the current price || In euros, what has {{a.array}} earned today at the price the grid pays now?
    think: I need today's production and the price to work out its value, and I have the array {{a.array}}.
    call: read_array(name=a.array)
    call: export_price()
    think: The production is {{r1.kwh_today}} kWh and the price is {{r2}} a kWh, so I must multiply.
    calc: {{r1.kwh_today}} * {{r2}}
    think: That is the value, so I can answer.
    say: Today's {{r1.kwh_today}} kWh from {{a.array}} is worth €{{'%.2f'|format(r3)}}.
  - |
    kind: chain
    pick a: arrays
    user: how hot is the inverter on {{a.array}} || I can hear the fans from 50 metres. What temperature is {{a.array}}'s inverter at?
    think: I need the inverter's temperature, and I have the array {{a.array}}.
    call: read_array(name=a.array)
    think: I have the inverter {{r1.inverter}} but still need its temperature.
    call: read_inverter(id=r1.inverter)
    think: I have the temperature, so I can answer.
    say: {{a.array}}'s inverter, {{r2.id}}, is at {{r2.temp_c}} °C.
  - |
    kind: chain
    pick i: inverters
    user: {{i.id}} has a warning light, what should i do || What's the remedy for the fault that {{i.id}} is showing?
    think: I need the fault's remedy, and I have the inverter {{i.id}}.
    call: read_inverter(id=i.id)
    think: I have the fault code {{r1.fault}} but still need its remedy.
    call: explain_fault(code=r1.fault)
    think: I have the remedy, so I can answer.
    say: {{i.id}} shows {{r2.code}}, {{r2.meaning}}, so you should {{r2.action}}.
  - |
    kind: chain
    pick a: arrays
    user: In plain words, what's the fault on {{a.array}}? || {{a.array}} is throwing an error, whats it mean
    think: I need the fault's meaning, and I have the array {{a.array}}.
    call: read_array(name=a.array)
    think: I have the inverter {{r1.inverter}} but still need its fault's meaning.
    call: read_inverter(id=r1.inverter)
    think: I have the fault code {{r2.fault}} but still need its meaning.
    call: explain_fault(code=r2.fault)
    think: I have the meaning, so I can answer.
    say: Its inverter {{r2.id}} shows {{r3.code}}, which means {{r3.meaning}}.
  - |
    kind: chain
    pick a: arrays
    pick p: [[50, 'half power'], [25, 'a quarter of full power'], [75, 'three quarters of full power']]
    user: cap {{a.array}} at {{p[1]}} || The grid operator called. Limit {{a.array}} to {{p[1]}}.
    think: I need the inverter before I can cap it, and I have the array {{a.array}}.
    call: read_array(name=a.array)
    think: The inverter is {{r1.inverter}}, so I must cap it at {{p[0]}}%.
    call: curtail(inverter_id=r1.inverter, percent=p[0])
    think: That is done, so I can answer.
    say: {{a.array}}'s inverter, {{r2.id}}, is capped at {{r2.limit_pct}}%.
  - |
    kind: single
    user: what's the grid paying || Export price right now, please.
    think: I need the grid's current price.
    call: export_price()
    think: I have the price, so I can answer.
    say: The grid is paying €{{r1}} per kWh.
  - |
    kind: parallel
    pick a, b: arrays
    user: yesterday's kwh for {{a.array}} and {{b.array}} || How much did {{a.array}} and {{b.array}} each generate yesterday?
    think: I need yesterday's production, and I have the arrays {{a.array}} and {{b.array}}.
    call: read_array(name=a.array)
    call: read_array(name=b.array)
    think: I have both figures, so I can answer.
    say: Yesterday {{a.array}} generated {{r1.kwh_yesterday}} kWh and {{b.array}} {{r2.kwh_yesterday}} kWh.
  - |
    kind: parallel
    pick a, b: faults
    user: {{a.code}}? {{b.code}}? what are these codes || What do fault codes {{a.code}} and {{b.code}} stand for?
    think: I need both meanings, and I have the fault codes {{a.code}} and {{b.code}}.
    call: explain_fault(code=a.code)
    call: explain_fault(code=b.code)
    think: I have both meanings, so I can answer.
    say: {{a.code}} means {{r1.meaning}}, and {{b.code}} means {{r2.meaning}}.
  - |
    kind: math
    pick a: arrays
    let n: choice(150, 250, 400)
    user: What would {{a.array}} be rated at with {{n}} more of the same panels? || {{a.array}} + {{n}} identical panels = how many kW rated
    think: I need the rating and panel count to work out the new rating, and I have the array {{a.array}}.
    call: read_array(name=a.array)
    think: The rating is {{r1.rated_kw}} kW for {{r1.panels}} panels, so I must multiply by {{r1.panels}} plus {{n}} and divide by {{r1.panels}}.
    calc: {{r1.rated_kw}} * ({{r1.panels}} + {{n}}) / {{r1.panels}}
    think: That is the new rating, so I can answer.
    say: {{a.array}} would be rated at {{round(r2)|int}} kW.
  - |
    kind: stateful
    pick a, b: inverters
    let p: choice(40, 60, 80)
    user: limit {{a.id}} to {{p}}%, leave {{b.id}} alone || Curtail {{a.id}} to {{p}} percent. Not {{b.id}}, that one's fine.
    think: I need to cap the output, and I have the inverter {{a.id}} and the limit {{p}}%.
    call: curtail(inverter_id=a.id, percent=p)
    think: That is done, so I can answer.
    say: {{a.id}} is now capped at {{r1.limit_pct}}%.
  - |
    kind: stateful
    pick i: inverters
    offer: curtail
    user: did anyone curtail {{i.id}} || Is {{i.id}} capped at the moment?
    think: I need the current limit, and I have the inverter {{i.id}}.
    call: read_inverter(id=i.id)
    think: I have the limit, so I can answer.
    say: No, {{i.id}} is allowed {{r1.limit_pct}}% of its output.
  - |
    kind: text
    pick i: inverters
    offer: curtail
    user: what was done on the last visit to {{i.id}} || Sum up the latest service of {{i.id}}.
    think: I need the last visit's report, and I have the inverter {{i.id}}.
    call: service_report(inverter_id=i.id)
    think: I have the report, so I can answer.
    say: {{r1.technician}} {{i.work}}.
  - |
    kind: mend
    pick i: inverters
    user: what make is inverter {{i.id[-1]}} || Who manufactured inverter number {{i.id[-1]}}?
    think: I need the make, and I have the inverter {{i.id[-1]}}.
    wrong: read_inverter(id=i.id[-1])
    think: That failed, so I need to write the full id.
    call: read_inverter(id=i.id)
    think: I have the make, so I can answer.
    say: {{r2.id}} is made by {{r2.make}}.
  - |
    kind: no_fit
    pick a: arrays
    offer: read_array, curtail
    user: tilt the {{a.array}} panels to 35 degrees || Start the washing robots on {{a.array}}.
    think: I need to tilt the panels, but no tool fits.
    say: I can't operate the machinery on {{a.array}} with the tools I have.
  - |
    kind: math
    pick a: arrays
    user: watts per panel on {{a.array}} right now?
    think: I need the output and panel count to work out the watts per panel, and I have the array {{a.array}}.
    call: read_array(name=a.array)
    think: The output is {{r1.output_kw}} kW and a kW is 1000 watts, so I must multiply.
    calc: {{r1.output_kw}} * 1000
    think: That is the output in watts, but I still need each panel's, so I must divide by {{r1.panels}}.
    calc: {{r2}} / {{r1.panels}}
    think: That is the watts per panel, so I can answer.
    say: Each panel is giving {{round(r3)|int}} watts.
  - |
    kind: math
    pick i: inverters
    offer: curtail
    user: They trip at 85 degrees and it's 31 outside. How much margin has {{i.id}} got?
    think: I need the temperature to work out the margin, and I have the inverter {{i.id}}.
    call: read_inverter(id=i.id)
    think: The temperature is {{r1.temp_c}} degrees, so I must take it from 85.
    calc: 85 - {{r1.temp_c}}
    think: That is the margin, so I can answer.
    say: {{i.id}} has {{r2}} degrees of margin.
  - |
    kind: math
    pick a: arrays
    user: at its current output how many minutes till {{a.array}} matches yesterday
    think: I need both days' production and the output to work out the minutes, and I have the array {{a.array}}.
    call: read_array(name=a.array)
    think: Yesterday's production is {{r1.kwh_yesterday}} kWh and today's is {{r1.kwh_today}} kWh, so I must subtract.
    calc: {{r1.kwh_yesterday}} - {{r1.kwh_today}}
    think: That is the gap, but I still need minutes, so I must divide by {{r1.output_kw}} kW and multiply by 60.
    calc: {{r2}} / {{r1.output_kw}} * 60
    think: That is the time in minutes, so I can answer.
    say: It will take about {{'%.0f'|format(r3)}} minutes.
  - |
    kind: stateful
    pick i: inverters
    user: {{i.id}} is buzzing, drop it to half. whose is it to fix?
    think: I need to cap it and then find its technician, and I have the inverter {{i.id}} and the limit 50%.
    call: curtail(inverter_id=i.id, percent=50)
    think: That is done, but I still need the technician.
    call: read_inverter(id=i.id)
    think: I have the technician, so I can answer.
    say: {{i.id}} is capped at 50%, and its technician is {{r2.technician}}.
  - |
    kind: stateful
    pick i: inverters
    user: Cap {{i.id}} at 70% if it's over 50 degrees, else at 90%.
    think: I need the temperature before I can set the cap, and I have the inverter {{i.id}}.
    call: read_inverter(id=i.id)
    let p: 70 if r1.temp_c > 50 else 90
    think: The temperature is {{r1.temp_c}}, which is {{'over' if p == 70 else 'under'}} 50, so I must cap it at {{p}}%.
    call: curtail(inverter_id=i.id, percent=p)
    think: That is done, so I can answer.
    say: {{i.id}} is at {{r1.temp_c}} °C, so I capped it at {{p}}%.
  - |
    kind: chain
    pick i: inverters
    user: what's Maintenance had to fix on {{i.id}}?
    think: I need the work done, and I have the inverter {{i.id}}.
    call: read_inverter(id=i.id)
    think: That does not give the work done, so I must read the last visit's report.
    call: service_report(inverter_id=i.id)
    think: I have the work done, so I can answer.
    say: {{r2.technician}} {{i.work}}.
  - |
    kind: chain
    pick a: arrays
    user: panel count on {{a.array}}, and what brand is its inverter
    think: I need the panel count and the inverter's make, and I have the array {{a.array}}.
    call: read_array(name=a.array)
    think: I have the inverter {{r1.inverter}} but still need its make.
    call: read_inverter(id=r1.inverter)
    think: I have the panel count and the make, so I can answer.
    say: {{a.array}} has {{r1.panels}} panels, and its inverter {{r2.id}} is a {{r2.make}}.
  - |
    kind: not_found
    pick f: faults
    user: log shows F88 then {{f.code}}, meanings?
    think: I need both meanings, and I have the fault codes F88 and {{f.code}}.
    call: explain_fault(code='F88')
    call: explain_fault(code=f.code)
    think: F88 was not found, but I have the meaning of {{f.code}}, so I can answer.
    say: I couldn't find F88, but {{f.code}} means {{r2.meaning}}.
