tables:
  modules:
    - [module, air, power_kw, custodian, log, issue]
    - [Kepler, {pressure_kpa: 101.2, oxygen_pct: 20.9, co2_mmhg: 2.4}, 14, Yelena Sokolova, The aft fan rattles at high speed. I set it to medium. Filters are clean., the aft fan rattles at high speed and was set to medium]
    - [Aurora, {pressure_kpa: 100.6, oxygen_pct: 21.3, co2_mmhg: 3.1}, 22, Diego Huamán, There is condensation behind the freezer. I left towels there. Samples are unaffected., there is condensation behind the freezer but the samples are unaffected]
    - [Tern, {pressure_kpa: 99.8, oxygen_pct: 20.5, co2_mmhg: 1.8}, 9, Aiko Fujimoto, The hatch seal has a small nick. It passed the leak check. A spare is on order., the hatch seal has a small nick but passed the leak check]
    - [Meridian, {pressure_kpa: 101.7, oxygen_pct: 21.1, co2_mmhg: 2.9}, 17, Samir Belkacem, The treadmill belt slips. Use the bike for now. Ground has been told., the treadmill belt slips so the bike should be used]
  crew:
    - [name, role, days_aboard, spacewalks, sleeps_in, callsign]
    - [Yelena Sokolova, commander, 164, 5, Tern, Falcon]
    - [Diego Huamán, flight engineer, 92, 2, Meridian, Condor]
    - [Aiko Fujimoto, physician, 131, 3, Kepler, Heron]
    - [Samir Belkacem, payload specialist, 47, 4, Aurora, Swift]
  experiments:
    - [name, module, investigator, state]
    - [Root Spiral, Aurora, Samir Belkacem, running]
    - [Cold Flame, Kepler, Diego Huamán, running]
    - [Bone Chip, Meridian, Aiko Fujimoto, running]
    - [Dust Trap, Tern, Yelena Sokolova, running]
tools:
  telemetry:
    doc: Air readings, power draw and custodian of a module.
    params: {module: str}
    returns: only(find(modules, module=module), 'module', 'air', 'power_kw', 'custodian')
  crew_member:
    params: {name: str}
    returns: find(crew, name=name)
  experiment:
    doc: Where an experiment is installed, who runs it and its state.
    params: {name: str}
    returns: find(experiments, name=name)
  reserves:
    doc: Kilograms of a consumable left on board.
    params: {resource: water/oxygen/nitrogen/propellant}
    returns: |
      {'water': 1440, 'oxygen': 360, 'nitrogen': 240, 'propellant': 2880}[resource]
  shift_log:
    doc: The last crew log entry for a module.
    params: {module: str}
    returns: find(modules, module=module).log
  set_experiment_state:
    changes: true
    params: {name: str, state: running/paused/ended}
    returns: only(update(find(experiments, name=name), state=state), 'name', 'state')
scripts:
  - |
    kind: math
    let k: choice('water', 'oxygen', 'nitrogen')
    let n: choice(4, 6, 8, 12)
    user: At {{n}} kg a day, how long does our {{k}} last? || days of {{k}} left if we use {{n}}kg daily
    think: I need the reserve to work out the days left, and I have the consumable {{k}}.
    call: reserves(resource=k)
    think: The reserve is {{r1}} kg and the use is {{n}} kg a day, so I must divide.
    calc: {{r1}} / {{n}}
    think: That is the number of days, so I can answer.
    say: The {{r1}} kg of {{k}} will last {{r2|int}} days.
  - |
    kind: chain
    pick e: experiments
    user: oxygen level where {{e.name}} is installed || What's the O2 percentage around the {{e.name}} experiment?
    think: I need the oxygen in the experiment's module, and I have the experiment {{e.name}}.
    call: experiment(name=e.name)
    think: I have the module {{r1.module}} but still need its oxygen.
    call: telemetry(module=r1.module)
    think: I have the reading, so I can answer.
    say: {{e.name}} is in {{r1.module}}, where oxygen is at {{r2.air.oxygen_pct}}%.
  - |
    kind: parallel
    pick a, b: ['water', 'oxygen', 'nitrogen', 'propellant']
    user: {{a}} and {{b}} reserves || Ground is asking how much {{a}} and how much {{b}} we have left.
    think: I need both reserves, and I have the consumables {{a}} and {{b}}.
    call: reserves(resource=a)
    call: reserves(resource=b)
    think: I have both, so I can answer.
    say: There is {{r1}} kg of {{a}} and {{r2}} kg of {{b}} left.
  - |
    kind: single
    pick m: modules
    user: pressure in {{m.module}} || My ears just popped. What's the cabin pressure in {{m.module}}?
    think: I need the pressure, and I have the module {{m.module}}.
    call: telemetry(module=m.module)
    think: I have the pressure, so I can answer.
    say: {{m.module}} is at {{r1.air.pressure_kpa}} kPa.
  - |
    kind: chain
    pick e: experiments
    user: CO2 in the module where the investigator of {{e.name}} sleeps? || Whoever runs {{e.name}} wakes with headaches. What's the CO2 where they sleep?
    think: I need the CO2 where the investigator sleeps, and I have the experiment {{e.name}}.
    call: experiment(name=e.name)
    think: I have the crew member {{r1.investigator}} but still need the CO2 where they sleep.
    call: crew_member(name=r1.investigator)
    think: I have the module {{r2.sleeps_in}} but still need its CO2.
    call: telemetry(module=r2.sleeps_in)
    think: I have the reading, so I can answer.
    say: {{r2.name}} sleeps in {{r2.sleeps_in}}, where CO2 is {{r3.air.co2_mmhg}} mmHg.
  - |
    kind: stateful
    pick e: experiments
    user: put {{e.name}} on hold for now || Suspend the {{e.name}} experiment, we'll resume after docking.
    think: I need to pause the experiment, and I have the experiment {{e.name}}.
    call: set_experiment_state(name=e.name, state='paused')
    think: That is done, so I can answer.
    say: {{e.name}} is now paused.
  - |
    kind: stateful
    pick a, b: experiments
    user: End {{a.name}}, and after that check whether {{b.name}} is still going. || wrap up {{a.name}} for good, then get me the state of {{b.name}}
    think: I need to end one and then check the other, and I have the experiments {{a.name}} and {{b.name}}.
    call: set_experiment_state(name=a.name, state='ended')
    think: That is done, but I still need the state of {{b.name}}.
    call: experiment(name=b.name)
    think: I have the state, so I can answer.
    say: {{a.name}} has ended, and {{b.name}} is still {{r2.state}}.
  - |
    kind: chain
    pick m: modules
    user: callsign of {{m.module}}'s custodian || I need to radio the person responsible for {{m.module}}. What's their callsign?
    think: I need the custodian's callsign, and I have the module {{m.module}}.
    call: telemetry(module=m.module)
    think: I have the crew member {{r1.custodian}} but still need their callsign.
    call: crew_member(name=r1.custodian)
    think: I have the callsign, so I can answer.
    say: The custodian is {{r2.name}}, callsign {{r2.callsign}}.
  - |
    kind: parallel
    pick a, b: crew
    user: Who's been up here longer, {{a.name}} or {{b.name}}? || longer aboard: {{a.name}} or {{b.name}}
    think: I need the one longer aboard, and I have the crew members {{a.name}} and {{b.name}}.
    call: crew_member(name=a.name)
    call: crew_member(name=b.name)
    let w: [r1, r2]|sort(attribute='days_aboard')
    think: {{w[1].days_aboard}} is more than {{w[0].days_aboard}}, so I can answer.
    say: {{w[1].name}}, with {{w[1].days_aboard}} days against {{w[0].days_aboard}} for {{w[0].name}}.
  - |
    kind: math
    pick a, b: modules
    let s: choice(45, 50, 60)
    user: The bus gives {{s}} kW. What's spare after {{a.module}} and {{b.module}}? || {{s}}kW budget minus what {{a.module}} and {{b.module}} draw
    think: I need both power draws to work out the spare power, and I have the modules {{a.module}} and {{b.module}}.
    call: telemetry(module=a.module)
    call: telemetry(module=b.module)
    think: The draws are {{r1.power_kw}} kW and {{r2.power_kw}} kW, so I must take both from {{s}}.
    calc: {{s}} - {{r1.power_kw}} - {{r2.power_kw}}
    think: That is the remainder, so I can answer.
    say: That leaves {{r3}} kW spare.
  - |
    kind: text
    pick m: modules
    offer: set_experiment_state
    user: summarise the last log for {{m.module}} || Did the previous shift report a problem in {{m.module}}?
    think: I need the gist of the last log, and I have the module {{m.module}}.
    call: shift_log(module=m.module)
    think: I have the entry, so I can answer.
    say: The log reports that {{m.issue}}.
  - |
    kind: chain
    pick a, b: experiments
    user: What are the roles of the people running {{a.name}} and {{b.name}}? || {{a.name}}, {{b.name}}: investigators' job titles
    think: I need the investigators' roles, and I have the experiments {{a.name}} and {{b.name}}.
    call: experiment(name=a.name)
    call: experiment(name=b.name)
    think: I have the crew members {{r1.investigator}} and {{r2.investigator}} but still need their roles.
    call: crew_member(name=r1.investigator)
    call: crew_member(name=r2.investigator)
    think: I have both roles, so I can answer.
    say: {{a.name}} is run by {{r3.name}}, the {{r3.role}}, and {{b.name}} by {{r4.name}}, the {{r4.role}}.
  - |
    kind: no_fit
    offer: telemetry, reserves
    user: when does the next cargo ship dock || What time is the next resupply vehicle due?
    think: I need the next cargo ship's arrival, but no tool fits.
    say: I can't look up when cargo vehicles are due.
  - |
    kind: rule
    pick c: crew
    system: You are the station's radio voice. Be brief and end every reply with "Over."
    user: how many spacewalks has {{c.name}} done || Spacewalk count for {{c.name}}?
    think: I need the spacewalk count, and I have the crew member {{c.name}}.
    call: crew_member(name=c.name)
    think: I have the count, so I can answer.
    say: {{c.name}} has done {{r1.spacewalks}} spacewalks. Over.
  - |
    kind: math
    offer: telemetry
    user: four crew, 3 kg of water each a day. how many weeks have we got, 1 dp
    think: I need the reserve to work out the weeks left, and I have the consumable water.
    call: reserves(resource='water')
    think: The reserve is {{r1}} kg, so I must divide by 4 crew times 3 kg.
    calc: {{r1}} / (4 * 3)
    think: That is the supply in days, but I still need weeks, so I must divide by 7.
    calc: {{r2}} / 7
    think: That is the supply in weeks, so I can answer.
    say: The water lasts {{round(r3, 1)}} weeks.
  - |
    kind: math
    pick c: crew
    user: {{c.name}} is on a 26 week tour. Days until home?
    think: I need the days aboard to work out the days left, and I have the crew member {{c.name}}.
    call: crew_member(name=c.name)
    think: The stay is {{r1.days_aboard}} days so far and 26 weeks are 182 days, so I must subtract.
    calc: 182 - {{r1.days_aboard}}
    think: That is the time left, so I can answer.
    say: {{c.name}} has {{r2}} days to go.
  - |
    kind: math
    pick m: modules
    offer: reserves
    user: kWh that {{m.module}} gets through in two days?
    think: I need the power draw to work out the energy, and I have the module {{m.module}}.
    call: telemetry(module=m.module)
    think: The draw is {{r1.power_kw}} kW and 2 days are 48 hours, so I must multiply.
    calc: {{r1.power_kw}} * 48
    think: That is the energy, so I can answer.
    say: {{m.module}} uses {{r2}} kWh.
  - |
    kind: stateful
    pick e: experiments
    offer: crew_member
    user: {{e.name}} is overheating, hold it. who do I tell?
    think: I need to pause the experiment and then find its investigator, and I have the experiment {{e.name}}.
    call: set_experiment_state(name=e.name, state='paused')
    think: That is done, but I still need the investigator.
    call: experiment(name=e.name)
    think: I have the investigator, so I can answer.
    say: {{e.name}} is paused, and {{r2.investigator}} is the one to tell.
  - |
    kind: stateful
    user: Under 300 kg of nitrogen means Cold Flame has to end. Check and act.
    think: I need the nitrogen reserve before I can end Cold Flame, and I have the consumable nitrogen.
    call: reserves(resource='nitrogen')
    think: The reserve is {{r1}} kg, which is under 300, so I must end Cold Flame.
    call: set_experiment_state(name='Cold Flame', state='ended')
    think: That is done, so I can answer.
    say: Nitrogen is at {{r1}} kg, so I ended Cold Flame.
  - |
    kind: mend
    pick e: experiments
    user: power draw at {{e.name}}
    think: I need the power draw, and I have the module {{e.name}}.
    wrong: telemetry(module=e.name)
    think: {{e.name}} was not found that way, so it may be an experiment.
    call: experiment(name=e.name)
    think: I have the module {{r2.module}} but still need its power draw.
    call: telemetry(module=r2.module)
    think: I have the power draw, so I can answer.
    say: {{e.name}} is in {{r2.module}}, which draws {{r3.power_kw}} kW.
  - |
    kind: chain
    pick c: crew
    offer: telemetry
    user: where does {{c.name}} bunk, and has anyone logged trouble there?
    think: I need the sleeping module and its logged trouble, and I have the crew member {{c.name}}.
    call: crew_member(name=c.name)
    think: I have the module {{r1.sleeps_in}} but still need its log.
    call: shift_log(module=r1.sleeps_in)
    think: I have the module and the trouble, so I can answer.
    say: {{c.name}} sleeps in {{r1.sleeps_in}}, where {{find(modules, module=r1.sleeps_in).issue}}.
  - |
    kind: not_found
    pick c: crew
    user: callsigns for {{c.name}} and Piet Vos pls
    think: I need both callsigns, and I have the crew members {{c.name}} and Piet Vos.
    call: crew_member(name=c.name)
    call: crew_member(name='Piet Vos')
    think: Piet Vos was not found, but I have {{c.name}}'s callsign, so I can answer.
    say: {{c.name}} is {{r1.callsign}}, but I couldn't find Piet Vos.
