tables:
  pupils:
    - [name, instrument, grade, teacher, lesson_minutes, lessons_left, theory_mark, practical_mark, report]
    - [Elif Şahin, cello, 5, Mr Abara, 45, 7, 82, 91, Elif has a warm tone. The next thing to work on is sight-reading. She is always on time.]
    - [Jonah Whitlock, trumpet, 3, Ms Kovač, 30, 4, 67, 78, Jonah has grown in confidence. The next thing to work on is breath control. He enjoys duets.]
    - [Priya Menon, piano, 7, Mme Aubert, 60, 9, 95, 88, Priya memorises quickly. The next thing to work on is pedalling. Her recital went well.]
    - [Léo Marchand, viola, 2, Mr Abara, 20, 11, 74, 63, Léo is keen and cheerful. The next thing to work on is bow hold. Short daily practice would help.]
  teachers:
    - [name, room, day, fee_per_hour, phone]
    - [Mr Abara, Elgar Room, Monday, 48, 555-0312]
    - [Ms Kovač, Basement Studio, Thursday, 42, 555-0347]
    - [Mme Aubert, Recital Hall, Saturday, 66, 555-0385]
tools:
  pupil_record:
    doc: Returns the instrument, grade, teacher and lesson details that the school office keeps for one pupil. Exam marks are kept elsewhere.
    params: {pupil: str | First name and surname}
    returns: only(find(pupils, name=pupil), 'name', 'instrument', 'grade', 'teacher', 'lesson_minutes', 'lessons_left')
  exam_mark:
    doc: A pupil's latest mark out of 100.
    params: {pupil: str, paper: theory/practical}
    returns: find(pupils, name=pupil)[paper ~ '_mark']
  teacher_record:
    doc: Where and when a teacher works, and the fee in pounds.
    params: {teacher: str | With title}
    returns: find(teachers, name=teacher)
  class_list:
    doc: The pupils of a teacher.
    params: {teacher: str}
    returns: where(pupils, teacher=find(teachers, name=teacher).name)|map(attribute='name')|list
  term_report:
    doc: The teacher's written comments on a pupil.
    params: {pupil: str}
    returns: find(pupils, name=pupil).report
  add_lessons:
    doc: Credit prepaid lessons to a pupil.
    changes: true
    params: {pupil: str, count: int}
    returns: |
      'Credited ' ~ count ~ ' lessons to ' ~ update(find(pupils, name=pupil), lessons_left=find(pupils, name=pupil).lessons_left + count).name
  enter_recital:
    doc: Put a pupil on the recital programme.
    changes: true
    params: {pupil: str, piece: str, accompanist: bool = false}
    returns: |
      {'pupil': find(pupils, name=pupil).name, 'piece': piece, 'slot': rand(2, 18)}
scripts:
  - |
    kind: rule
    pick p: pupils
    system: Reply with one JSON object and nothing else, using the keys "pupil" and "instrument".
    user: what does {{p.name}} play || Which instrument is {{p.name}} learning?
    think: I need the instrument, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: I have the instrument, so I can answer.
    say: {"pupil": "{{r1.name}}", "instrument": "{{r1.instrument}}"}
  - |
    kind: single
    pick p: pupils
    user: How did {{p.name}} score in the playing exam? || {{p.name}} practical result
    think: I need the practical mark, and I have the pupil {{p.name}}.
    call: exam_mark(pupil=p.name, paper='practical')
    think: I have the mark, so I can answer.
    say: {{p.name}} scored {{r1}} in the practical exam.
  - |
    kind: single
    pick p: pupils
    offer: add_lessons
    user: do we need to top up yet? how many lessons has {{p.name}} got left || Remaining prepaid lessons for {{p.name}}, please.
    think: I need the lessons left, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: I have the lessons left, so I can answer.
    say: {{p.name}} has {{r1.lessons_left}} lessons left.
  - |
    kind: parallel
    pick a, b: pupils
    user: Theory and practical marks for both {{a.name}} and {{b.name}}. || all exam marks, {{a.name}} & {{b.name}}
    think: I need both marks for each, and I have the pupils {{a.name}} and {{b.name}}.
    call: exam_mark(pupil=a.name, paper='theory')
    call: exam_mark(pupil=a.name, paper='practical')
    call: exam_mark(pupil=b.name, paper='theory')
    call: exam_mark(pupil=b.name, paper='practical')
    think: I have all four marks, so I can answer.
    say: {{a.name}} got {{r1}} in theory and {{r2}} in practical. {{b.name}} got {{r3}} in theory and {{r4}} in practical.
  - |
    kind: parallel
    pick a, b: teachers
    user: whos cheaper {{a.name}} or {{b.name}} || Money is tight this term. Does {{a.name}} or {{b.name}} charge less?
    think: I need the lower fee, and I have the teachers {{a.name}} and {{b.name}}.
    call: teacher_record(teacher=a.name)
    call: teacher_record(teacher=b.name)
    let w: [r1, r2]|sort(attribute='fee_per_hour')|list
    think: {{w[0].fee_per_hour}} is less than {{w[1].fee_per_hour}}, so I can answer.
    say: {{w[0].name}} charges less, at £{{w[0].fee_per_hour}} an hour against £{{w[1].fee_per_hour}}.
  - |
    kind: chain
    pick p: pupils
    user: I'm dropping {{p.name}} off for the first time. Which day and which room? || when and where does {{p.name}}'s teacher teach
    think: I need the teacher's day and room, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: I have the teacher {{r1.teacher}} but still need their day and room.
    call: teacher_record(teacher=r1.teacher)
    think: I have both, so I can answer.
    say: {{r1.teacher}} teaches on {{r2.day}} in the {{r2.room}}.
  - |
    kind: chain
    user: What grades are Mr Abara's pupils on? || grade of each kid Mr Abara teaches
    think: I need the pupils' grades, and I have the teacher Mr Abara.
    call: class_list(teacher='Mr Abara')
    think: I have the pupils {{r1[0]}} and {{r1[1]}} but still need their grades.
    call: pupil_record(pupil=r1[0])
    call: pupil_record(pupil=r1[1])
    think: I have both grades, so I can answer.
    say: {{r2.name}} is on grade {{r2.grade}} and {{r3.name}} on grade {{r3.grade}}.
  - |
    kind: chain
    let t: choice('Ms Kovač', 'Mme Aubert')
    user: how did {{t}}'s pupil do in theory || Theory mark of the student taught by {{t}}?
    think: I need the pupil's theory mark, and I have the teacher {{t}}.
    call: class_list(teacher=t)
    think: I have the pupil {{r1[0]}} but still need their theory mark.
    call: exam_mark(pupil=r1[0], paper='theory')
    think: I have the mark, so I can answer.
    say: {{r1[0]}} scored {{r2}} in theory.
  - |
    kind: math
    pick p: pupils
    user: Average of {{p.name}}'s two exam marks? || {{p.name}} mean of theory and practical
    think: I need both marks to work out their average, and I have the pupil {{p.name}}.
    call: exam_mark(pupil=p.name, paper='theory')
    call: exam_mark(pupil=p.name, paper='practical')
    think: The marks are {{r1}} and {{r2}}, so I must add them and divide by 2.
    calc: ({{r1}} + {{r2}}) / 2
    think: That is the average, so I can answer.
    say: {{p.name}}'s average is {{r3}}.
  - |
    kind: math
    pick p: pupils
    user: what does one of {{p.name}}'s lessons cost || Given the lesson length and the teacher's rate, what do I pay each time for {{p.name}}?
    think: I need the lesson length and the teacher's fee to work out a lesson's cost, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: I have the teacher {{r1.teacher}} but still need their fee.
    call: teacher_record(teacher=r1.teacher)
    think: The fee is £{{r2.fee_per_hour}} an hour and a lesson is {{r1.lesson_minutes}} minutes, so I must multiply and divide by 60.
    calc: {{r2.fee_per_hour}} * {{r1.lesson_minutes}} / 60
    think: That is the cost, so I can answer.
    say: A {{r1.lesson_minutes}}-minute lesson with {{r1.teacher}} costs £{{r3}}.
  - |
    kind: math
    pick t: teachers
    let p: choice(5, 8, 12)
    user: Fees rise {{p}}% next term. New hourly fee for {{t.name}}, to the penny? || {{t.name}}'s rate plus {{p}}%, 2 decimals
    think: I need the fee to work out the raised one, and I have the teacher {{t.name}}.
    call: teacher_record(teacher=t.name)
    think: The fee is £{{r1.fee_per_hour}} an hour, so I must add {{p}}%.
    calc: {{r1.fee_per_hour}} * (1 + {{p / 100}})
    think: That is the new fee, so I can answer.
    say: {{t.name}}'s fee would be £{{'%.2f'|format(r2)}} an hour.
  - |
    kind: stateful
    pick p: pupils
    let n: rand(3, 12)
    user: Add {{n}} lessons for {{p.name}} and then check the balance. || {{p.name}} paid for {{n}} more. credit them, then tell me how many are left
    think: I need to credit lessons and then check the balance, and I have the pupil {{p.name}} and the count {{n}}.
    call: add_lessons(pupil=p.name, count=n)
    think: That is done, but I still need the balance.
    call: pupil_record(pupil=p.name)
    think: I have the balance, so I can answer.
    say: I added {{n}} lessons, and {{p.name}} now has {{r2.lessons_left}}.
  - |
    kind: stateful
    pick p: pupils
    let x: choice('The Swan', 'Ave Maria', 'Greensleeves', 'Salut d’amour')
    user: Put {{p.name}} down for the recital with "{{x}}". Someone will have to accompany. || recital entry: {{p.name}}, {{x}}, w/ accompanist
    think: I need to make the recital entry, and I have the pupil {{p.name}} and the piece {{x}}.
    call: enter_recital(pupil=p.name, piece=x, accompanist=true)
    think: That is done, so I can answer.
    say: {{p.name}} will play {{x}} with an accompanist in slot {{r1.slot}}.
  - |
    kind: text
    pick p: pupils
    offer: add_lessons
    user: What should {{p.name}} practise, going by the report? || weak spot in {{p.name}}'s term report
    think: I need the weak spot in the report, and I have the pupil {{p.name}}.
    call: term_report(pupil=p.name)
    think: I have the report, so I can answer.
    say: The report says {{p.name}} should work on {{p.report.split('work on is ')[1].split('.')[0]}}.
  - |
    kind: math
    pick p: pupils
    offer: add_lessons
    user: how many hours of teaching has {{p.name}} still got paid for
    think: I need the lessons left and their length to work out the hours, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: There are {{r1.lessons_left}} lessons of {{r1.lesson_minutes}} minutes and an hour is 60, so I must multiply and divide by 60.
    calc: {{r1.lessons_left}} * {{r1.lesson_minutes}} / 60
    think: That is the time in hours, so I can answer.
    say: {{p.name}} has {{r2|round(2)}} hours paid for.
  - |
    kind: math
    pick t: teachers[:2]
    let n: rand(6, 12)
    user: Thinking of leaving Mme Aubert for {{t.name}}. What would we save over {{n}} half-hour lessons?
    think: I need both fees to work out the saving, and I have the teachers Mme Aubert and {{t.name}}.
    call: teacher_record(teacher='Mme Aubert')
    call: teacher_record(teacher=t.name)
    think: The fees are £{{r1.fee_per_hour}} and £{{r2.fee_per_hour}} an hour, so I must subtract.
    calc: {{r1.fee_per_hour}} - {{r2.fee_per_hour}}
    think: That is the hourly saving, but I still need {{n}} half hours, so I must multiply by {{n}} and halve.
    calc: {{r3}} * {{n}} / 2
    think: That is the saving, so I can answer.
    say: You would save £{{r4}}.
  - |
    kind: math
    pick p: pupils
    offer: pupil_record
    user: counting both papers, how many marks did {{p.name}} drop? theyre out of 100 each
    think: I need both marks to work out the marks lost, and I have the pupil {{p.name}}.
    call: exam_mark(pupil=p.name, paper='theory')
    call: exam_mark(pupil=p.name, paper='practical')
    think: The marks are {{r1}} and {{r2}} out of 200 in all, so I must take both from 200.
    calc: 200 - {{r1}} - {{r2}}
    think: That is the number lost, so I can answer.
    say: {{p.name}} dropped {{r3}} marks.
  - |
    kind: stateful
    pick p: pupils
    let n: choice(15, 20)
    user: top {{p.name}} back up to {{n}} lessons
    think: I need the lessons left before I can top them up, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: There are {{r1.lessons_left}} left and the goal is {{n}}, so I must subtract.
    calc: {{n}} - {{r1.lessons_left}}
    think: The gap is {{r2}}, so I must credit that many.
    call: add_lessons(pupil=p.name, count=r2|int)
    think: That is done, so I can answer.
    say: I added {{r2}} lessons, bringing {{p.name}} to {{n}}.
  - |
    kind: stateful
    pick p: pupils
    user: {{p.name}} has settled on Greensleeves for the recital, sign them up. who's their teacher again?
    think: I need to make the entry and then find the teacher, and I have the pupil {{p.name}} and the piece Greensleeves.
    call: enter_recital(pupil=p.name, piece='Greensleeves')
    think: That is done, but I still need the teacher.
    call: pupil_record(pupil=p.name)
    think: I have the teacher, so I can answer.
    say: {{p.name}} has slot {{r1.slot}} and is taught by {{r2.teacher}}.
  - |
    kind: chain
    pick p: pupils
    user: what's {{p.name}} meant to be improving at the moment
    think: I need what to improve, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: That does not give the weak spot, so I must read the report.
    call: term_report(pupil=p.name)
    think: I have the weak spot, so I can answer.
    say: {{p.name}} should work on {{p.report.split('work on is ')[1].split('.')[0]}}.
  - |
    kind: chain
    pick p: pupils
    offer: class_list
    user: {{p.name}} is poorly. Who do I ring, on what number, and how long is the lesson we're missing?
    think: I need the teacher, their number and the lesson length, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: I have the length and the teacher {{r1.teacher}} but still need their number.
    call: teacher_record(teacher=r1.teacher)
    think: I have the teacher, number and length, so I can answer.
    say: Ring {{r1.teacher}} on {{r2.phone}} about the {{r1.lesson_minutes}}-minute lesson.
  - |
    kind: ask
    pick p: pupils
    offer: add_lessons, pupil_record
    user: {{p.name}} (grade {{p.grade}}) bought another block of lessons, credit it
    think: I need to credit lessons, and I have the pupil {{p.name}} but no count, so I must ask.
    say: How many lessons are in the block?
