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
    think: I need to teleport the robot there, and I have the object {{t.name}}.
    call: locate(thing=t.name)
    think: I have the coordinates but still need to teleport there.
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
    think: I need the battery left after the trip, and I have the coordinates.
    call: robot_state()
    call: energy_to(x=x, y=y)
    think: I have the battery and the trip's cost but still need the difference.
    calc: {{r1.battery}} - {{r2}}
    think: I have the difference, so I can answer.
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
    think: I need to move the robot and then report its position, and I have the direction and steps.
    call: move(direction=d, steps=n)
    think: That is done, but I still need the robot's position.
    call: robot_state()
    think: I have the position, so I can answer.
    say: The robot moved {{n}} steps and is now at ({{r2.x}}, {{r2.y}}).
  - |
    kind: stateful
    let n: rand(18, 40)
    user: move E {{n}} || Send it {{n}} steps in direction E.
    think: I need to move the robot, and I have the direction and steps.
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
    think: I need to teleport the robot there, and I have the object {{x}}.
    call: locate(thing=x)
    think: The {{x}} was not found, so I must say so.
    say: I couldn't find the {{x}}, so the robot hasn't moved.
  - |
    kind: no_fit
    offer: move, robot_state
    user: Take a photo with the robot's camera. || make the robot snap a pic
    think: I need to take a photo, but no tool fits.
    say: I can't take photos with the robot.
