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
    think: I need the average of both marks, and I have the pupil {{p.name}}.
    call: exam_mark(pupil=p.name, paper='theory')
    call: exam_mark(pupil=p.name, paper='practical')
    think: I have the marks but still need their average.
    calc: ({{r1}} + {{r2}}) / 2
    think: I have the average, so I can answer.
    say: {{p.name}}'s average is {{r3}}.
  - |
    kind: math
    pick p: pupils
    user: what does one of {{p.name}}'s lessons cost || Given the lesson length and the teacher's rate, what do I pay each time for {{p.name}}?
    think: I need the cost of a lesson, and I have the pupil {{p.name}}.
    call: pupil_record(pupil=p.name)
    think: I have the teacher {{r1.teacher}} but still need their fee.
    call: teacher_record(teacher=r1.teacher)
    think: I have the fee and length but still need the lesson's cost.
    calc: {{r2.fee_per_hour}} * {{r1.lesson_minutes}} / 60
    think: I have the cost, so I can answer.
    say: A {{r1.lesson_minutes}}-minute lesson with {{r1.teacher}} costs £{{r3}}.
  - |
    kind: math
    pick t: teachers
    let p: choice(5, 8, 12)
    user: Fees rise {{p}}% next term. New hourly fee for {{t.name}}, to the penny? || {{t.name}}'s rate plus {{p}}%, 2 decimals
    think: I need the raised fee, and I have the teacher {{t.name}}.
    call: teacher_record(teacher=t.name)
    think: I have the fee but still need the raised one.
    calc: {{r1.fee_per_hour}} * (1 + {{p / 100}})
    think: I have the new fee, so I can answer.
    say: {{t.name}}'s fee would be £{{'%.2f'|format(r2)}} an hour.
  - |
    kind: stateful
    pick p: pupils
    let n: rand(3, 12)
    user: Add {{n}} lessons for {{p.name}} and then check the balance. || {{p.name}} paid for {{n}} more. credit them, then tell me how many are left
    think: I need to credit lessons and then check the balance, and I have the pupil {{p.name}} and the count.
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
    think: I need to make the recital entry, and I have the pupil {{p.name}} and the piece.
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
