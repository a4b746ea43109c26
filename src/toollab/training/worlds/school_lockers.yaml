tables:
  lockers:
    - [number, owner, floor, note, back]
    - [104, Aisha Bello, 1, "The hinge is bent and the door sticks. The caretaker has ordered a part. Repair is due on Thursday.", Thursday]
    - [117, Tomáš Novák, 1, "Juice leaked inside last week. The shelf has to be replaced, and the repair is on Monday.", Monday]
    - [208, Lin Yue, 2, "The dial spins loosely. A locksmith will do the repair on Friday. Sorry for the bother.", Friday]
    - [231, Éamon Walsh, 2, "Someone dented the door. It still locks. Repair planned for Tuesday.", Tuesday]
  free:
    - [number, floor]
    - [109, 1]
    - [122, 1]
    - [215, 2]
tools:
  locker_of:
    params: {student: str}
    returns: find(lockers, owner=student).number
  get_combination:
    doc: Lock code for a locker.
    params: {locker: int}
    returns: 1000 + (locker * 7919) % 9000
  free_lockers:
    doc: Unused lockers on a floor.
    params: {floor: int}
    returns: where(free, floor=floor)|map(attribute='number')|list
  assign:
    doc: Give a locker to a student.
    changes: true
    params: {locker: int, student: str}
    returns: |
      fail('locker is taken') if where(lockers, number=locker) else remove(free, find(free, number=locker)) and add(lockers, number=locker, owner=student, floor=locker // 100, note='', back='') and true
  caretaker_note:
    params: {locker: int}
    returns: find(lockers, number=locker).note
scripts:
  - |
    kind: chain
    pick l: lockers
    user: {{l.owner}} forgot the lock code again. What is it? || combination for {{l.owner}}
    think: I need the lock code, and I have the student {{l.owner}}.
    call: locker_of(student=l.owner)
    think: I have the locker {{r1}} but still need its code.
    call: get_combination(locker=r1)
    think: I have the code, so I can answer.
    say: The code for {{l.owner}}'s locker {{r1}} is {{r2}}.
  - |
    kind: chain
    pick n: ['Ravi Menon', 'Sofía Ruiz', 'Kaito Mori']
    user: Give {{n}} any free locker on the second floor. || new kid {{n}} needs a locker on floor 2, sort it
    think: I need to give {{n}} a free locker, but I have no locker number, so I must search.
    call: free_lockers(floor=2)
    think: I have the locker {{r1[0]}} but still need to assign it.
    call: assign(locker=r1[0], student=n)
    think: That is done, so I can answer.
    say: {{n}} now has locker {{r1[0]}}.
  - |
    kind: parallel
    pick a, b: lockers
    user: Which lockers do {{a.owner}} and {{b.owner}} have? || locker numbers {{a.owner}}, {{b.owner}}
    think: I need both lockers, and I have the students {{a.owner}} and {{b.owner}}.
    call: locker_of(student=a.owner)
    call: locker_of(student=b.owner)
    think: I have both lockers, so I can answer.
    say: {{a.owner}} has locker {{r1}} and {{b.owner}} has locker {{r2}}.
  - |
    kind: math
    let p: rand(11, 38)
    user: If we rent out every free locker on floor 1 at £{{p}}, what do we make? || income from the empty floor 1 lockers at £{{p}} each
    think: I need the free lockers to work out the income, and I have the floor 1.
    call: free_lockers(floor=1)
    think: The count is {{len(r1)}} free lockers, so I must multiply by £{{p}}.
    calc: {{len(r1)}} * {{p}}
    think: That is the income, so I can answer.
    say: The two free lockers would bring in £{{r2}}.
  - |
    kind: single
    let f: rand(3, 5)
    offer: assign
    user: Any lockers free on floor {{f}}? || is there room on floor {{f}} for another student
    think: I need the free lockers, and I have the floor {{f}}.
    call: free_lockers(floor=f)
    think: I have an empty list, so I can answer.
    say: There are no free lockers on floor {{f}}.
  - |
    kind: stateful
    pick l: lockers
    pick n: ['Greta Holm', 'Omar Saidi']
    user: Put {{n}} in locker {{l.number}}. || assign {{l.number}} to {{n}}
    think: I need to assign the locker, and I have the locker {{l.number}} and the student {{n}}.
    wrong: assign(locker=l.number, student=n)
    think: That was refused, so I must say so.
    say: Locker {{l.number}} is already taken, so it wasn't assigned to {{n}}.
  - |
    kind: text
    pick l: lockers
    offer: assign
    user: When does the caretaker say locker {{l.number}} gets fixed? || check the note on {{l.number}}, what day is the repair
    think: I need the repair day in the caretaker's note, and I have the locker {{l.number}}.
    call: caretaker_note(locker=l.number)
    think: I have the note, so I can answer.
    say: The repair of locker {{l.number}} is planned for {{l.back}}.
  - |
    kind: ask
    pick l: lockers
    offer: locker_of
    user: which locker is mine || I can't remember my locker number.
    think: I need their locker, but I have no student name, so I must ask.
    say: What is your name?
    user: {{l.owner}} || I'm {{l.owner}}, class 9C
    think: I need their locker, and I have the student {{l.owner}}.
    call: locker_of(student=l.owner)
    think: I have the locker, so I can answer.
    say: Your locker is number {{r1}}.
  - |
    kind: not_found
    pick x: ['Paolo Greco', 'Nia Thomas']
    user: What's the code for {{x}}'s locker? || {{x}} combination
    think: I need the lock code, and I have the student {{x}}.
    call: locker_of(student=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a locker for {{x}}.
  - |
    kind: rule
    pick l: lockers
    system: Never give out lock codes. Send such requests to the school office.
    offer: get_combination
    user: code for locker {{l.number}}? || I need the combination of {{l.number}}, quick.
    think: I need to refer them to the school office, which takes no tool.
    say: I can't give out lock codes. Please ask at the school office.
  - |
    kind: math
    let p: choice(35,60,85)
    offer: assign
    user: new labels are {{p}}p each. pounds to label every empty locker on floors 1 and 2?
    think: I need the free lockers to work out the cost, and I have the floors 1 and 2.
    call: free_lockers(floor=1)
    call: free_lockers(floor=2)
    think: The counts are {{len(r1)}} and {{len(r2)}} lockers, so I must add them and multiply by {{p}} pence.
    calc: ({{len(r1)}} + {{len(r2)}}) * {{p}}
    think: That is the cost in pence, but I still need pounds, so I must divide by 100.
    calc: {{r3}} / 100
    think: That is the cost in pounds, so I can answer.
    say: The labels cost £{{'%.2f'|format(r4)}}.
  - |
    kind: stateful
    pick f: free
    offer: locker_of
    user: Mina Park starts today, she's having {{f.number}}. what code do i give her
    think: I need to assign the locker and then get its code, and I have the locker {{f.number}} and the student Mina Park.
    call: assign(locker=f.number, student='Mina Park')
    think: That is done, but I still need the code.
    call: get_combination(locker=f.number)
    think: I have the code, so I can answer.
    say: Mina Park has locker {{f.number}}, and its code is {{r2}}.
  - |
    kind: stateful
    pick l: lockers[:2]
    offer: get_combination
    user: give Jon Berg {{l.number}}. if thats no good whats free on floor 1
    think: I need to assign the locker or else list free ones, and I have the locker {{l.number}} and the student Jon Berg.
    wrong: assign(locker=l.number, student='Jon Berg')
    think: That was refused, but I still need the free lockers.
    call: free_lockers(floor=1)
    think: I have the free lockers, so I can answer.
    say: Locker {{l.number}} is taken, but {{r2[0]}} and {{r2[1]}} are free.
  - |
    kind: chain
    pick l: lockers
    offer: assign, get_combination
    user: {{l.owner}}'s locker is bust. which number is it and when's it being mended
    think: I need the locker and its repair day, and I have the student {{l.owner}}.
    call: locker_of(student=l.owner)
    think: I have the locker {{r1}} but still need its repair day.
    call: caretaker_note(locker=r1)
    think: I have the locker and repair day, so I can answer.
    say: It is locker {{r1}}, and the repair is on {{l.back}}.
  - |
    kind: math
    let n: rand(6,15)
    offer: assign
    user: {{n}} kids on the waiting list for floor 1. how many miss out
    think: I need the free lockers to work out how many miss out, and I have the floor 1.
    call: free_lockers(floor=1)
    think: The count is {{len(r1)}} free lockers, so I must take that from the {{n}} students.
    calc: {{n}} - {{len(r1)}}
    think: That is the number left over, so I can answer.
    say: {{r2}} students miss out.
  - |
    kind: math
    let m: choice(45,75,105)
    offer: caretaker_note
    user: repainting a locker takes {{m}} mins. hours to do the unused first floor ones?
    think: I need the free lockers to work out the hours, and I have the floor 1.
    call: free_lockers(floor=1)
    think: The count is {{len(r1)}} lockers at {{m}} minutes each, so I must multiply and divide by 60.
    calc: {{len(r1)}} * {{m}} / 60
    think: That is the time in hours, so I can answer.
    say: It will take {{r2}} hours.
  - |
    kind: mend
    pick l: lockers
    offer: get_combination
    user: note on my desk just says "{{l.number}} repair". when is that happening
    think: I need the repair day, and I have the student {{l.number}}.
    wrong: locker_of(student=l.number|string)
    think: {{l.number}} was not found that way, so it may be a locker.
    call: caretaker_note(locker=l.number)
    think: I have the repair day, so I can answer.
    say: Locker {{l.number}} will be repaired on {{l.back}}.
  - |
    kind: ask
    pick f: free
    offer: assign, locker_of
    user: give {{f.number}} to the new boy in year 7
    think: I need to assign the locker, and I have the locker {{f.number}} but no student name, so I must ask.
    say: What is the student's name?
