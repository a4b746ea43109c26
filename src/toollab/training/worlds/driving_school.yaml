tables:
  learners:
    - [name, ref, instructor, hours_driven, hours_prepaid, theory]
    - [Amara Diallo, DS-14, Gwen Pryce, 22.5, 6.5, passed]
    - [Josh Whitlock, DS-27, Ravi Menon, 9.25, 11, pending]
    - [Lucia Ferri, DS-39, Stefan Kolar, 31.75, 3.5, passed]
    - [Owen Tran, DS-52, Hana Sato, 14.5, 8, pending]
  instructors:
    - [name, car, hourly_rate, test_day_fee, mobile, review]
    - [Gwen Pryce, Bumble, 36.6, 75, 555-0311, Gwen never raises her voice. She made roundabouts feel easy. Book early because she fills up.]
    - [Ravi Menon, Comet, 33.6, 68.5, 555-0324, Ravi is always on time. He draws every junction on paper first. I passed at my second go.]
    - [Stefan Kolar, Pilot, 39, 82, 555-0337, Stefan is strict about mirrors. He knows all the test routes. Do not expect small talk.]
    - [Hana Sato, Juniper, 34.8, 71.25, 555-0342, Hana is lovely with nervous drivers. We spent a month on quiet streets. Parking finally makes sense.]
  cars:
    - [name, plate, colour, gearbox, odometer_miles, state]
    - [Bumble, KT-481, yellow, manual, 41250, available]
    - [Comet, RW-736, red, manual, 28940, available]
    - [Pilot, MX-209, blue, manual, 63115, available]
    - [Juniper, BD-554, green, automatic, 17380, available]
tools:
  learner_record:
    doc: Returns a learner's instructor, hours and theory test status. Takes a name or a reference.
    params: {learner: str}
    returns: find(learners, ref=learner) if learner[:3]|upper == 'DS-' else find(learners, name=learner)
  instructor_info:
    doc: Instructor details.
    params: {name: str}
    returns: only(find(instructors, name=name), 'name', 'car', 'hourly_rate', 'test_day_fee', 'mobile')
  car_info:
    doc: Look up a school car by its nickname or plate.
    params: {car: str}
    returns: find(cars, plate=car) if '-' in car else find(cars, name=car)
  list_cars:
    doc: List the cars, filtered by any of colour, gearbox and state.
    params:
      colour?: str
      gearbox?: manual/automatic
      state?: available/grounded
    returns: only(where(cars, colour=colour, gearbox=gearbox, state=state), 'name', 'colour', 'state')
  assign_instructor:
    doc: Give a learner another instructor.
    changes: true
    params: {learner: str, instructor: str}
    returns: update(find(learners, name=learner), instructor=find(instructors, name=instructor).name) and 'OK'
  ground_car:
    doc: Take a car off the road.
    changes: true
    params:
      car: str
      reason?: str | What is wrong with it
    returns: update(find(cars, name=car), state='grounded') and 'Done.'
  read_review:
    doc: The latest review of an instructor.
    params: {instructor: str}
    returns: find(instructors, name=instructor).review
scripts:
  - |
    kind: stateful
    pick c: cars
    offer: car_info
    user: ground {{c.name}}. what's available now? || {{c.name}} off the road please. Which cars does that leave?
    think: I need to ground the car and then list the available ones, and I have the car {{c.name}}.
    call: ground_car(car=c.name)
    think: That is done, but I still need the available cars.
    call: list_cars(state='available')
    think: I have the available cars, so I can answer.
    say: {{c.name}} is grounded, which leaves {{listed(r2|map(attribute='name'))}}.
  - |
    kind: stateful
    pick a, b: learners
    offer: instructor_info
    user: Put {{a.name}} with the same instructor as {{b.name}}. || {{a.name}} wants whoever teaches {{b.name}}. Make the switch.
    think: I need the instructor before I can switch {{a.name}}, and I have the learner {{b.name}}.
    call: learner_record(learner=b.name)
    think: The instructor is {{r1.instructor}}, so I must switch {{a.name}} to them.
    call: assign_instructor(learner=a.name, instructor=r1.instructor)
    think: That is done, so I can answer.
    say: {{a.name}} is now with {{r1.instructor}}.
  - |
    kind: stateful
    pick a, b: learners
    offer: learner_record
    user: switch {{a.name}} to {{b.instructor}}. what's that instructor's rate? || Move {{a.name}} to {{b.instructor}}. How much an hour will it be?
    think: I need to switch the instructor and then see the rate, and I have the learner {{a.name}} and the instructor {{b.instructor}}.
    call: assign_instructor(learner=a.name, instructor=b.instructor)
    think: That is done, but I still need the rate.
    call: instructor_info(name=b.instructor)
    think: I have the rate, so I can answer.
    say: {{a.name}} is now with {{r2.name}}, who charges {{r2.hourly_rate}} an hour.
  - |
    kind: stateful
    pick a, b: cars
    offer: list_cars
    user: Ground {{a.name}} and {{b.name}}, then give me the mileage of each. || take {{a.name}} and {{b.name}} off the road. odometer readings for both?
    think: I need to ground both cars and then see their mileages, and I have the cars {{a.name}} and {{b.name}}.
    call: ground_car(car=a.name)
    call: ground_car(car=b.name)
    think: That is done, but I still need both mileages.
    call: car_info(car=a.name)
    call: car_info(car=b.name)
    think: I have both mileages, so I can answer.
    say: Both are grounded, {{a.name}} at {{r3.odometer_miles}} miles and {{b.name}} at {{r4.odometer_miles}}.
  - |
    kind: stateful
    pick c: cars
    offer: car_info
    user: Something grinds horribly whenever I brake in {{c.name}}. Get it off the road and note why. || Nobody should drive {{c.name}}, you touch the brakes and it grinds like mad. Ground it with a reason.
    think: I need to ground the car, and I have the car {{c.name}} and the complaint.
    call: ground_car(car=c.name, reason='Grinding noise when braking')
    think: That is done, so I can answer.
    say: {{c.name}} is grounded because of its grinding brakes.
  - |
    kind: ask
    pick l: learners
    offer: assign_instructor, learner_record
    user: {{l.name}} isn't getting on with the instructor. Assign a different one. || After {{rand(3, 9)}} lessons {{l.name}} wants another instructor. Change it.
    think: I need to switch the instructor, and I have the learner {{l.name}} but no new instructor, so I must ask.
    say: Which instructor should {{l.name}} have instead?
  - |
    kind: ask
    offer: ground_car, list_cars
    user: One of the cars has {{rand(2, 3)}} bald tyres. Ground it. || Ground that car I mentioned, the one with {{rand(2, 3)}} bald tyres.
    think: I need to ground the car, but I have no car name, so I must ask.
    say: Which car has the bald tyres?
  - |
    kind: mend
    pick c: cars
    offer: list_cars
    user: Is {{c.plate}} on manual or automatic? || {{c.plate}}, manual or auto?
    think: I need the gearbox, and I have the learner reference {{c.plate}}.
    wrong: learner_record(learner=c.plate)
    think: {{c.plate}} was not found that way, so it may be a car.
    call: car_info(car=c.plate)
    think: I have the gearbox, so I can answer.
    say: {{c.plate}} is {{r2.name}}, whose gearbox is {{r2.gearbox}}.
  - |
    kind: mend
    pick l: learners
    offer: read_review
    user: What's the hourly rate for {{l.name}}? || How much is an hour's lesson for {{l.name}}?
    think: I need the hourly rate, and I have the instructor {{l.name}}.
    wrong: instructor_info(name=l.name)
    think: {{l.name}} was not found that way, so it may be a learner.
    call: learner_record(learner=l.name)
    think: I have the instructor {{r2.instructor}} but still need their rate.
    call: instructor_info(name=r2.instructor)
    think: I have the rate, so I can answer.
    say: {{l.name}} pays {{r3.hourly_rate}} an hour with {{r3.name}}.
  - |
    kind: mend
    offer: instructor_info
    user: What plate is the automatic? || number plate of the automatic pls
    think: I need the plate, and I have the car automatic.
    wrong: car_info(car='automatic')
    think: automatic was not found that way, so I must search.
    call: list_cars(gearbox='automatic')
    think: I have the car {{r2[0].name}} but still need its plate.
    call: car_info(car=r2[0].name)
    think: I have the plate, so I can answer.
    say: The automatic is {{r3.name}}, with the plate {{r3.plate}}.
  - |
    kind: chain
    pick c: cars
    offer: ground_car
    user: How many miles has the only {{c.colour}} one done? || What's on the clock of our {{c.colour}} car?
    think: I need the {{c.colour}} car's mileage, but I have no car name, so I must search.
    call: list_cars(colour=c.colour)
    think: I have the car {{r1[0].name}} but still need its mileage.
    call: car_info(car=r1[0].name)
    think: I have the mileage, so I can answer.
    say: The {{c.colour}} car, {{r2.name}}, has done {{r2.odometer_miles}} miles.
  - |
    kind: chain
    pick l: learners
    offer: read_review
    user: If {{l.name}} has passed theory, tell me the instructor's test day fee, otherwise the hourly rate. || Has {{l.name}} passed theory? If yes I want their instructor's test day fee; if not, the hourly rate.
    think: I need the instructor's fee or rate, depending on the theory test, and I have the learner {{l.name}}.
    call: learner_record(learner=l.name)
    let ok: r1.theory == 'passed'
    think: I have the instructor {{r1.instructor}} but still need their {{'test day fee' if ok else 'hourly rate'}}.
    call: instructor_info(name=r1.instructor)
    think: I have the {{'fee' if ok else 'rate'}}, so I can answer.
    say: {{l.name}} has {{'' if ok else 'not yet '}}passed theory, and {{r2.name}}'s {{'test day fee' if ok else 'hourly rate'}} is {{r2.test_day_fee if ok else r2.hourly_rate}}.
  - |
    kind: math
    pick i: instructors
    let n: choice(2, 3, 5)
    let m: choice(40, 45, 50, 90)
    offer: assign_instructor
    user: What do {{n}} lessons of {{m}} minutes cost with instructor {{i.name}}? || Price up {{n}} {{m}}-minute lessons taught by {{i.name}}.
    think: I need the hourly rate to work out the cost of the lessons, and I have the instructor {{i.name}}.
    call: instructor_info(name=i.name)
    think: The rate is {{r1.hourly_rate}} an hour and a lesson is {{m}} minutes, so I must divide by 60 and multiply for {{n}} lessons.
    calc: {{n}} * ({{m}} / 60) * {{r1.hourly_rate}}
    think: That is the total, so I can answer.
    say: The lessons cost {{r2}} in all.
  - |
    kind: math
    pick c: cars
    offer: list_cars
    user: What has {{c.name}} done in km? Use 1.609 km to the mile and round to a whole number. || Give me the car {{c.name}}'s odometer to the nearest km (1 mile = 1.609 km).
    think: I need the mileage to work out the distance in kilometres, and I have the car {{c.name}}.
    call: car_info(car=c.name)
    think: The mileage is {{r1.odometer_miles}} miles and a mile is 1.609 km, so I must multiply.
    calc: {{r1.odometer_miles}} * 1.609
    think: That is the distance in kilometres, so I can answer.
    say: {{c.name}} has done about {{r2|round|int}} km.
  - |
    kind: math
    pick a, b: learners
    offer: instructor_info
    user: How many minutes of driving separate the learners {{a.name}} and {{b.name}}? || Which learner has driven more, {{a.name}} or {{b.name}}, and by how many minutes?
    think: I need the hours driven to work out the gap in minutes driven, and I have the learners {{a.name}} and {{b.name}}.
    call: learner_record(learner=a.name)
    call: learner_record(learner=b.name)
    think: The times are {{r1.hours_driven}} and {{r2.hours_driven}} hours, so I must subtract the smaller and multiply by 60 for minutes.
    calc: ({{max(r1.hours_driven, r2.hours_driven)}} - {{min(r1.hours_driven, r2.hours_driven)}}) * 60
    think: That is the difference, so I can answer.
    say: {{a.name if r1.hours_driven > r2.hours_driven else b.name}} has driven {{r3}} minutes more.
  - |
    kind: parallel
    pick a, b: instructors
    offer: read_review
    user: Mobile of whoever is cheaper per hour, {{a.name}} or {{b.name}}? || I'll ring the instructor with the lower hourly rate, {{a.name}} or {{b.name}}. What's the number?
    think: I need the cheaper instructor's mobile, and I have the instructors {{a.name}} and {{b.name}}.
    call: instructor_info(name=a.name)
    call: instructor_info(name=b.name)
    let s: [r1, r2]|sort(attribute='hourly_rate')
    think: {{s[0].hourly_rate}} is less than {{s[1].hourly_rate}}, so I can answer.
    say: {{s[0].name}} is cheaper, and the mobile is {{s[0].mobile}}.
  - |
    kind: no_tool
    offer: ground_car, learner_record
    user: You're a star. Signing off! || Much obliged. Over and out.
    think: No tool is needed.
    say: You're welcome. Drive safely!
  - |
    kind: no_tool
    pick q: [['Frankenstein', 'Mary Shelley'], ['Things Fall Apart', 'Chinua Achebe'], ['Don Quixote', 'Miguel de Cervantes'], ['On the Road', 'Jack Kerouac']]
    offer: instructor_info, read_review
    user: Who wrote {{q[0]}}? || Crossword clue: the author of {{q[0]}}?
    think: I need the author of {{q[0]}}, which takes no tool.
    say: {{q[1]}} wrote {{q[0]}}.
  - |
    kind: math
    pick l: learners
    offer: car_info
    user: learner {{l.name}} is moving away. what do we refund for the prepaid hours, less our 15 admin fee
    think: I need the prepaid hours and the rate to work out the refund, and I have the learner {{l.name}}.
    call: learner_record(learner=l.name)
    think: I have the instructor {{r1.instructor}} but still need their rate.
    call: instructor_info(name=r1.instructor)
    think: The credit is {{r1.hours_prepaid}} hours at {{r2.hourly_rate}} an hour, so I must multiply.
    calc: {{r1.hours_prepaid}} * {{r2.hourly_rate}}
    think: That is the prepaid value, but I still need the refund, so I must take off the 15 fee.
    calc: {{r3}} - 15
    think: That is the refund, so I can answer.
    say: The refund is {{r4|round(2)}}.
  - |
    kind: math
    pick i: instructors[:2]
    offer: read_review
    user: ten hours plus test day, how much do i save going with {{i.name}} over Stefan Kolar
    think: I need both rates and test day fees to work out the saving, and I have the instructors {{i.name}} and Stefan Kolar.
    call: instructor_info(name=i.name)
    call: instructor_info(name='Stefan Kolar')
    think: The rates are {{r1.hourly_rate}} and {{r2.hourly_rate}} an hour, so I must subtract and multiply by 10 hours.
    calc: ({{r2.hourly_rate}} - {{r1.hourly_rate}}) * 10
    think: That is the saving on lessons, but I still need the test day, so I must add the gap between {{r2.test_day_fee}} and {{r1.test_day_fee}}.
    calc: {{r3}} + {{r2.test_day_fee}} - {{r1.test_day_fee}}
    think: That is the saving, so I can answer.
    say: You save {{r4|round(2)}} with {{i.name}}.
  - |
    kind: stateful
    pick i: instructors
    offer: learner_record
    user: {{i.name}} just rang, flat tyre. ground their car and tell me whats still drivable
    think: I need the car before I can ground it and list the available ones, and I have the instructor {{i.name}}.
    call: instructor_info(name=i.name)
    think: The car is {{r1.car}}, so I must ground it.
    call: ground_car(car=r1.car, reason='Flat tyre')
    think: That is done, but I still need the available cars.
    call: list_cars(state='available')
    think: I have the available cars, so I can answer.
    say: {{r1.car}} is grounded, leaving {{listed(r3|map(attribute='name'))}}.
  - |
    kind: chain
    pick l: learners
    offer: list_cars
    user: picking up {{l.name}} after the lesson. what colour car do i look for, and the plate?
    think: I need the car's colour and plate, and I have the learner {{l.name}}.
    call: learner_record(learner=l.name)
    think: I have the instructor {{r1.instructor}} but still need their car's colour and plate.
    call: instructor_info(name=r1.instructor)
    think: I have the car {{r2.car}} but still need its colour and plate.
    call: car_info(car=r2.car)
    think: I have the colour and plate, so I can answer.
    say: Look for {{r3.name}}, which is {{r3.colour}} with the plate {{r3.plate}}.
  - |
    kind: math
    pick l: learners
    offer: instructor_info
    user: we want 40 hours before a test. how many more 45 minute lessons for {{l.name}}
    think: I need the hours driven to work out the lessons left, and I have the learner {{l.name}}.
    call: learner_record(learner=l.name)
    think: The time driven is {{r1.hours_driven}} hours and 45 minutes is 0.75 hours, so I must take it from 40 and divide.
    calc: (40 - {{r1.hours_driven}}) / 0.75
    think: That is the number of lessons, so I can answer.
    say: {{l.name}} needs about {{r2|round(1)}} more lessons.
  - |
    kind: stateful
    pick a, b: learners
    offer: learner_record
    user: {{a.name}} is with {{b.instructor}} from now on, change it. will that be a manual?
    think: I need to switch the instructor and then find the gearbox, and I have the learner {{a.name}} and the instructor {{b.instructor}}.
    call: assign_instructor(learner=a.name, instructor=b.instructor)
    think: That is done, but I still need the car's gearbox.
    call: instructor_info(name=b.instructor)
    think: I have the car {{r2.car}} but still need its gearbox.
    call: car_info(car=r2.car)
    think: I have the gearbox, so I can answer.
    say: {{a.name}} is now with {{r2.name}}, whose car {{r3.name}} is {{r3.gearbox}}.
  - |
    kind: mend
    pick l: learners
    offer: list_cars
    user: sticky note says ring whoever has {{l.ref}}. number?
    think: I need the instructor's mobile, and I have the car {{l.ref}}.
    wrong: car_info(car=l.ref)
    think: {{l.ref}} was not found that way, so it may be a learner.
    call: learner_record(learner=l.ref)
    think: I have the instructor {{r2.instructor}} but still need their mobile.
    call: instructor_info(name=r2.instructor)
    think: I have the mobile, so I can answer.
    say: Ring {{r3.name}}, who teaches {{r2.name}}, on {{r3.mobile}}.
  - |
    kind: not_found
    pick i: instructors
    offer: read_review
    user: test day fees for the instructors Colin Reeve and {{i.name}}
    think: I need both test day fees, and I have the instructors Colin Reeve and {{i.name}}.
    call: instructor_info(name='Colin Reeve')
    call: instructor_info(name=i.name)
    think: Colin Reeve was not found, but I have {{i.name}}'s fee, so I can answer.
    say: I couldn't find Colin Reeve, but {{i.name}}'s test day fee is {{r2.test_day_fee}}.
