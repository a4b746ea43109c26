tables:
  devices:
    - [id, label, room, watts, standby_watts, power, hours_today, firmware]
    - [dv-31, reading lamp, study, 12, 1, 'on', 5, v2.4]
    - [dv-47, dehumidifier, basement, 240, 3, 'on', 7, v1.9]
    - [dv-52, towel rail, bathroom, 150, 2, 'off', 3, v3.1]
    - [dv-68, projector, lounge, 310, 6, 'off', 2, v5.0]
  rooms:
    - [room, current_c, target_c, humidity, co2_ppm, occupied]
    - [study, 19.5, 21, 44, 820, true]
    - [basement, 14.2, 16, 71, 510, false]
    - [bathroom, 22.8, 23, 63, 590, false]
    - [lounge, 20.4, 20, 48, 960, true]
  intercom:
    - [door, caller, message, gist]
    - [front, Yusuf, Courier here. Nobody answered so the box is behind the blue bin. No signature needed., the box is behind the blue bin and needs no signature]
    - [back, Mrs Delacroix, Hello from next door. Your gate blew open and I tied it with string. The latch looks bent., the gate blew open and has been tied with string because the latch looks bent]
tools:
  findDevice:
    doc: Resolve a device's everyday name to its id and room.
    params: {label: str}
    returns: only(find(devices, label=label), 'id', 'label', 'room')
  deviceStatus:
    doc: Live status of a device.
    params:
      deviceId: str | An id such as dv-10, not a name
    returns: only(find(devices, id=deviceId), 'id', 'power', 'watts', 'standby_watts', 'hours_today', 'firmware')
  switchDevice:
    doc: Turn a device on or off.
    changes: true
    params:
      deviceId: str | An id such as dv-10
      turnOn: bool
    returns: only(update(find(devices, id=deviceId), power='on' if turnOn else 'off'), 'id', 'power')
  roomSensors:
    doc: Sensor readings and thermostat target of a room.
    params: {room: str}
    returns: find(rooms, room=room)
  setThermostat:
    doc: Set a room's target in Celsius.
    changes: true
    params:
      room: str
      target: float
      mode?: eco/comfort/boost
    returns: |
      only(update(find(rooms, room=room), target_c=target), 'room', 'target_c') if target <= 28 else fail('Targets above 28 are locked by the household admin.')
  intercomMessage:
    doc: Transcript of the last message left at a door.
    params: {door: front/back}
    returns: only(find(intercom, door=door), 'caller', 'message')
scripts:
  - |
    kind: chain
    pick d: devices
    user: did i leave the {{d.label}} on || I'm 40 minutes from home and can't remember. Is the {{d.label}} on?
    think: I need the {{d.label}}'s status, but I have no device id, so I must search.
    call: findDevice(label=d.label)
    think: I have the device {{r1.id}} but still need its status.
    call: deviceStatus(deviceId=r1.id)
    think: I have the status, so I can answer.
    say: {{'Yes' if r2.power == 'on' else 'No'}}, the {{d.label}} is {{r2.power}}.
  - |
    kind: chain
    pick d: devices
    user: How humid is it where the {{d.label}} is? || humidity in the room with the {{d.label}}
    think: I need the humidity near the {{d.label}}, but I have no room name, so I must search.
    call: findDevice(label=d.label)
    think: I have the room {{r1.room}} but still need its humidity.
    call: roomSensors(room=r1.room)
    think: I have the humidity, so I can answer.
    say: The {{d.label}} is in the {{r1.room}}, where the humidity is {{r2.humidity}}%.
  - |
    kind: single
    pick r: rooms
    offer: setThermostat
    user: what's the {{r.room}} thermostat set to || Which temperature is the {{r.room}} aiming for?
    think: I need the target temperature, and I have the room {{r.room}}.
    call: roomSensors(room=r.room)
    think: I have the target, so I can answer.
    say: The {{r.room}} is set to {{r1.target_c}} °C.
  - |
    kind: parallel
    pick a, b: rooms
    user: Which has more CO2, the {{a.room}} or the {{b.room}}? || {{a.room}} vs {{b.room}}, where's the co2 worse
    think: I need the room with more CO2, and I have the rooms {{a.room}} and {{b.room}}.
    call: roomSensors(room=a.room)
    call: roomSensors(room=b.room)
    let hi: r1 if r1.co2_ppm > r2.co2_ppm else r2
    let lo: r2 if r1.co2_ppm > r2.co2_ppm else r1
    think: {{hi.co2_ppm}} is more than {{lo.co2_ppm}}, so I can answer.
    say: The {{hi.room}} has more CO2, at {{hi.co2_ppm}} ppm against {{lo.co2_ppm}} ppm in the {{lo.room}}.
  - |
    kind: parallel
    pick a, b: rooms
    let x: rand(17, 19)
    let y: rand(20, 24)
    user: {{a.room}} to {{x}} on eco, {{b.room}} to {{y}} || Set the {{a.room}} to {{x}} degrees in eco mode. The {{b.room}} just needs to be {{y}}.
    think: I need to set both thermostats, and I have the rooms {{a.room}} and {{b.room}} and the targets.
    call: setThermostat(room=a.room, target=x, mode='eco')
    call: setThermostat(room=b.room, target=y)
    think: That is done, so I can answer.
    say: The {{a.room}} is set to {{r1.target_c}} °C in eco mode and the {{b.room}} to {{r2.target_c}} °C.
  - |
    kind: stateful
    pick d: where(devices, power='on')
    user: kill the {{d.label}} || Could you switch off the {{d.label}} for me?
    think: I need to switch off the {{d.label}}, but I have no device id, so I must search.
    call: findDevice(label=d.label)
    think: The device is {{r1.id}}, so I must switch it off.
    call: switchDevice(deviceId=r1.id, turnOn=false)
    think: That is done, so I can answer.
    say: The {{d.label}} is now off.
  - |
    kind: math
    pick d: devices
    user: How many watt-hours has {{d.id}} used while running today? || device {{d.id}}, Wh used today ignoring standby
    think: I need the watts and hours to work out today's watt-hours, and I have the device {{d.id}}.
    call: deviceStatus(deviceId=d.id)
    think: The draw is {{r1.watts}} W for {{r1.hours_today}} hours, so I must multiply.
    calc: {{r1.watts}} * {{r1.hours_today}}
    think: That is the product, so I can answer.
    say: Device {{d.id}} has used {{r2}} Wh today.
  - |
    kind: chain
    pick r: rooms[:2]
    user: If the {{r.room}} is below 20 degrees, set it to 22. Otherwise leave it. || put the {{r.room}} on 22 but only if its under 20 in there
    think: I need the temperature before I can decide on setting 22, and I have the room {{r.room}}.
    call: roomSensors(room=r.room)
    think: The temperature is {{r1.current_c}}, below 20, so I must set the target to 22.
    call: setThermostat(room=r.room, target=22)
    think: That is done, so I can answer.
    say: The {{r.room}} was at {{r1.current_c}} °C, so I set it to 22 °C.
  - |
    kind: chain
    pick r: rooms[2:]
    offer: setThermostat
    user: If the {{r.room}} is below 20 degrees, set it to 22. Otherwise leave it. || put the {{r.room}} on 22 but only if its under 20 in there
    think: I need the temperature before I can decide on setting 22, and I have the room {{r.room}}.
    call: roomSensors(room=r.room)
    think: {{r1.current_c}} is not below 20, so I can answer.
    say: The {{r.room}} is at {{r1.current_c}} °C, so I left the thermostat alone.
  - |
    kind: chain
    pick a, b: devices
    user: standby draw of the {{a.label}} and the {{b.label}}? || What do the {{a.label}} and the {{b.label}} each use on standby?
    think: I need the standby draw of both, but I have no device ids, so I must search.
    call: findDevice(label=a.label)
    call: findDevice(label=b.label)
    think: I have the devices {{r1.id}} and {{r2.id}} but still need their standby draw.
    call: deviceStatus(deviceId=r1.id)
    call: deviceStatus(deviceId=r2.id)
    think: I have both figures, so I can answer.
    say: On standby the {{a.label}} draws {{r3.standby_watts}} W and the {{b.label}} {{r4.standby_watts}} W.
  - |
    kind: math
    pick r: rooms[:2]
    user: how many degrees short of its target is the {{r.room}} (1 decimal) || How far below its set point is the {{r.room}}, to one decimal?
    think: I need the temperature and the target to work out the gap, and I have the room {{r.room}}.
    call: roomSensors(room=r.room)
    think: The target is {{r1.target_c}} °C and the temperature {{r1.current_c}} °C, so I must subtract.
    calc: {{r1.target_c}} - {{r1.current_c}}
    think: That is the gap, so I can answer.
    say: The {{r.room}} is {{'%.1f'|format(r2)}} °C below its target.
  - |
    kind: stateful
    pick r: rooms
    let t: rand(30, 34)
    user: freezing!! {{r.room}} to {{t}} || Turn the {{r.room}} up to {{t}} degrees.
    think: I need to set the thermostat, and I have the room {{r.room}} and the target {{t}}.
    wrong: setThermostat(room=r.room, target=t)
    think: That was refused, so I must say so.
    say: I couldn't set the {{r.room}} to {{t}} °C, because the household admin has locked targets above 28.
  - |
    kind: text
    pick m: intercom
    offer: switchDevice
    user: Someone buzzed at the {{m.door}} door. What did they want? || gist of the {{m.door}} door message
    think: I need the visitor's message, and I have the {{m.door}} door.
    call: intercomMessage(door=m.door)
    think: I have the message, so I can answer.
    say: {{r1.caller}} said that {{m.gist}}.
  - |
    kind: no_fit
    offer: switchDevice, intercomMessage
    user: unlock the front door for the cleaner || Unlock the back door, my sister's outside.
    think: I need to unlock the door, but no tool fits.
    say: I can't unlock doors with the tools I have.
  - |
    kind: follow_up
    pick a, b: rooms
    user: how warm is the {{a.room}} || Temperature in the {{a.room}} right now?
    think: I need the temperature, and I have the room {{a.room}}.
    call: roomSensors(room=a.room)
    think: I have the temperature, so I can answer.
    say: It is {{r1.current_c}} °C in the {{a.room}}.
    user: anyone in there? || Is it occupied?
    think: I have that already, so I can answer.
    say: {{'Yes, someone is' if r1.occupied else 'No, nobody is'}} in the {{a.room}}.
    user: and the {{b.room}}? || What about the {{b.room}}, anybody there?
    think: I need to know if it is occupied, and I have the room {{b.room}}.
    call: roomSensors(room=b.room)
    think: I have the readings, so I can answer.
    say: The {{b.room}} is {{'occupied' if r2.occupied else 'empty'}}.
  - |
    kind: math
    pick d: devices[1:]
    let p: choice(25, 30, 40)
    offer: switchDevice
    user: power's {{p}}p a kWh. in pounds, what does {{d.id}} cost if it runs nonstop for a week
    think: I need the watts to work out a week's cost, and I have the device {{d.id}}.
    call: deviceStatus(deviceId=d.id)
    think: The draw is {{r1.watts}} W and a week is 168 hours, so I must multiply and divide by 1000.
    calc: {{r1.watts}} * 168 / 1000
    think: That is the kWh, but I still need pounds, so I must multiply by {{p}}p and divide by 100.
    calc: {{r2}} * {{p}} / 100
    think: That is the cost, so I can answer.
    say: It costs £{{'%.2f'|format(r3)}} for the week.
  - |
    kind: math
    pick a, b: devices
    user: the extension lead takes 1.2 kW. with {{a.id}} and {{b.id}} both going how many watts are spare
    think: I need both draws to work out the spare watts, and I have the devices {{a.id}} and {{b.id}}.
    call: deviceStatus(deviceId=a.id)
    call: deviceStatus(deviceId=b.id)
    think: The draws are {{r1.watts}} W and {{r2.watts}} W and 1.2 kW is 1200 W, so I must take both from 1200.
    calc: 1200 - {{r1.watts}} - {{r2.watts}}
    think: That is the spare power, so I can answer.
    say: You have {{r3}} W spare.
  - |
    kind: math
    pick r: rooms
    offer: setThermostat
    user: My American uncle wants to know how warm the {{r.room}} is in Fahrenheit.
    think: I need the temperature to work out the Fahrenheit, and I have the room {{r.room}}.
    call: roomSensors(room=r.room)
    think: The temperature is {{r1.current_c}} °C, so I must multiply by 1.8 and add 32.
    calc: {{r1.current_c}} * 1.8 + 32
    think: That is the Fahrenheit figure, so I can answer.
    say: The {{r.room}} is {{r2|round(1)}} °F.
  - |
    kind: stateful
    pick a, b: rooms
    user: give the {{a.room}} the same setting as the {{b.room}}
    think: I need the other room's target before I can copy it, and I have the room {{b.room}}.
    call: roomSensors(room=b.room)
    think: The target is {{r1.target_c}} °C, so I must set the {{a.room}} to that.
    call: setThermostat(room=a.room, target=r1.target_c)
    think: That is done, so I can answer.
    say: The {{a.room}} is now set to {{r2.target_c}} °C, like the {{b.room}}.
  - |
    kind: stateful
    pick d: devices[:2]
    user: done with {{d.id}}, off it goes. how long did it run today?
    think: I need to switch it off and then check its hours, and I have the device {{d.id}}.
    call: switchDevice(deviceId=d.id, turnOn=false)
    think: That is done, but I still need its hours.
    call: deviceStatus(deviceId=d.id)
    think: I have the hours, so I can answer.
    say: {{d.id}} is off, after {{r2.hours_today}} hours today.
  - |
    kind: mend
    pick d: devices
    user: firmware on {{d.label}}?
    think: I need the firmware, and I have the device {{d.label}}.
    wrong: deviceStatus(deviceId=d.label)
    think: {{d.label}} was not found that way, so I must search.
    call: findDevice(label=d.label)
    think: I have the device {{r2.id}} but still need its firmware.
    call: deviceStatus(deviceId=r2.id)
    think: I have the firmware, so I can answer.
    say: The {{d.label}} runs {{r3.firmware}}.
  - |
    kind: chain
    pick d: devices
    offer: switchDevice
    user: is the {{d.label}} on, and is anybody even in that room
    think: I need the {{d.label}}'s status and whether its room is occupied, but I have no device id, so I must search.
    call: findDevice(label=d.label)
    think: I have the device {{r1.id}} and the room {{r1.room}} but still need the status and occupancy.
    call: deviceStatus(deviceId=r1.id)
    call: roomSensors(room=r1.room)
    think: I have the status and the occupancy, so I can answer.
    say: The {{d.label}} is {{r2.power}}, and the {{r1.room}} is {{'occupied' if r3.occupied else 'empty'}}.
  - |
    kind: ask
    pick r: rooms
    offer: setThermostat, roomSensors
    user: it's 4 degrees outside, put the {{r.room}} on a different temperature
    think: I need to set the thermostat, and I have the room {{r.room}} but no target, so I must ask.
    say: What temperature should the {{r.room}} be?
