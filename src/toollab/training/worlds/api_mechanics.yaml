tools:
  kinematics.final_speed:
    doc: Final speed of a body under constant acceleration.
    params:
      initial_speed: float | Speed at the start, in m/s
      acceleration: float | In m/s^2, negative when slowing down
      duration: float | Elapsed time in seconds
    returns: "{'speed_m_s': initial_speed + acceleration * duration}"
  projectile_range:
    doc: Horizontal distance covered by a projectile.
    params:
      speed: float | Launch speed in m/s
      angle: float | Launch angle in degrees
      height: float = 0 | Launch height in metres
      gravity: float = 9.81 | Gravitational acceleration in m/s^2
    returns: "{'range_m': rand(10, 90, 1)}"
  spring.period:
    doc: Period of a mass oscillating on a spring.
    params:
      mass: float | Mass in kilograms
      stiffness: float | Spring constant in N/m
    returns: "{'period_s': rand(0.2, 3, 2)}"
  centre_of_mass:
    doc: Centre of mass of point masses in a plane.
    params:
      bodies: {type: array, items: {type: object, properties: {mass: {type: number}, x: {type: number}, y: {type: number}}, required: [mass, x, y]}}
      decimals: int = 2 | Decimal places of the result
    returns: "{'x': rand(0, 3, 2), 'y': rand(0, 3, 2)}"
  collide_1d:
    doc: Velocities after a head-on collision of two bodies.
    params:
      masses: float[] | The two masses in kg
      velocities: float[] | The two velocities in m/s, with leftward negative
      elastic: bool = true | False if the bodies stick together
    returns: "{'impulse_n_s': rand(1, 30, 1)}"
scripts:
  - |
    kind: single
    let a: rand(2, 7)
    let t: rand(8, 25)
    user: A sled starts from rest and gains {{a}} m/s every second. How fast is it going after {{t}} s?
    think: I need the final speed, and I have the initial speed, acceleration and time.
    call: kinematics_final_speed(initial_speed=0, acceleration=a, duration=t)
  - |
    kind: single
    let k: rand(30, 200)
    user: Find the period of a 250 g block hanging from a spring with k = {{k}} N/m.
    think: I need the period, and I have the mass and spring constant.
    call: spring_period(mass=0.25, stiffness=k)
  - |
    kind: single
    user: Locate the centre of mass of 2 kg at the origin, 3.5 kg at (4, 0) and 1 kg at (-1, 6), to three decimals.
    think: I need the centre of mass, and I have the masses and positions.
    call: centre_of_mass(bodies=[{'mass': 2, 'x': 0, 'y': 0}, {'mass': 3.5, 'x': 4, 'y': 0}, {'mass': 1, 'x': -1, 'y': 6}], decimals=3)
  - |
    kind: single
    user: A 6 kg cart moving right at 3 m/s hits a 4 kg cart moving left at 2.5 m/s and they lock together. What happens to their velocity?
    think: I need the velocity after the collision, and I have the masses and velocities.
    call: collide_1d(masses=[6, 4], velocities=[3, -2.5], elastic=false)
  - |
    kind: parallel
    let v: rand(12, 40)
    user: How far does a ball thrown at {{v}} m/s go at 25° and at 50°? Do both on Earth and again on the Moon (g = 1.62).
    think: I need the range at both angles in both places, and I have the speed and angles.
    call: projectile_range(speed=v, angle=25)
    call: projectile_range(speed=v, angle=50)
    call: projectile_range(speed=v, angle=25, gravity=1.62)
    call: projectile_range(speed=v, angle=50, gravity=1.62)
  - |
    kind: parallel
    user: A lorry at 28 m/s brakes at 1.5 m/s². Give its speed after 4, 9 and 15 seconds.
    think: I need the speed at all three times, and I have the initial speed, acceleration and times.
    call: kinematics_final_speed(initial_speed=28, acceleration=-1.5, duration=4)
    call: kinematics_final_speed(initial_speed=28, acceleration=-1.5, duration=9)
    call: kinematics_final_speed(initial_speed=28, acceleration=-1.5, duration=15)
  - |
    kind: parallel
    user: Masses of 1.2 kg and 5 kg hang from springs of 80 N/m and 310 N/m respectively. What are their periods?
    think: I need both periods, and I have the masses and spring constants.
    call: spring_period(mass=1.2, stiffness=80)
    call: spring_period(mass=5, stiffness=310)
  - |
    kind: parallel
    user: (a) A stone is thrown horizontally at 14 m/s off a 35 m cliff. How far out does it land? (b) Find the period of 3 kg on a 1.2 kN/m spring.
    think: I need the range and the period, and I have the speed, angle, mass and spring constant.
    call: projectile_range(speed=14, angle=0, height=35)
    call: spring_period(mass=3, stiffness=1200)
  - |
    kind: parallel
    user: A probe at 120 m/s accelerates at 0.4 m/s² for two minutes; find its final speed. Then find the period of its 0.8 kg test mass on a 45 N/m spring, and the range of a pellet fired at 60 m/s and 30° where g is 3.7.
    think: I need the final speed, period and range, and I have the speeds, acceleration, time, mass, stiffness and angle.
    call: kinematics_final_speed(initial_speed=120, acceleration=0.4, duration=120)
    call: spring_period(mass=0.8, stiffness=45)
    call: projectile_range(speed=60, angle=30, gravity=3.7)
  - |
    kind: ask
    offer: spring_period
    user: What is the period of a 2 kg mass on my spring?
    think: I need the period, and I have the mass but no spring constant, so I must ask.
    say: What is the spring constant, in N/m?
    user: 64
    think: I need the period, and I have the mass and spring constant.
    call: spring_period(mass=2, stiffness=64)
  - |
    kind: no_fit
    offer: projectile_range
    user: What drag force acts on a shuttlecock launched at 30 m/s and 40 degrees?
    think: I need the drag force, but no tool fits.
    say: I can't work out drag forces, only how far a projectile travels.
  - |
    kind: no_fit
    offer: spring_period
    user: At what load will a 200 N/m steel spring holding 3 kg deform permanently?
    think: I need the spring's yield load, but no tool fits.
    say: I can't find the yield load; it depends on the wire's size and grade of steel.
  - |
    kind: no_tool
    offer: kinematics_final_speed
    user: What is the speed of light in a vacuum?
    think: I need the speed of light, which takes no tool.
    say: Light travels at 299,792,458 m/s in a vacuum.
