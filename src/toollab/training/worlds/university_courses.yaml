tables:
  courses:
    - [code, title, lecturer, credits, capacity, enrolled, room, prerequisite, feedback, gist]
    - [LIN204, Phonology, Dr Eszter Balogh, 15, 40, 33, Arts 2B, PHI110, Lectures are clear but fast. The weekly transcription drills help most. The textbook is hardly used., lectures are clear but fast and the weekly drills help most]
    - [PHI110, Formal Logic, Prof Kwame Asante, 10, 120, 96, Hall C, MAT101, The proofs get hard after the break. Tutors answer quickly. Past papers are the best preparation., the proofs get hard but tutors are quick and past papers help]
    - [MAT101, Discrete Maths, Dr Noor Haddad, 20, 150, 128, Science 1, SKL100, Homework is heavy. The marking is fair and comes back within a week. Recordings are often late., homework is heavy and recordings are often late but marking is fair]
    - [SKL100, Study Skills, Dr Iñaki Etxeberria, 5, 60, 60, Annex 4, none, A gentle course. The group project takes most of the effort. There is no exam., it is a gentle course with a group project and no exam]
  lecturers:
    - [name, office, office_hours, email]
    - [Dr Eszter Balogh, A312, Tuesday mornings, balogh@uni.example]
    - [Prof Kwame Asante, P108, Friday afternoons, asante@uni.example]
    - [Dr Noor Haddad, S220, Monday lunchtimes, haddad@uni.example]
    - [Dr Iñaki Etxeberria, X017, Thursday evenings, inaki@uni.example]
  students:
    - [id, name, courses]
    - [s4410, Lucía Paredes, [LIN204, MAT101]]
    - [s5872, Minh Dao, [PHI110, SKL100]]
    - [s3096, Freya Gunnarsdóttir, [MAT101, PHI110]]
tools:
  catalog_course:
    doc: |
      Returns the catalogue record of one course, including who teaches it, its credit value,
      the seats offered and taken, and the course that must be passed beforehand.
    params:
      course_code: str | Three letters and three digits
    returns: only(find(courses, code=course_code), 'code', 'title', 'lecturer', 'credits', 'capacity', 'enrolled', 'room', 'prerequisite')
  catalog_search:
    doc: Finds course codes by words in the title.
    params: {keywords: str}
    returns: only(search(only(courses, 'code', 'title'), keywords), 'code', 'title')
  faculty_contact:
    doc: Office, consultation hours and email of a member of the teaching staff.
    params: {name: str}
    returns: find(lecturers, name=name)
  student_record:
    doc: The courses a student is taking this term.
    params: {student_id: str}
    returns: find(students, id=student_id)
  course_feedback:
    doc: A comment from last year's student survey.
    params: {course_code: str}
    returns: only(find(courses, code=course_code), 'code', 'feedback')
  enrol:
    doc: Registers a student on a course.
    changes: true
    params:
      student_id: str
      course_code: str
      grading: letter/pass_fail/audit = letter
    returns: |
      {'status': 'registered', 'course': update(find(courses, code=course_code), enrolled=find(courses, code=course_code).enrolled + 1).code, 'grading': grading} if find(courses, code=course_code).enrolled < find(courses, code=course_code).capacity else fail('The course is full.')
scripts:
  - |
    kind: chain
    pick c: courses
    user: when can i go see the person teaching {{c.code}} || I got 48 on the {{c.code}} midterm and want to talk to the lecturer. When are their office hours?
    think: I need the lecturer's office hours, and I have the course {{c.code}}.
    call: catalog_course(course_code=c.code)
    think: I have the lecturer {{r1.lecturer}} but still need their office hours.
    call: faculty_contact(name=r1.lecturer)
    think: I have the hours, so I can answer.
    say: {{r2.name}} holds office hours on {{r2.office_hours}} in {{r2.office}}.
  - |
    kind: chain
    pick c: courses[:3]
    user: Who teaches the course I have to pass before {{c.code}}? || lecturer for {{c.code}}'s prereq
    think: I need the prerequisite's lecturer, and I have the course {{c.code}}.
    call: catalog_course(course_code=c.code)
    think: I have the course {{r1.prerequisite}} but still need its lecturer.
    call: catalog_course(course_code=r1.prerequisite)
    think: I have the lecturer, so I can answer.
    say: The prerequisite is {{r2.title}} ({{r2.code}}), taught by {{r2.lecturer}}.
  - |
    kind: math
    pick s: students
    user: How many credits is student {{s.id}} taking in total? || i'm {{s.id}}, whats my total credit load
    think: I need each course's credits to work out the total, and I have the student {{s.id}}.
    call: student_record(student_id=s.id)
    think: I have the courses {{r1.courses[0]}} and {{r1.courses[1]}} but still need their credits.
    call: catalog_course(course_code=r1.courses[0])
    call: catalog_course(course_code=r1.courses[1])
    think: The credits are {{r2.credits}} and {{r3.credits}}, so I must add them.
    calc: {{r2.credits}} + {{r3.credits}}
    think: That is the total, so I can answer.
    say: The total is {{r4}} credits, from {{r2.title}} and {{r3.title}}.
  - |
    kind: single
    pick l: lecturers
    user: email for {{l.name}} || How do I write to {{l.name}}?
    think: I need the email, and I have the lecturer {{l.name}}.
    call: faculty_contact(name=l.name)
    think: I have the email, so I can answer.
    say: Write to {{r1.name}} at {{r1.email}}.
  - |
    kind: chain
    pick c: courses
    user: what room is {{c.title}} in || First day and I'm lost. Where does {{c.title}} meet?
    think: I need the room for {{c.title}}, but I have no course code, so I must search.
    call: catalog_search(keywords=c.title)
    think: I have the course {{r1[0].code}} but still need its room.
    call: catalog_course(course_code=r1[0].code)
    think: I have the room, so I can answer.
    say: {{r2.title}} meets in {{r2.room}}.
  - |
    kind: parallel
    pick a, b: courses
    user: Is {{a.code}} worth more credits than {{b.code}}? || does {{a.code}} give more credit than {{b.code}}
    think: I need to compare the credits, and I have the courses {{a.code}} and {{b.code}}.
    call: catalog_course(course_code=a.code)
    call: catalog_course(course_code=b.code)
    think: {{r1.credits}} is {{'more' if r1.credits > r2.credits else 'less'}} than {{r2.credits}}, so I can answer.
    say: {{'Yes' if r1.credits > r2.credits else 'No'}}, {{a.code}} is worth {{r1.credits}} credits and {{b.code}} is worth {{r2.credits}}.
  - |
    kind: parallel
    pick a, b: lecturers
    pick c: courses
    user: I need the offices of {{a.name}} and {{b.name}}, plus the class size limit on {{c.code}}. || offices: {{a.name}}, {{b.name}}. and max seats in {{c.code}}
    think: I need both offices and the class limit, and I have both lecturers and the course {{c.code}}.
    call: faculty_contact(name=a.name)
    call: faculty_contact(name=b.name)
    call: catalog_course(course_code=c.code)
    think: I have all three, so I can answer.
    say: {{r1.name}} is in {{r1.office}} and {{r2.name}} is in {{r2.office}}. {{c.code}} takes up to {{r3.capacity}} students.
  - |
    kind: math
    pick c: courses[:3]
    offer: enrol
    user: How many seats are free in {{c.code}}? Not signing up yet. || spaces left on {{c.code}}?
    think: I need the seats offered and taken to work out the number free, and I have the course {{c.code}}.
    call: catalog_course(course_code=c.code)
    think: The capacity is {{r1.capacity}} and {{r1.enrolled}} are enrolled, so I must subtract.
    calc: {{r1.capacity}} - {{r1.enrolled}}
    think: That is the number free, so I can answer.
    say: {{c.code}} has {{r2}} free seats.
  - |
    kind: stateful
    pick s: students[1:]
    user: Sign {{s.id}} up for LIN204, just sitting in, no grade. || im {{s.id}}, register me to audit LIN204
    think: I need to register an auditor, and I have the student {{s.id}} and the course LIN204.
    call: enrol(student_id=s.id, course_code='LIN204', grading='audit')
    think: That is done, so I can answer.
    say: Student {{s.id}} is registered to audit LIN204.
  - |
    kind: stateful
    pick s: [students[0], students[2]]
    user: enrol {{s.id}} in SKL100 || Please add SKL100 for student {{s.id}}.
    think: I need to register the student, and I have the student {{s.id}} and the course SKL100.
    wrong: enrol(student_id=s.id, course_code='SKL100')
    think: That was refused, so I must say so.
    say: I couldn't register {{s.id}}, because SKL100 is full.
  - |
    kind: text
    pick c: courses
    offer: enrol
    user: what did people think of {{c.code}} || Sum up last year's feedback on {{c.code}}.
    think: I need the feedback, and I have the course {{c.code}}.
    call: course_feedback(course_code=c.code)
    think: I have the feedback, so I can answer.
    say: A student wrote that {{c.gist}}.
  - |
    kind: chain
    pick s: students
    user: Which rooms does {{s.id}} have classes in? || student no. {{s.id}} here, where are my classes held
    think: I need the rooms of the student's courses, and I have the student {{s.id}}.
    call: student_record(student_id=s.id)
    think: I have the courses {{r1.courses[0]}} and {{r1.courses[1]}} but still need their rooms.
    call: catalog_course(course_code=r1.courses[0])
    call: catalog_course(course_code=r1.courses[1])
    think: I have both rooms, so I can answer.
    say: {{r2.title}} is in {{r2.room}} and {{r3.title}} is in {{r3.room}}.
  - |
    kind: not_found
    let q: choice('Egyptology', 'robotics', 'Sanskrit', 'oceanography')
    user: any courses on {{q}}? || Does the university teach {{q}}?
    think: I need the matching courses, and I have the topic {{q}}.
    call: catalog_search(keywords=q)
    think: No course was found, so I must say so.
    say: I found no courses on {{q}}.
  - |
    kind: rule
    pick c: courses
    system: You are the registry's assistant. Begin every reply with "Registry:" and keep to one sentence.
    user: who teaches {{c.code}} || Lecturer for {{c.code}}, please?
    think: I need the lecturer, and I have the course {{c.code}}.
    call: catalog_course(course_code=c.code)
    think: I have the lecturer, so I can answer.
    say: Registry: {{c.code}} is taught by {{r1.lecturer}}.
  - |
    kind: math
    pick c: courses
    let n: choice(4, 5, 10)
    offer: enrol
    user: a credit is meant to be ten hours' work. whats {{c.code}} per week over {{n}} weeks
    think: I need the credits to work out the weekly hours, and I have the course {{c.code}}.
    call: catalog_course(course_code=c.code)
    think: The course has {{r1.credits}} credits of 10 hours, so I must multiply and divide by the {{n}} weeks.
    calc: {{r1.credits}} * 10 / {{n}}
    think: That is the weekly load, so I can answer.
    say: {{c.code}} takes {{r2}} hours a week.
  - |
    kind: math
    pick c: courses
    let n: choice(9, 12, 15)
    offer: faculty_contact
    user: Marking takes me {{n}} minutes a script. How many hours for everyone on {{c.code}}?
    think: I need the number enrolled to work out the hours, and I have the course {{c.code}}.
    call: catalog_course(course_code=c.code)
    think: There are {{r1.enrolled}} enrolled at {{n}} minutes each, so I must multiply.
    calc: {{r1.enrolled}} * {{n}}
    think: That is the time in minutes, but I still need hours, so I must divide by 60.
    calc: {{r2}} / 60
    think: That is the time in hours, so I can answer.
    say: The marking takes {{r3|round(2)}} hours.
  - |
    kind: math
    pick a, b: courses
    offer: student_record
    user: need 60 credits this year. after {{a.code}} and {{b.code}} how short am i
    think: I need both courses' credits to work out the shortfall, and I have the courses {{a.code}} and {{b.code}}.
    call: catalog_course(course_code=a.code)
    call: catalog_course(course_code=b.code)
    think: The credits are {{r1.credits}} and {{r2.credits}}, so I must take both off the 60.
    calc: 60 - {{r1.credits}} - {{r2.credits}}
    think: That is the shortfall, so I can answer.
    say: You are {{r3}} credits short.
  - |
    kind: stateful
    pick s: students[1:]
    offer: student_record
    user: {{s.id}} here, put me on LIN204. where do i turn up?
    think: I need to register and then get the room, and I have the student {{s.id}} and the course LIN204.
    call: enrol(student_id=s.id, course_code='LIN204')
    think: That is done, but I still need the room.
    call: catalog_course(course_code='LIN204')
    think: I have the room, so I can answer.
    say: You are registered on LIN204, which meets in {{r2.room}}.
  - |
    kind: stateful
    pick x: [['s4410', 'LIN204'], ['s5872', 'PHI110']]
    offer: catalog_search
    user: Register {{x[0]}} on whatever has to be passed before {{x[1]}}.
    think: I need the prerequisite before I can register the student, and I have the course {{x[1]}} and the student {{x[0]}}.
    call: catalog_course(course_code=x[1])
    think: The prerequisite is {{r1.prerequisite}}, so I must register {{x[0]}} on it.
    call: enrol(student_id=x[0], course_code=r1.prerequisite)
    think: That is done, so I can answer.
    say: {{x[0]}} is registered on {{r1.prerequisite}}.
  - |
    kind: mend
    pick c: courses
    user: credits for {{c.title}}?
    think: I need the credits, and I have the course {{c.title}}.
    wrong: catalog_course(course_code=c.title)
    think: {{c.title}} was not found that way, so I must search.
    call: catalog_search(keywords=c.title)
    think: I have the course {{r2[0].code}} but still need its credits.
    call: catalog_course(course_code=r2[0].code)
    think: I have the credits, so I can answer.
    say: {{c.title}} ({{r3.code}}) is worth {{r3.credits}} credits.
  - |
    kind: chain
    pick c: courses
    offer: course_feedback
    user: whats {{c.code}} called, and how do i email whoever teaches it
    think: I need the title and the lecturer's email, and I have the course {{c.code}}.
    call: catalog_course(course_code=c.code)
    think: I have the title and the lecturer {{r1.lecturer}} but still need their email.
    call: faculty_contact(name=r1.lecturer)
    think: I have the title and the email, so I can answer.
    say: It is {{r1.title}}, taught by {{r2.name}} at {{r2.email}}.
  - |
    kind: not_found
    pick c: courses
    let x: choice('BIO330', 'HIS215')
    user: rooms for {{x}} and {{c.code}}
    think: I need both rooms, and I have the courses {{x}} and {{c.code}}.
    call: catalog_course(course_code=x)
    call: catalog_course(course_code=c.code)
    think: {{x}} was not found, but I have {{c.code}}'s room, so I can answer.
    say: I couldn't find {{x}}, but {{c.code}} meets in {{r2.room}}.
