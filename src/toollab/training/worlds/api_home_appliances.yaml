tools:
  hub.climate.set:
    doc: Sends a control command to the air conditioner in one room. Settings that are not included remain as they are.
    changes: true
    params:
      room: str | Room key in lower snake case, e.g. dining_room
      mode?: COOL/HEAT/DRY/FAN_ONLY/POWER_OFF
      target_c?: float | Target in Celsius
      sleep_timer?: int | Minutes until it switches itself off
    returns: "{'ok': true}"
  hub.lights.set:
    doc: Changes the smart bulbs of one room.
    changes: true
    params:
      room: str | Room key in lower snake case
      level: float | Brightness from 0.0 (dark) to 1.0 (full)
      colour?: str | Six upper-case hex digits, e.g. FFA500
      fade_ms: int = 0 | Transition time in milliseconds
    returns: "{'ok': true}"
  startVacuum:
    doc: Sends the robot vacuum out on a cleaning run through the listed rooms in order.
    changes: true
    params:
      rooms: str[] | Room keys in lower snake case
      suction: quiet/normal/max = normal
      mop: bool = false
      passes: int = 1
    returns: "{'minutes': rand(10, 60)}"
  energy_report:
    doc: Electricity that one appliance consumed in a calendar month, as measured by its smart plug.
    params:
      appliance: fridge/dishwasher/water_heater/tv
      month: str | YYYYMM
    returns: "{'kwh': rand(5, 90, 1)}"
scripts:
  - |
    kind: single
    let t: rand(19, 25)
    user: 안방이 너무 더워서 잠이 안 와요. master bedroom 에어컨을 냉방 {{t}}도로 켜고 두 시간 뒤에 꺼지게 해 줘.
    think: I need to cool the bedroom on a timer, and I have the room.
    call: hub_climate_set(room='master_bedroom', mode='COOL', target_c=t, sleep_timer=120)
  - |
    kind: single
    let p: rand(10, 60)
    user: Film's about to start and there's 5 of us squinting. Living room lights to {{p}}%, pure blue, ease into it over 3 seconds.
    think: I need to dim the lights, and I have the room and level.
    call: hub_lights_set(room='living_room', level=round(p / 100, 2), colour='0000FF', fade_ms=3000)
  - |
    kind: single
    user: The dog tracked mud through the Front Hall and then the Kitchen. Go over both twice, wet as well, but keep the noise down, baby's asleep.
    think: I need to start the cleaning run, and I have the rooms.
    call: startVacuum(rooms=['front_hall', 'kitchen'], suction='quiet', mop=true, passes=2)
  - |
    kind: single
    user: Our bill for February 2026 was 212 euros, nearly double!! I suspect the hot water tank. How much did it use?
    think: I need the water heater's energy use, and I have the appliance and month.
    call: energy_report(appliance='water_heater', month='202602')
  - |
    kind: parallel
    user: compare the fridge and the telly for january and july 2025
    think: I need both appliances' use in both months, and I have the appliances and months.
    call: energy_report(appliance='fridge', month='202501')
    call: energy_report(appliance='fridge', month='202507')
    call: energy_report(appliance='tv', month='202501')
    call: energy_report(appliance='tv', month='202507')
  - |
    kind: parallel
    system: You are the voice assistant of a smart home. Input is transcribed speech and may contain fillers.
    user: uh lights off in the garage and the guest room and um porch on half no wait full
    think: I need to set the lights in three places, and I have the rooms and levels.
    call: hub_lights_set(room='garage', level=0.0)
    call: hub_lights_set(room='guest_room', level=0.0)
    call: hub_lights_set(room='porch', level=1.0)
  - |
    kind: parallel
    user: Basement smells damp again so dehumidify it, and warm the home office to 21.5 before I go in.
    think: I need to dry one room and warm another, and I have the rooms.
    call: hub_climate_set(room='basement', mode='DRY')
    call: hub_climate_set(room='home_office', mode='HEAT', target_c=21.5)
  - |
    kind: parallel
    user: Heading out. In the study, kill the AC, kill the lights, and vacuum it at full power.
    think: I need to switch off the air and lights and vacuum, and I have the room.
    call: hub_climate_set(room='study', mode='POWER_OFF')
    call: hub_lights_set(room='study', level=0.0)
    call: startVacuum(rooms=['study'], suction='max')
  - |
    kind: parallel
    user: Aspire la nursery, s'il te plaît, et dis-moi combien le lave-vaisselle a consommé en octobre 2025.
    think: I need to vacuum and get the dishwasher's use, and I have the room, appliance and month.
    call: startVacuum(rooms=['nursery'])
    call: energy_report(appliance='dishwasher', month='202510')
  - |
    kind: ask
    offer: hub_climate_set
    user: it's freezing in here, heat to 23
    think: I need to turn on the heating, and I have the temperature but no room, so I must ask.
    say: Which room are you in?
    user: the sun room
    think: I need to turn on the heating, and I have the room and temperature.
    call: hub_climate_set(room='sun_room', mode='HEAT', target_c=23)
  - |
    kind: no_fit
    offer: hub_lights_set
    user: Too bright in the bedroom with the sun, close the blinds to 50%.
    think: I need to close the blinds, but no tool fits.
    say: I can't control the blinds.
  - |
    kind: no_fit
    offer: energy_report
    user: Dishwasher's loaded, start the eco programme.
    think: I need to start the dishwasher, but no tool fits.
    say: I can't start the dishwasher, only report its electricity use.
  - |
    kind: no_tool
    offer: hub_climate_set
    user: How cold should a fridge be kept?
    think: I need the usual temperature for a fridge, which takes no tool.
    say: Keep it at or just below 4 °C.
