tables:
  turbines:
    - [name, asset_id, model, feeder, output_kw, limit_kw, energy_today_mwh]
    - [Boreas, WT-03, Kestrel, North Moor, 1840.5, 2300, 31.4]
    - [Big Agnes, WT-08, Titan, Carrick, 2975.2, 3600, 52.8]
    - [Sentinel, WT-12, Osprey, Glenhead, 1412.8, 2000, 24.5]
    - [Halcyon, WT-17, Meridian, Saltby, 3310.4, 4200, 61.2]
  models:
    - [name, supplier, rotor_diameter_m, hub_height_m, gearbox_oil_l, service_cost]
    - [Kestrel, Nordvind, 92.5, 78.5, 320, 4150.5]
    - [Titan, Aerodyne, 117.4, 91.5, 480, 6275.25]
    - [Osprey, Ventara, 82.6, 69.8, 260, 3480.75]
    - [Meridian, Kazeco, 136.2, 112.4, 550, 7920.4]
  suppliers:
    - [name, country, emergency_phone, sales_phone, lead_time_days]
    - [Nordvind, Denmark, 555-0311, 555-0361, 12]
    - [Aerodyne, Germany, 555-0322, 555-0372, 21]
    - [Ventara, Spain, 555-0333, 555-0383, 16]
    - [Kazeco, Japan, 555-0344, 555-0394, 35]
  feeders:
    - [name, voltage_kv, export_price_mwh, import_price_mwh, operator]
    - [North Moor, 33, 62.5, 91.4, Upland Grid]
    - [Carrick, 66, 58.25, 88.6, Westline]
    - [Glenhead, 11, 71.4, 97.2, Glen Power]
    - [Saltby, 132, 55.8, 84.9, Coastnet]
  reports:
    - [turbine, text, advice, gist]
    - [Boreas, One blade shows edge erosion. The tower is sound. We advise protective tape before winter., protective tape before winter, blade erosion on an otherwise sound tower]
    - [Big Agnes, Oil was found under the gearbox. The leak is slow. A new seal is recommended., a new seal, a slow gearbox oil leak]
    - [Sentinel, The yaw brake squeals. Its pads are nearly worn through. Fit new pads this month., new brake pads this month, worn and noisy yaw brake pads]
    - [Halcyon, No mechanical faults were seen. The warning light flickers. Its cable should be replaced., replacing the light's cable, only a flickering warning light]
tools:
  fetch_turbine_status:
    doc: Retrieves the current operating record of a turbine.
    params: {identifier: str | Turbine name or asset ID}
    returns: find(turbines, asset_id=identifier) if identifier[:3]|upper == 'WT-' else find(turbines, name=identifier)
  fetch_model_specification:
    doc: Retrieves the data sheet of a turbine model.
    params: {model_name: str | Name of the model}
    returns: find(models, name=model_name)
  fetch_supplier_record:
    doc: Retrieves a supplier's contact and delivery details.
    params: {supplier_name: str}
    returns: find(suppliers, name=supplier_name)
  query_feeders:
    doc: Lists grid feeders with their tariffs and turbines, optionally filtered by name.
    params:
      feeder_name?: str
    returns: |
      {'feeders': where(feeders, name=feeder_name), 'turbines': only(where(turbines, feeder=feeder_name), 'name', 'feeder')}
  apply_output_limit:
    doc: Sets the maximum output of a turbine.
    changes: true
    params: {turbine_name: str, limit_kw: int | New limit in kilowatts}
    returns: |
      only(update(find(turbines, name=turbine_name), limit_kw=limit_kw, output_kw=min(limit_kw, find(turbines, name=turbine_name).output_kw)), 'name', 'limit_kw', 'output_kw')
  request_supplier_visit:
    doc: Requests a site visit from a supplier.
    changes: true
    params: {supplier_name: str, visit_date: date, purpose: repair/training = repair}
    returns: |
      {'status': 'REQUESTED', 'supplier': find(suppliers, name=supplier_name).name, 'date': visit_date, 'reference': 'SV-' ~ rand(1000, 9999)}
  fetch_inspection_report:
    doc: Retrieves the contractor's latest written findings on a turbine.
    params: {turbine_name: str}
    returns: |
      {'turbine': turbine_name, 'findings': find(reports, turbine=turbine_name).text}
scripts:
  - |
    kind: chain
    pick t: turbines
    offer: fetch_inspection_report
    user: Please confirm the rotor diameter of the model installed as turbine {{t.name}}. || How wide is the rotor on turbine {{t.name}}?
    think: I need the rotor diameter, and I have the turbine {{t.name}}.
    call: fetch_turbine_status(identifier=t.name)
    think: I have the model {{r1.model}} but still need its rotor diameter.
    call: fetch_model_specification(model_name=r1.model)
    think: I have the diameter, so I can answer.
    say: The rotor of {{t.name}} is {{r2.rotor_diameter_m}} m across.
  - |
    kind: chain
    pick t: turbines
    offer: request_supplier_visit
    user: Asset {{t.asset_id}} has tripped. What is the supplier's emergency number? || Kindly provide the supplier's emergency line for {{t.asset_id}}.
    think: I need the supplier's emergency number, and I have the turbine {{t.asset_id}}.
    call: fetch_turbine_status(identifier=t.asset_id)
    think: I have the model {{r1.model}} but still need its supplier's emergency number.
    call: fetch_model_specification(model_name=r1.model)
    think: I have the supplier {{r2.supplier}} but still need its emergency number.
    call: fetch_supplier_record(supplier_name=r2.supplier)
    think: I have the number, so I can answer.
    say: {{r3.name}}'s emergency number is {{r3.emergency_phone}}.
  - |
    kind: chain
    pick f: feeders
    offer: fetch_supplier_record
    user: What is the hub height of the turbine on the {{f.name}} feeder? || Please state the hub height of whichever turbine supplies feeder {{f.name}}.
    think: I need the turbine's hub height, but I have no turbine name, so I must search.
    call: query_feeders(feeder_name=f.name)
    think: I have the turbine {{r1.turbines[0].name}} but still need its hub height.
    call: fetch_turbine_status(identifier=r1.turbines[0].name)
    think: I have the model {{r2.model}} but still need its hub height.
    call: fetch_model_specification(model_name=r2.model)
    think: I have the height, so I can answer.
    say: The hub of {{r2.name}} is {{r3.hub_height_m}} m high.
  - |
    kind: chain
    pick m: models
    offer: request_supplier_visit
    user: How long does the supplier of the {{m.name}} model take to deliver? || If we were to order parts for model {{m.name}}, what would the lead time be?
    think: I need the supplier's lead time, and I have the model {{m.name}}.
    call: fetch_model_specification(model_name=m.name)
    think: I have the supplier {{r1.supplier}} but still need its lead time.
    call: fetch_supplier_record(supplier_name=r1.supplier)
    think: I have the lead time, so I can answer.
    say: {{r2.name}} delivers in {{r2.lead_time_days}} days.
  - |
    kind: chain
    pick t: turbines
    offer: apply_output_limit
    user: If turbine {{t.name}} is above 1000 kW, tell me who operates its feeder. || Should {{t.name}} be generating over 1000 kW, I need its feeder's operator.
    think: I need the feeder's operator if output is high, and I have the turbine {{t.name}}.
    call: fetch_turbine_status(identifier=t.name)
    think: I have the feeder {{r1.feeder}} but still need its operator.
    call: query_feeders(feeder_name=r1.feeder)
    think: I have the operator, so I can answer.
    say: {{t.name}} is at {{r1.output_kw}} kW, and {{r2.feeders[0].operator}} operates its feeder.
  - |
    kind: math
    pick t: turbines
    offer: fetch_model_specification
    user: What has turbine {{t.name}} earned from exports today? || Please value today's energy from turbine {{t.name}} at its feeder's export price.
    think: I need the energy and export price to work out today's earnings, and I have the turbine {{t.name}}.
    call: fetch_turbine_status(identifier=t.name)
    think: I have the feeder {{r1.feeder}} but still need its export price.
    call: query_feeders(feeder_name=r1.feeder)
    think: The energy is {{r1.energy_today_mwh}} MWh and the export price is {{r2.feeders[0].export_price_mwh}} a MWh, so I must multiply.
    calc: {{r1.energy_today_mwh}} * {{r2.feeders[0].export_price_mwh}}
    think: That is the amount earned, so I can answer.
    say: {{t.name}} has earned {{r3|round(2)}} today.
  - |
    kind: math
    pick t: turbines
    offer: apply_output_limit
    user: How much headroom does turbine {{t.name}} have at present? || By how much could {{t.name}} raise its output before reaching its limit?
    think: I need the limit and output to work out the headroom, and I have the turbine {{t.name}}.
    call: fetch_turbine_status(identifier=t.name)
    think: The limit is {{r1.limit_kw}} kW and the output is {{r1.output_kw}} kW, so I must subtract.
    calc: {{r1.limit_kw}} - {{r1.output_kw}}
    think: That is the headroom, so I can answer.
    say: {{t.name}} has {{r2|round(1)}} kW of headroom.
  - |
    kind: math
    pick a, b: models
    let n: rand(2, 4)
    let m: rand(5, 7)
    offer: fetch_turbine_status
    user: How much gearbox oil is required for {{n}} units of model {{a.name}} and {{m}} of model {{b.name}}? || Please total the oil for {{n}} {{a.name}} and {{m}} {{b.name}} model gearboxes.
    think: I need both oil volumes to work out the total oil, and I have the models {{a.name}} and {{b.name}}.
    call: fetch_model_specification(model_name=a.name)
    call: fetch_model_specification(model_name=b.name)
    think: The volumes are {{r1.gearbox_oil_l}} and {{r2.gearbox_oil_l}} litres, so I must multiply by {{n}} and {{m}} and add.
    calc: {{n}} * {{r1.gearbox_oil_l}} + {{m}} * {{r2.gearbox_oil_l}}
    think: That is the total oil, so I can answer.
    say: They require {{r3}} litres in all.
  - |
    kind: math
    pick m: models
    let p: choice(8, 19, 21)
    offer: request_supplier_visit
    user: What would a service of model {{m.name}} cost with {{p}}% tax, to the nearest whole number? || Add {{p}}% tax to the {{m.name}} model's service cost and round to a whole number.
    think: I need the service cost to work out the total with tax, and I have the model {{m.name}}.
    call: fetch_model_specification(model_name=m.name)
    think: The service cost is {{r1.service_cost}}, so I must add {{p}}% tax.
    calc: {{r1.service_cost}} * (1 + {{p}} / 100)
    think: That is the cost with tax, so I can answer.
    say: A service would cost about {{r2|round|int}} with tax.
  - |
    kind: stateful
    pick t: turbines
    let k: choice(1200, 1500, 1900)
    offer: fetch_turbine_status
    user: Limit {{t.name}} to {{k}} kW and report its resulting output. || Please cap turbine {{t.name}} at {{k}} kW. What is it producing afterwards?
    think: I need to cap it and see its output, and I have the turbine {{t.name}} and the limit {{k}} kW.
    call: apply_output_limit(turbine_name=t.name, limit_kw=k)
    think: That is done, so I can answer.
    say: {{t.name}} is limited to {{r1.limit_kw}} kW and is producing {{r1.output_kw}} kW.
  - |
    kind: stateful
    pick a, b: turbines
    offer: fetch_model_specification
    user: Give turbine {{a.name}} the same limit as {{b.name}}. || Please copy the output limit of turbine {{b.name}} to {{a.name}}.
    think: I need the limit before I can copy it to {{a.name}}, and I have the turbine {{b.name}}.
    call: fetch_turbine_status(identifier=b.name)
    think: The limit is {{r1.limit_kw}} kW, so I must set that on {{a.name}}.
    call: apply_output_limit(turbine_name=a.name, limit_kw=r1.limit_kw)
    think: That is done, so I can answer.
    say: {{a.name}} is now limited to {{r2.limit_kw}} kW.
  - |
    kind: stateful
    pick s: suppliers
    offer: fetch_turbine_status
    user: Request a repair visit from {{s.name}} on 23 August 2027. || Please have {{s.name}} attend for a repair on August 23rd, 2027.
    think: I need to request the visit, and I have the supplier {{s.name}} and the date 2027-08-23.
    call: request_supplier_visit(supplier_name=s.name, visit_date='2027-08-23', purpose='repair')
    think: That is done, so I can answer.
    say: The visit is requested under {{r1.reference}}.
    user: Thank you. What is their sales number? || I should also like their sales line.
    think: I need the sales number, and I have the supplier {{s.name}}.
    call: fetch_supplier_record(supplier_name=s.name)
    think: I have the number, so I can answer.
    say: Their sales number is {{r2.sales_phone}}.
  - |
    kind: ask
    pick t: turbines
    offer: apply_output_limit, fetch_turbine_status
    user: Please lower the limit on {{t.name}}. || Turbine {{t.name}} is to be capped. Kindly see to it.
    think: I need to cap the turbine, and I have the turbine {{t.name}} but no limit, so I must ask.
    say: What limit in kW should {{t.name}} have?
  - |
    kind: ask
    let k: choice(1200, 1500, 1900)
    offer: apply_output_limit
    user: Limit the turbine to {{k}} kW. || Please apply a cap of {{k}} kW to that turbine.
    think: I need to cap a turbine, and I have the limit but no turbine name, so I must ask.
    say: Which turbine should be limited to {{k}} kW?
  - |
    kind: mend
    pick t: turbines
    user: What is the service cost for {{t.name}}? || Please advise what servicing {{t.name}} costs.
    think: I need the service cost, and I have the model {{t.name}}.
    wrong: fetch_model_specification(model_name=t.name)
    think: {{t.name}} was not found that way, so it may be a turbine.
    call: fetch_turbine_status(identifier=t.name)
    think: I have the model {{r2.model}} but still need its service cost.
    call: fetch_model_specification(model_name=r2.model)
    think: I have the cost, so I can answer.
    say: Servicing {{t.name}} costs {{r3.service_cost}}.
  - |
    kind: not_found
    let n: choice('WT-04', 'WT-21', 'WT-30')
    offer: apply_output_limit
    user: What is {{n}} producing? || Please report the present output of {{n}}.
    think: I need the output, and I have the turbine {{n}}.
    call: fetch_turbine_status(identifier=n)
    think: {{n}} was not found, so I must say so.
    say: No turbine {{n}} is on record.
  - |
    kind: text
    pick p: reports
    offer: fetch_turbine_status, apply_output_limit
    user: What do the inspectors recommend for {{p.turbine}}? || Which action does the inspection report on {{p.turbine}} advise?
    think: I need the inspectors' advice, and I have the turbine {{p.turbine}}.
    call: fetch_inspection_report(turbine_name=p.turbine)
    think: I have the report, so I can answer.
    say: The inspectors recommend {{p.advice}}.
  - |
    kind: text
    pick p: reports
    offer: request_supplier_visit
    user: Summarise the last inspection of {{p.turbine}}. || Briefly, what did the contractor find on {{p.turbine}}?
    think: I need a summary of the inspection, and I have the turbine {{p.turbine}}.
    call: fetch_inspection_report(turbine_name=p.turbine)
    think: I have the report, so I can answer.
    say: The inspection found {{p.gist}}.
  - |
    kind: parallel
    pick s: suppliers
    offer: fetch_supplier_record
    user: Request {{s.name}} for a repair on 8 November 2027 and for training on the ninth. || Please arrange two visits by {{s.name}}, repair on November 8th 2027 and training the next day.
    think: I need to request both visits, and I have the supplier {{s.name}} and the dates 2027-11-08 and 2027-11-09.
    call: request_supplier_visit(supplier_name=s.name, visit_date='2027-11-08', purpose='repair')
    call: request_supplier_visit(supplier_name=s.name, visit_date='2027-11-09', purpose='training')
    think: That is done, so I can answer.
    say: The repair is requested under {{r1.reference}} and the training under {{r2.reference}}.
  - |
    kind: no_tool
    offer: fetch_model_specification, fetch_turbine_status
    user: What is meant by the nacelle of a turbine? || Could you define "nacelle" for a new colleague?
    think: I need the meaning of nacelle, which takes no tool.
    say: The nacelle is the housing on top of the tower that holds the gearbox and generator.
  - |
    kind: math
    pick m: models
    offer: fetch_turbine_status
    user: How close to the ground do the blade tips come on the {{m.name}} model?
    think: I need the hub height and rotor diameter to work out the clearance, and I have the model {{m.name}}.
    call: fetch_model_specification(model_name=m.name)
    think: The diameter is {{r1.rotor_diameter_m}} m, so I must halve it.
    calc: {{r1.rotor_diameter_m}} / 2
    think: That is the radius, but I still need the clearance, so I must take it from the {{r1.hub_height_m}} m hub height.
    calc: {{r1.hub_height_m}} - {{r2}}
    think: That is the clearance, so I can answer.
    say: The tips pass {{r3|round(2)}} m above the ground.
  - |
    kind: math
    pick t: turbines
    offer: apply_output_limit
    user: if {{t.name}} holds this output for 6 hours, how many MWh is that
    think: I need the output to work out the energy, and I have the turbine {{t.name}}.
    call: fetch_turbine_status(identifier=t.name)
    think: The output is {{r1.output_kw}} kW and a MW is 1000 kW, so I must divide and multiply by the 6 hours.
    calc: {{r1.output_kw}} / 1000 * 6
    think: That is the energy, so I can answer.
    say: That is {{r2|round(2)}} MWh.
  - |
    kind: math
    pick s: suppliers
    offer: request_supplier_visit
    user: The crane arrives in six weeks. If we order from {{s.name}} today, how many days of slack are there?
    think: I need the lead time to work out the slack, and I have the supplier {{s.name}}.
    call: fetch_supplier_record(supplier_name=s.name)
    think: The lead time is {{r1.lead_time_days}} days and 6 weeks are 42 days, so I must subtract.
    calc: 42 - {{r1.lead_time_days}}
    think: That is the slack, so I can answer.
    say: There are {{r2}} days of slack.
  - |
    kind: stateful
    pick t: turbines
    offer: query_feeders
    user: noise complaint, {{t.name}} goes down to 1.2 MW. what has it made today?
    think: I need to cap it and then find today's energy, and I have the turbine {{t.name}} and the limit 1200 kW.
    call: apply_output_limit(turbine_name=t.name, limit_kw=1200)
    think: That is done, but I still need today's energy.
    call: fetch_turbine_status(identifier=t.name)
    think: I have today's energy, so I can answer.
    say: {{t.name}} is limited to 1200 kW and has made {{r2.energy_today_mwh}} MWh today.
  - |
    kind: stateful
    pick m: models
    offer: fetch_supplier_record
    user: Have whoever makes the {{m.name}} model come and train us on 14 May 2027.
    think: I need the supplier before I can request the visit, and I have the model {{m.name}}.
    call: fetch_model_specification(model_name=m.name)
    think: The supplier is {{r1.supplier}}, so I must request training from them on 2027-05-14.
    call: request_supplier_visit(supplier_name=r1.supplier, visit_date='2027-05-14', purpose='training')
    think: That is done, so I can answer.
    say: Training by {{r1.supplier}} is requested for 2027-05-14 under {{r2.reference}}.
  - |
    kind: mend
    pick t: turbines
    user: inspectors' advice for {{t.asset_id}}?
    think: I need the inspectors' advice, and I have the turbine {{t.asset_id}}.
    wrong: fetch_inspection_report(turbine_name=t.asset_id)
    think: {{t.asset_id}} was not found that way, so it may be an asset number.
    call: fetch_turbine_status(identifier=t.asset_id)
    think: I have the turbine {{r2.name}} but still need the advice.
    call: fetch_inspection_report(turbine_name=r2.name)
    think: I have the advice, so I can answer.
    say: For {{r2.name}} they advise {{find(reports, turbine=t.name).advice}}.
  - |
    kind: chain
    pick t: turbines
    offer: fetch_supplier_record
    user: Which model is {{t.name}}, and at what voltage does it feed the grid?
    think: I need the model and the feeder's voltage, and I have the turbine {{t.name}}.
    call: fetch_turbine_status(identifier=t.name)
    think: I have the model and the feeder {{r1.feeder}} but still need its voltage.
    call: query_feeders(feeder_name=r1.feeder)
    think: I have the model and the voltage, so I can answer.
    say: {{t.name}} is the {{r1.model}} model and feeds {{r1.feeder}} at {{r2.feeders[0].voltage_kv}} kV.
  - |
    kind: ask
    pick s: suppliers
    offer: request_supplier_visit, fetch_supplier_record
    user: We need {{s.name}} out again to repair 2 gearboxes. Book it.
    think: I need to request a visit, and I have the supplier {{s.name}} but no date, so I must ask.
    say: On what date should {{s.name}} come?
