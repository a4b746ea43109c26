tables:
  classes:
    - [title, coach, studio, minutes, capacity, booked, waitlist, kcal, review]
    - [Spin Burn, Dmitri Volkov, Loft, 45, 20, 17, 0, 520, Great music and a tough final climb. My one complaint is the broken fan. I will be back.]
    - [Slow Flow, Anjali Rao, Garden Room, 75, 14, 14, 3, 210, Very calming and fine for beginners. My one complaint is the noisy corridor. Mats are provided.]
    - [Kettle Club, Marcus Oyelaran, Pit, 30, 12, 8, 0, 340, Short and brutal. My one complaint is the rushed warm-up. Form tips were useful.]
    - [Box Fit, Dmitri Volkov, Pit, 90, 16, 11, 0, 780, Lots of pad work in pairs. My one complaint is the worn gloves. The time flew by.]
  lifters:
    - [name, squat, bench, deadlift, bodyweight, coach]
    - [Zoë Martens, 95, 55, 125, 64, Anjali Rao]
    - [Tariq Haddad, 150, 110, 190, 86, Marcus Oyelaran]
    - [Sun-hee Park, 80, 45, 105, 57, Dmitri Volkov]
    - [Callum Reid, 135, 100, 175, 92, Marcus Oyelaran]
  coaches:
    - [name, session_fee, years, email]
    - [Dmitri Volkov, 42, 9, dmitri@ironhall.example]
    - [Anjali Rao, 48, 13, anjali@ironhall.example]
    - [Marcus Oyelaran, 37, 6, marcus@ironhall.example]
tools:
  ClassInfo:
    doc: Details of a group class.
    params: {title: str}
    returns: only(find(classes, title=title), 'title', 'coach', 'studio', 'minutes', 'capacity', 'booked', 'waitlist', 'kcal')
  ClassReview:
    doc: Newest review of a class.
    params: {title: str}
    returns: find(classes, title=title).review
  PersonalBests:
    doc: A lifter's best lifts and bodyweight in kg, and their coach.
    params: {lifter: str}
    returns: |
      {'best_kg': only(find(lifters, name=lifter), 'squat', 'bench', 'deadlift'), 'bodyweight_kg': find(lifters, name=lifter).bodyweight, 'coach': find(lifters, name=lifter).coach}
  CoachCard:
    doc: A coach's one-to-one fee in euros, experience and email.
    params: {name: str}
    returns: find(coaches, name=name)
  JoinClass:
    doc: Give a person a place in a class.
    changes: true
    params: {title: str, person: str}
    returns: |
      only(update(find(classes, title=title), booked=find(classes, title=title).booked + 1), 'title', 'studio', 'booked') if find(classes, title=title).booked < find(classes, title=title).capacity else fail('The class is full')
  LogBest:
    doc: Save a new personal best.
    changes: true
    params: {lifter: str, lift: squat/bench/deadlift, kg: float}
    returns: |
      'Saved ' ~ lift ~ ' ' ~ kg ~ ' kg for ' ~ update(find(lifters, name=lifter), squat=kg if lift == 'squat' else find(lifters, name=lifter).squat, bench=kg if lift == 'bench' else find(lifters, name=lifter).bench, deadlift=kg if lift == 'deadlift' else find(lifters, name=lifter).deadlift).name
scripts:
  - |
    kind: single
    pick c: classes
    offer: JoinClass
    user: any space in {{c.title}}? just asking || Could I still get into {{c.title}} if I wanted to?
    think: I need the free places, and I have the class {{c.title}}.
    call: ClassInfo(title=c.title)
    think: I have the bookings, so I can answer.
    say: {{'Yes' if r1.booked < r1.capacity else 'No'}}, {{c.title}} has {{r1.booked}} of its {{r1.capacity}} places taken.
  - |
    kind: single
    pick l: lifters
    let k: choice('squat', 'bench', 'deadlift')
    user: {{l.name}} {{k}} pb || What's the heaviest {{k}} {{l.name}} has done?
    think: I need the best {{k}}, and I have the lifter {{l.name}}.
    call: PersonalBests(lifter=l.name)
    think: I have the {{k}}, so I can answer.
    say: {{l.name}}'s best {{k}} is {{r1.best_kg[k]}} kg.
  - |
    kind: parallel
    pick a, b, c: classes
    user: Which burns most: {{a.title}}, {{b.title}} or {{c.title}}? || highest calorie class out of {{a.title}} / {{b.title}} / {{c.title}}
    think: I need the class that burns most, and I have the three classes.
    call: ClassInfo(title=a.title)
    call: ClassInfo(title=b.title)
    call: ClassInfo(title=c.title)
    let w: [r1, r2, r3]|sort(attribute='kcal')|list
    think: {{w[2].kcal}} is more than {{w[1].kcal}} and {{w[0].kcal}}, so I can answer.
    say: {{w[2].title}} burns the most, at {{w[2].kcal}} kcal.
  - |
    kind: parallel
    pick a, b: lifters
    pick c: classes[2:]
    user: Sign {{a.name}} and {{b.name}} up for {{c.title}}. || {{c.title}}: add {{a.name}}, also {{b.name}}
    think: I need to book both people, and I have the class {{c.title}} and their names.
    call: JoinClass(title=c.title, person=a.name)
    call: JoinClass(title=c.title, person=b.name)
    think: That is done, so I can answer.
    say: {{a.name}} and {{b.name}} both have places in {{c.title}}.
  - |
    kind: chain
    pick c: classes
    user: How do I email the person who teaches {{c.title}}? || {{c.title}} instructor's email
    think: I need the coach's email, and I have the class {{c.title}}.
    call: ClassInfo(title=c.title)
    think: I have the coach {{r1.coach}} but still need their email.
    call: CoachCard(name=r1.coach)
    think: I have the email, so I can answer.
    say: You can reach {{r1.coach}} at {{r2.email}}.
  - |
    kind: chain
    pick l: lifters
    user: how experienced is {{l.name}}'s coach || For how many years has the person training {{l.name}} been coaching?
    think: I need the coach's experience, and I have the lifter {{l.name}}.
    call: PersonalBests(lifter=l.name)
    think: I have the coach {{r1.coach}} but still need their experience.
    call: CoachCard(name=r1.coach)
    think: I have the years, so I can answer.
    say: {{r1.coach}} has {{r2.years}} years of experience.
  - |
    kind: chain
    pick c: classes|rejectattr('waitlist')|list
    pick l: lifters
    user: If {{c.title}} is under 100 minutes, put {{l.name}} in it. || {{l.name}} wants {{c.title}} but only if its less than 100 min. check and book
    think: I need the length before I can book if it is under 100 minutes, and I have the class {{c.title}}.
    call: ClassInfo(title=c.title)
    think: The length is {{r1.minutes}} minutes, under 100, so I must book {{l.name}}.
    call: JoinClass(title=c.title, person=l.name)
    think: That is done, so I can answer.
    say: {{c.title}} lasts {{r1.minutes}} minutes, so I booked {{l.name}} in.
  - |
    kind: math
    pick l: lifters
    user: {{l.name}}'s three-lift total? || Add up squat, bench and deadlift for {{l.name}}.
    think: I need the best squat, bench and deadlift to work out their total, and I have the lifter {{l.name}}.
    call: PersonalBests(lifter=l.name)
    think: The lifts are {{r1.best_kg.squat}}, {{r1.best_kg.bench}} and {{r1.best_kg.deadlift}} kg, so I must add them.
    calc: {{r1.best_kg.squat}} + {{r1.best_kg.bench}} + {{r1.best_kg.deadlift}}
    think: That is the total, so I can answer.
    say: {{l.name}}'s total is {{r2}} kg.
  - |
    kind: math
    pick l: lifters
    let p: choice(60, 75, 80)
    user: Programme says 5x5 at {{p}}% of best squat. What goes on the bar for {{l.name}}? || {{p}} percent of {{l.name}}s squat max
    think: I need the best squat to work out {{p}}% of it, and I have the lifter {{l.name}}.
    call: PersonalBests(lifter=l.name)
    think: The best squat is {{r1.best_kg.squat}} kg, so I must take {{p}}% of it.
    calc: {{r1.best_kg.squat}} * {{p / 100}}
    think: That is the weight, so I can answer.
    say: {{p}}% of {{l.name}}'s best squat is {{r2}} kg.
  - |
    kind: math
    pick c: classes
    let n: rand(3, 12)
    user: what would {{n}} private sessions with the {{c.title}} coach cost || I loved {{c.title}}. Price for {{n}} one-to-ones with whoever runs it?
    think: I need the coach's fee to work out the cost of {{n}} sessions, and I have the class {{c.title}}.
    call: ClassInfo(title=c.title)
    think: I have the coach {{r1.coach}} but still need their fee.
    call: CoachCard(name=r1.coach)
    think: The fee is {{r2.session_fee}} a session, so I must multiply by the {{n}} sessions.
    calc: {{n}} * {{r2.session_fee}}
    think: That is the cost, so I can answer.
    say: {{n}} sessions with {{r1.coach}} cost €{{r3}}.
  - |
    kind: stateful
    pick l: lifters
    user: book {{l.name}} into Slow Flow || Please give {{l.name}} a place in Slow Flow.
    think: I need to book the place, and I have the class Slow Flow and the person {{l.name}}.
    wrong: JoinClass(title='Slow Flow', person=l.name)
    think: That was refused, so I must say so.
    say: I couldn't book {{l.name}} because Slow Flow is full.
  - |
    kind: stateful
    pick l: lifters
    let w: l.bench + choice(2.5, 5, 7.5)
    user: {{l.name}} just benched {{w}} on the 3rd attempt!! save it || Record a new bench press best of {{w}} kg for {{l.name}}.
    think: I need to save the new best, and I have the lifter {{l.name}}, the lift bench and the weight {{w}}.
    call: LogBest(lifter=l.name, lift='bench', kg=w)
    think: That is done, so I can answer.
    say: {{l.name}}'s bench best is saved as {{w}} kg.
  - |
    kind: text
    pick c: classes
    offer: JoinClass
    user: What did the last reviewer dislike about {{c.title}}? || any gripes in the {{c.title}} review
    think: I need the reviewer's complaint, and I have the class {{c.title}}.
    call: ClassReview(title=c.title)
    think: I have the review, so I can answer.
    say: The reviewer's only complaint was {{c.review.split('complaint is ')[1].split('.')[0]}}.
  - |
    kind: not_found
    let x: choice('Aqua Zumba', 'Barre Basics', 'Power Pilates', 'Trampoline Hour')
    user: What's the email of the {{x}} coach? || need to email whoever teaches {{x}}
    think: I need the coach's email, and I have the class {{x}}.
    call: ClassInfo(title=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a class called {{x}}.
  - |
    kind: math
    pick c: classes
    let n: choice(4,6,8)
    offer: JoinClass
    user: {{c.title}} twice a week for {{n}} weeks, how many hours of my life is that
    think: I need the class length to work out the hours, and I have the class {{c.title}}.
    call: ClassInfo(title=c.title)
    think: The class is {{r1.minutes}} minutes, so I must multiply by 2 a week and by {{n}} weeks.
    calc: {{r1.minutes}} * 2 * {{n}}
    think: That is the minutes, but I still need hours, so I must divide by 60.
    calc: {{r2}} / 60
    think: That is the hours, so I can answer.
    say: That is {{r3}} hours.
  - |
    kind: math
    pick l: lifters
    offer: LogBest
    user: Bar is 20 kg. What goes on each side to match {{l.name}}'s deadlift?
    think: I need the best deadlift to work out each side's load, and I have the lifter {{l.name}}.
    call: PersonalBests(lifter=l.name)
    think: The deadlift is {{r1.best_kg.deadlift}} kg, so I must take off the 20 kg bar and divide by the 2 sides.
    calc: ({{r1.best_kg.deadlift}} - 20) / 2
    think: That is each side's load, so I can answer.
    say: Put {{r2}} kg on each side.
  - |
    kind: math
    pick c: [coaches[0], coaches[2]]
    offer: PersonalBests
    user: what do i save on a dozen sessions with {{c.name}} rather than Anjali Rao
    think: I need both fees to work out the saving, and I have the coaches Anjali Rao and {{c.name}}.
    call: CoachCard(name='Anjali Rao')
    call: CoachCard(name=c.name)
    think: The fees are {{r1.session_fee}} and {{r2.session_fee}}, so I must subtract and multiply by 12.
    calc: ({{r1.session_fee}} - {{r2.session_fee}}) * 12
    think: That is the saving, so I can answer.
    say: You would save €{{r3}}.
  - |
    kind: stateful
    pick c: classes[2:]
    pick l: lifters
    offer: ClassReview
    user: {{l.name}} fancies {{c.title}}, pop them in. who takes it?
    think: I need to book the place and then find the coach, and I have the class {{c.title}} and the person {{l.name}}.
    call: JoinClass(title=c.title, person=l.name)
    think: That is done, but I still need the coach.
    call: ClassInfo(title=c.title)
    think: I have the coach, so I can answer.
    say: {{l.name}} is booked into {{c.title}}, taken by {{r2.coach}}.
  - |
    kind: stateful
    pick l: [lifters[0], lifters[2]]
    pick b: [lifters[1], lifters[3]]
    offer: CoachCard
    user: {{l.name}} just squatted exactly what {{b.name}} benches. save it as a pb
    think: I need the best bench before I can save {{l.name}}'s squat, and I have the lifter {{b.name}}.
    call: PersonalBests(lifter=b.name)
    think: The bench is {{r1.best_kg.bench}} kg, so I must save that as {{l.name}}'s squat.
    call: LogBest(lifter=l.name, lift='squat', kg=r1.best_kg.bench)
    think: That is done, so I can answer.
    say: I saved {{r1.best_kg.bench}} kg as {{l.name}}'s best squat.
  - |
    kind: mend
    pick l: lifters
    offer: PersonalBests
    user: session fee for {{l.name}}?
    think: I need the fee, and I have the coach {{l.name}}.
    wrong: CoachCard(name=l.name)
    think: {{l.name}} was not found that way, so it may be a lifter.
    call: PersonalBests(lifter=l.name)
    think: I have the coach {{r2.coach}} but still need their fee.
    call: CoachCard(name=r2.coach)
    think: I have the fee, so I can answer.
    say: {{l.name}} trains with {{r3.name}}, who charges €{{r3.session_fee}}.
  - |
    kind: chain
    pick a, b: classes
    offer: JoinClass
    user: Short on time. Which is quicker, {{a.title}} or {{b.title}}, and how long has its coach been at it?
    think: I need the shorter class and its coach's experience, and I have the classes {{a.title}} and {{b.title}}.
    call: ClassInfo(title=a.title)
    call: ClassInfo(title=b.title)
    let w: r2 if r1.minutes > r2.minutes else r1
    think: I have the shorter class's coach {{w.coach}} but still need their experience.
    call: CoachCard(name=w.coach)
    think: I have the class and the experience, so I can answer.
    say: {{w.title}} is quicker at {{w.minutes}} minutes, and {{w.coach}} has coached for {{r3.years}} years.
  - |
    kind: no_tool
    offer: LogBest, JoinClass
    user: which muscles does a bench press work
    think: I need the muscles a bench press works, which takes no tool.
    say: It mainly works the chest, triceps and front shoulders.
