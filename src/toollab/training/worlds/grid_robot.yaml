tables:
  bot:
    - [x, y, battery]
    - [4, 7, 83]
  things:
    - [name, x, y]
    - [charger, 1, 2]
    - [red box, 9, 3]
    - [flag, 12, 11]
    - [blue cone, 6, 14]
    - [exit, 15, 8]
tools:
  move:
    doc: Move the robot.
    changes: true
    params: {direction: str, steps: int = 1}
    returns: |
      fail('direction must be one of N, E, S, W') if direction not in ['N', 'E', 'S', 'W'] else fail('wall in the way, robot did not move') if steps > 15 else update(bot[0], x=bot[0].x + steps * {'E': 1, 'W': -1}.get(direction, 0), y=bot[0].y + steps * {'N': 1, 'S': -1}.get(direction, 0), battery=bot[0].battery - 2 * steps) and 'ok'
  teleport:
    changes: true
    params: {x: int, y: int}
    returns: update(bot[0], x=x, y=y) and true
  robot_state:
    doc: Position and battery percent.
    params: {}
    returns: only(bot[0], 'x', 'y', 'battery')
  locate:
    doc: Where an object is, as [x, y].
    params: {thing: str}
    returns: |
      [find(things, name=thing).x, find(things, name=thing).y]
  energy_to:
    doc: Battery percent needed to reach a cell.
    params: {x: int, y: int}
    returns: abs(x - bot[0].x) * 2 + abs(y - bot[0].y) * 3 + 1
scripts:
  - |
    kind: chain
    pick t: things
    user: Teleport the robot to the {{t.name}}. || beam it over to the {{t.name}}
    think: I need the coordinates before I can teleport the robot, and I have the object {{t.name}}.
    call: locate(thing=t.name)
    think: The coordinates are {{r1[0]}} and {{r1[1]}}, so I must teleport there.
    call: teleport(x=r1[0], y=r1[1])
    think: That is done, so I can answer.
    say: The robot is now at the {{t.name}}, at ({{r1[0]}}, {{r1[1]}}).
  - |
    kind: chain
    pick t: things
    offer: teleport, move
    user: How much battery would it take to reach the {{t.name}}? Stay put for now. || energy needed to get to the {{t.name}}
    think: I need the energy to get there, and I have the object {{t.name}}.
    call: locate(thing=t.name)
    think: I have the coordinates but still need the energy.
    call: energy_to(x=r1[0], y=r1[1])
    think: I have the energy, so I can answer.
    say: Reaching the {{t.name}} would take {{r2}}% of the battery.
  - |
    kind: parallel
    pick a, b: things
    user: where are the {{a.name}} and the {{b.name}} || Coordinates of the {{a.name}} and of the {{b.name}}, please.
    think: I need both positions, and I have the objects {{a.name}} and {{b.name}}.
    call: locate(thing=a.name)
    call: locate(thing=b.name)
    think: I have both positions, so I can answer.
    say: The {{a.name}} is at ({{r1[0]}}, {{r1[1]}}) and the {{b.name}} is at ({{r2[0]}}, {{r2[1]}}).
  - |
    kind: math
    let x: rand(6, 15)
    let y: rand(0, 15)
    user: What battery would be left after driving to ({{x}}, {{y}})? || if it went to x={{x}} y={{y}} how much charge remains
    think: I need the battery and the trip's cost to work out the charge left, and I have the coordinates {{x}} and {{y}}.
    call: robot_state()
    call: energy_to(x=x, y=y)
    think: The battery is {{r1.battery}}% and the trip takes {{r2}}%, so I must subtract.
    calc: {{r1.battery}} - {{r2}}
    think: That is the charge left, so I can answer.
    say: The robot would have {{r3}}% left.
  - |
    kind: mend
    pick d: ['north', 'east', 'south', 'west']
    let n: rand(2, 4)
    user: go {{d}} {{n}} || Drive {{n}} squares {{d}}.
    think: I need to move the robot, and I have the direction and steps.
    wrong: move(direction=d, steps=n)
    think: That failed, so I need to use a single letter.
    call: move(direction=d[0]|upper, steps=n)
    think: That is done, so I can answer.
    say: The robot moved {{n}} steps {{d}}.
  - |
    kind: stateful
    pick d: ['N', 'E']
    let n: rand(2, 8)
    user: Move {{n}} steps {{d}}, then report the position. || {{d}} by {{n}} and tell me where it ends up
    think: I need to move the robot and then report its position, and I have the direction {{d}} and {{n}} steps.
    call: move(direction=d, steps=n)
    think: That is done, but I still need the robot's position.
    call: robot_state()
    think: I have the position, so I can answer.
    say: The robot moved {{n}} steps and is now at ({{r2.x}}, {{r2.y}}).
  - |
    kind: stateful
    let n: rand(18, 40)
    user: move E {{n}} || Send it {{n}} steps in direction E.
    think: I need to move the robot, and I have the direction E and {{n}} steps.
    wrong: move(direction='E', steps=n)
    think: That was refused, so I must say so.
    say: The robot didn't move, because a wall is in the way.
  - |
    kind: ask
    let n: rand(2, 4)
    offer: move
    user: Move the robot {{n}} steps. || go {{n}} squares
    think: I need to move the robot, and I have the steps but no direction, so I must ask.
    say: In which direction?
    user: W || W please
    think: I need to move the robot, and I have the direction and steps.
    call: move(direction='W', steps=n)
    think: That is done, so I can answer.
    say: The robot moved {{n}} steps west.
  - |
    kind: not_found
    pick x: ['green ball', 'ladder', 'ramp']
    offer: teleport
    user: Teleport to the {{x}}. || jump the robot to the {{x}}
    think: I need the coordinates before I can teleport the robot, and I have the object {{x}}.
    call: locate(thing=x)
    think: The {{x}} was not found, so I must say so.
    say: I couldn't find the {{x}}, so the robot hasn't moved.
  - |
    kind: no_fit
    offer: move, robot_state
    user: Take a photo with the robot's camera. || make the robot snap a pic
    think: I need to take a photo, but no tool fits.
    say: I can't take photos with the robot.
  - |
    kind: math
    offer: move
    user: each step eats 2% and i want 15% kept back. how many steps has it got in it
    think: I need the battery to work out the steps.
    call: robot_state()
    think: The battery is {{r1.battery}}%, so I must take off the 15% reserve.
    calc: {{r1.battery}} - 15
    think: That is the usable charge, but I still need steps, so I must divide by 2.
    calc: {{r2}} / 2
    think: That is the number of steps, so I can answer.
    say: It can go {{r3}} steps.
  - |
    kind: math
    pick t: things[1:]
    let n: choice(25, 40, 50)
    offer: energy_to
    user: Squares are {{n}} cm. How many metres further east is the {{t.name}} than the charger?
    think: I need both positions to work out the gap in metres, and I have the objects {{t.name}} and charger.
    call: locate(thing=t.name)
    call: locate(thing='charger')
    think: The eastward positions are {{r1[0]}} and {{r2[0]}}, so I must subtract and multiply by {{n}} cm.
    calc: ({{r1[0]}} - {{r2[0]}}) * {{n}}
    think: That is the gap in cm, but I still need metres, so I must divide by 100.
    calc: {{r3}} / 100
    think: That is the gap in metres, so I can answer.
    say: The {{t.name}} is {{r4}} m further east.
  - |
    kind: stateful
    let n: rand(2, 6)
    offer: energy_to
    user: nudge it N {{n}}. hows the battery after
    think: I need to move the robot and then check its battery, and I have the direction N and {{n}} steps.
    call: move(direction='N', steps=n)
    think: That is done, but I still need the battery.
    call: robot_state()
    think: I have the battery, so I can answer.
    say: The robot moved {{n}} steps and has {{r2.battery}}% left.
  - |
    kind: stateful
    let n: rand(2, 6)
    offer: teleport
    user: provided it's above 50% charge, go E {{n}}
    think: I need the battery before I can move the robot, and I have the direction E and {{n}} steps.
    call: robot_state()
    think: The battery is {{r1.battery}}%, which is above 50, so I must move.
    call: move(direction='E', steps=n)
    think: That is done, so I can answer.
    say: The battery was {{r1.battery}}%, so the robot moved {{n}} steps east.
  - |
    kind: ask
    offer: teleport, move
    user: it's been sat there {{rand(5, 20)}} minutes, beam it to another cell
    think: I need to teleport the robot, but I have no coordinates, so I must ask.
    say: Which cell should it go to?
  - |
    kind: math
    pick t: things
    let n: choice(3, 6, 9)
    offer: move
    user: it recharges 1% every {{n}} seconds. how many minutes to win back a trip to the {{t.name}}?
    think: I need the trip's energy to work out the minutes, and I have the object {{t.name}}.
    call: locate(thing=t.name)
    think: I have the coordinates but still need the energy.
    call: energy_to(x=r1[0], y=r1[1])
    think: The trip takes {{r2}}% at {{n}} seconds each, so I must multiply and divide by 60 for minutes.
    calc: {{r2}} * {{n}} / 60
    think: That is the time in minutes, so I can answer.
    say: It takes {{r3|round(2)}} minutes.
  - |
    kind: mend
    offer: energy_to
    user: robot's coordinates?
    think: I need the position, and I have the name robot.
    wrong: locate(thing='robot')
    think: robot was not found that way, so I must check the robot's own state.
    call: robot_state()
    think: I have the position, so I can answer.
    say: The robot is at ({{r2.x}}, {{r2.y}}).
  - |
    kind: chain
    pick t: things
    offer: teleport
    user: where's the {{t.name}} and what would getting there cost in charge
    think: I need the position and the energy, and I have the object {{t.name}}.
    call: locate(thing=t.name)
    think: I have the position but still need the energy.
    call: energy_to(x=r1[0], y=r1[1])
    think: I have the position and the energy, so I can answer.
    say: The {{t.name}} is at ({{r1[0]}}, {{r1[1]}}), and getting there takes {{r2}}%.
