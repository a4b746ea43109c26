tables:
  pupils:
    - [name, maths, history, art, partner]
    - [Léa, 78, 64, 91, Hamid]
    - [Hamid, 92, 71, 58, Léa]
    - [Sung-min, 55, 88, 73, Olga]
    - [Olga, 67, 95, 82, Sung-min]
    - [Tendai, 84, 59, 66, Björn]
    - [Björn, 49, 76, 87, Tendai]
tools:
  get_grade:
    doc: Get a student's grade.
    params: {student: str, subject: maths/history/art}
    returns: find(pupils, name=student)[subject]
  letter_for:
    doc: Letter for a score on this school's scale.
    params: {score: float}
    returns: |
      'A' if score >= 86 else 'B' if score >= 72 else 'C' if score >= 57 else 'D'
  lab_partner:
    params: {student: str}
    returns: find(pupils, name=student).partner
  set_grade:
    doc: Overwrite a grade.
    changes: true
    params: {student: str, subject: maths/history/art, score: int}
    returns: |
      fail('score must be 0-100') if score > 100 or score < 0 else update(find(pupils, name=student), **{subject: score}) and 'saved'
scripts:
  - |
    kind: chain
    pick p: pupils
    pick s: ['maths', 'history', 'art']
    user: What letter does {{p.name}} get in {{s}}? || {{p.name}} {{s}}, as a letter grade
    think: I need the letter grade in {{s}}, and I have the student {{p.name}}.
    call: get_grade(student=p.name, subject=s)
    think: I have the score {{r1}} but still need its letter.
    call: letter_for(score=r1)
    think: I have the letter, so I can answer.
    say: {{p.name}} gets the letter {{r2}} in {{s}}, with a score of {{r1}}.
  - |
    kind: chain
    pick p: pupils
    user: How did {{p.name}}'s lab partner do in history? || history mark of whoever is paired with {{p.name}}
    think: I need the lab partner's history score, and I have the student {{p.name}}.
    call: lab_partner(student=p.name)
    think: I have the student {{r1}} but still need their history score.
    call: get_grade(student=r1, subject='history')
    think: I have the score, so I can answer.
    say: {{p.name}}'s partner {{r1}} scored {{r2}} in history.
  - |
    kind: parallel
    pick a, b: pupils
    user: Who did better at drawing class, {{a.name}} or {{b.name}}? || {{a.name}} vs {{b.name}} in art
    think: I need the better art score, and I have the students {{a.name}} and {{b.name}}.
    call: get_grade(student=a.name, subject='art')
    call: get_grade(student=b.name, subject='art')
    think: {{max(r1, r2)}} is more than {{min(r1, r2)}}, so I can answer.
    say: {{a.name if r1 > r2 else b.name}} did better, with {{max(r1, r2)}} against {{min(r1, r2)}}.
  - |
    kind: math
    pick p: pupils
    user: {{p.name}}'s average over maths, history and art, one decimal || Parents' evening is at 6. What's the mean of all three of {{p.name}}'s grades, to 1 dp?
    think: I need the maths, history and art scores to work out the average, and I have the student {{p.name}}.
    call: get_grade(student=p.name, subject='maths')
    call: get_grade(student=p.name, subject='history')
    call: get_grade(student=p.name, subject='art')
    think: The scores are {{r1}}, {{r2}} and {{r3}}, so I must add them and divide by 3.
    calc: ({{r1}} + {{r2}} + {{r3}}) / 3
    think: That is the average, so I can answer.
    say: {{p.name}}'s average is {{'%.1f'|format(r4)}}.
  - |
    kind: stateful
    pick p: pupils
    let n: rand(50, 99)
    user: {{p.name}} got {{n}} on the maths resit, put that in. || change {{p.name}} maths to {{n}}
    think: I need to record the maths score, and I have the student {{p.name}} and the score {{n}}.
    call: set_grade(student=p.name, subject='maths', score=n)
    think: That is done, so I can answer.
    say: {{p.name}}'s maths grade is now {{n}}.
  - |
    kind: stateful
    pick p: pupils
    let n: rand(105, 130)
    user: Set {{p.name}}'s art grade to {{n}}. || with bonus marks {{p.name}} has {{n}} in art, save it
    think: I need to record the art score, and I have the student {{p.name}} and the score {{n}}.
    wrong: set_grade(student=p.name, subject='art', score=n)
    think: That was refused, so I must say so.
    say: I couldn't save {{n}} for {{p.name}}, because scores must be between 0 and 100.
  - |
    kind: not_found
    pick x: ['Gustavo', 'Priyanka', 'Noor']
    user: what did {{x}} get in history || Look up {{x}}'s history grade.
    think: I need the history score, and I have the student {{x}}.
    call: get_grade(student=x, subject='history')
    think: {{x}} was not found, so I must say so.
    say: I couldn't find a student called {{x}}.
  - |
    kind: ask
    pick p: pupils
    let n: rand(50, 99)
    offer: set_grade
    user: Update {{p.name}}'s history grade. || {{p.name}} has a new history mark, enter it
    think: I need to record the history score, and I have the student {{p.name}} but no score, so I must ask.
    say: What is {{p.name}}'s new history score?
    user: {{n}} || it's {{n}}
    think: I need to record the history score, and I have the student {{p.name}} and the score {{n}}.
    call: set_grade(student=p.name, subject='history', score=n)
    think: That is done, so I can answer.
    say: {{p.name}}'s history grade is now {{n}}.
  - |
    kind: follow_up
    pick a, b: pupils
    user: {{a.name}}'s maths grade? || How is {{a.name}} doing in maths?
    think: I need the maths score, and I have the student {{a.name}}.
    call: get_grade(student=a.name, subject='maths')
    think: I have the score, so I can answer.
    say: {{a.name}} has {{r1}} in maths.
    user: and {{b.name}}? || sorry, I meant {{b.name}}
    think: I need the maths score, and I have the student {{b.name}}.
    call: get_grade(student=b.name, subject='maths')
    think: I have the score, so I can answer.
    say: {{b.name}} has {{r2}} in maths.
  - |
    kind: no_fit
    pick p: pupils
    offer: get_grade, lab_partner
    user: How many days has {{p.name}} been absent? || was {{p.name}} in class on monday
    think: I need the attendance record, but no tool fits.
    say: I can't look up attendance records.
  - |
    kind: math
    pick p: pupils
    offer: letter_for
    user: maths counts double, art once. whats {{p.name}}'s weighted mean of the two, 1 dp
    think: I need the maths and art scores to work out the weighted mean, and I have the student {{p.name}}.
    call: get_grade(student=p.name, subject='maths')
    call: get_grade(student=p.name, subject='art')
    think: Maths is {{r1}} and art is {{r2}}, so I must double maths and add art.
    calc: 2 * {{r1}} + {{r2}}
    think: That is the weighted total, but I still need the mean, so I must divide by 3.
    calc: {{r3}} / 3
    think: That is the mean, so I can answer.
    say: The weighted mean is {{round(r4, 1)}}.
  - |
    kind: math
    pick p: pupils
    offer: set_grade
    user: Grades are percentages and the history paper was out of 200. How many marks did {{p.name}} drop?
    think: I need the history score to work out the marks dropped, and I have the student {{p.name}}.
    call: get_grade(student=p.name, subject='history')
    think: The score is {{r1}}%, so I must take it from 100.
    calc: 100 - {{r1}}
    think: That is the percentage lost, but I still need marks, so I must take that percentage of 200.
    calc: 200 * {{r2}} / 100
    think: That is the number dropped, so I can answer.
    say: {{p.name}} dropped {{r3}} marks.
  - |
    kind: math
    pick p: pupils[:2]
    offer: set_grade
    user: what would {{p.name}} need on a second art piece to average 75 over both
    think: I need the art score to work out the mark needed, and I have the student {{p.name}}.
    call: get_grade(student=p.name, subject='art')
    think: The score is {{r1}} and two pieces must average 75, so I must double 75 and subtract the score.
    calc: 2 * 75 - {{r1}}
    think: That is the mark needed, so I can answer.
    say: {{p.name}} needs {{r2}}.
  - |
    kind: stateful
    pick p: pupils
    let n: rand(50, 99)
    offer: get_grade
    user: remark's back, {{p.name}} has {{n}} in history. save it, what letter's that?
    think: I need to record the history score and then find its letter, and I have the student {{p.name}} and the score {{n}}.
    call: set_grade(student=p.name, subject='history', score=n)
    think: That is done, but I still need the letter.
    call: letter_for(score=n)
    think: I have the letter, so I can answer.
    say: I saved {{n}} for {{p.name}}, which is the letter {{r2}}.
  - |
    kind: stateful
    pick a, b: pupils
    offer: lab_partner
    user: Joint mural, so {{a.name}} gets whatever {{b.name}} got in art.
    think: I need {{b.name}}'s art score before I can set {{a.name}}'s, and I have the student {{b.name}}.
    call: get_grade(student=b.name, subject='art')
    think: The score is {{r1}}, so I must give that to {{a.name}}.
    call: set_grade(student=a.name, subject='art', score=r1)
    think: That is done, so I can answer.
    say: {{a.name}} now has {{r1}} in art.
  - |
    kind: mend
    pick p: pupils
    user: art score, student: {{p.name}}'s partner
    think: I need the art score, and I have the student {{p.name}}'s partner.
    wrong: get_grade(student=p.name ~ "'s partner", subject='art')
    think: {{p.name}}'s partner was not found that way, so I must find their name.
    call: lab_partner(student=p.name)
    think: I have the student {{r2}} but still need their art score.
    call: get_grade(student=r2, subject='art')
    think: I have the score, so I can answer.
    say: {{p.name}}'s partner {{r2}} has {{r3}} in art.
  - |
    kind: chain
    pick p: pupils
    user: who sits with {{p.name}} in lab and what letter are they on in maths
    think: I need the lab partner and their maths letter, and I have the student {{p.name}}.
    call: lab_partner(student=p.name)
    think: I have the student {{r1}} but still need their maths letter.
    call: get_grade(student=r1, subject='maths')
    think: I have the score {{r2}} but still need its letter.
    call: letter_for(score=r2)
    think: I have the partner and the letter, so I can answer.
    say: The partner is {{r1}}, who has the letter {{r3}} in maths.
  - |
    kind: no_tool
    offer: set_grade, get_grade
    user: that's marking done, top grade for you. see you monday
    think: No tool is needed.
    say: Thank you, and enjoy the weekend!
