tables:
  people:
    - [name, title, team, manager, desk, extension, mobile, leave_left, leave_taken, away_message]
    - [Amara Okafor, designer, Brand, Søren Lykke, 3F-12, 4417, 555-0132, 14, 11, I am at a workshop in Ghent until Thursday. Lena Vogt signs off artwork meanwhile. I read messages each evening.]
    - [Søren Lykke, director, Brand, Mei Tanaka, 3F-01, 4402, 555-0187, 9, 19, I am on leave until Monday. Pavel Horák handles anything urgent. Budget requests can wait.]
    - [Mei Tanaka, vice president, Finance, Rúben Matos, 5F-03, 4100, 555-0110, 21, 7, I am visiting the Osaka office until Friday. Please take approvals to Nadia Karim. Replies will be slow.]
    - [Rúben Matos, managing partner, Legal, Mei Tanaka, 5F-09, 4155, 555-0164, 6, 24, I am in court until Wednesday. Owen Pryce is covering contracts. Do not leave papers on my desk.]
    - [Farah Siddiqui, analyst, Finance, Mei Tanaka, 2F-27, 4263, 555-0149, 17, 8, I am away for exams until Tuesday. Tom Achebe has the forecast files. Invoices are up to date.]
  teams:
    - [team, lead, members, floor, budget, spent]
    - [Brand, Søren Lykke, [Amara Okafor, Søren Lykke], 3, 84000, 51300]
    - [Finance, Mei Tanaka, [Farah Siddiqui, Mei Tanaka], 2, 126000, 70850]
    - [Legal, Rúben Matos, [Rúben Matos, Mei Tanaka], 5, 97500, 88200]
tools:
  lookup_employee:
    doc: Directory entry of an employee, with role, manager, desk and phone numbers.
    params: {full_name: str}
    returns: only(find(people, name=full_name), 'name', 'title', 'team', 'manager', 'desk', 'extension', 'mobile')
  lookup_leave:
    doc: Holiday days an employee has taken and has left this year.
    params: {full_name: str}
    returns: only(find(people, name=full_name), 'name', 'leave_taken', 'leave_left')
  lookup_team:
    doc: A team's lead, members, floor and budget in euros.
    params: {team: str}
    returns: find(teams, team=team)
  out_of_office:
    doc: Read someone's automatic reply.
    params: {full_name: str}
    returns: find(people, name=full_name).away_message
  move_desk:
    doc: Assign an employee to another desk.
    changes: true
    params:
      full_name: str
      desk: str | Desk code such as 1F-05
    returns: only(update(find(people, name=full_name), desk=desk), 'name', 'desk')
  record_leave:
    doc: Deduct holiday days from an employee's allowance.
    changes: true
    params: {full_name: str, days: int}
    returns: |
      {'recorded': days, 'for': update(find(people, name=full_name), leave_left=find(people, name=full_name).leave_left - days, leave_taken=find(people, name=full_name).leave_taken + days).name}
scripts:
  - |
    kind: single
    pick p: people
    user: where does {{p.name}} sit || I've got 3 parcels for {{p.name}} and I've been wandering for 10 minutes. Which desk?
    think: I need the desk, and I have the employee {{p.name}}.
    call: lookup_employee(full_name=p.name)
    think: I have the desk, so I can answer.
    say: {{r1.name}} sits at desk {{r1.desk}}.
  - |
    kind: chain
    pick p: people
    user: mobile number of {{p.name}}'s boss? || I need to reach whoever {{p.name}} reports to, on their mobile.
    think: I need the manager's mobile, and I have the employee {{p.name}}.
    call: lookup_employee(full_name=p.name)
    think: I have the employee {{r1.manager}} but still need their mobile.
    call: lookup_employee(full_name=r1.manager)
    think: I have the number, so I can answer.
    say: {{p.name}} reports to {{r2.name}}, whose mobile is {{r2.mobile}}.
  - |
    kind: parallel
    pick a, b, c: people
    user: extensions for {{a.name}}, {{b.name}}, {{c.name}} pls || What do I dial internally for {{a.name}}? And for {{b.name}} and {{c.name}}?
    think: I need the extensions, and I have the three employees.
    call: lookup_employee(full_name=a.name)
    call: lookup_employee(full_name=b.name)
    call: lookup_employee(full_name=c.name)
    think: I have all three extensions, so I can answer.
    say: {{r1.name}} is on {{r1.extension}}, {{r2.name}} on {{r2.extension}} and {{r3.name}} on {{r3.extension}}.
  - |
    kind: chain
    pick t: teams
    user: How much holiday does each person in {{t.team}} have left? || remaining leave for everyone on the {{t.team}} team
    think: I need each member's remaining leave, and I have the team {{t.team}}.
    call: lookup_team(team=t.team)
    think: I have the employees {{r1.members[0]}} and {{r1.members[1]}} but still need their remaining leave.
    call: lookup_leave(full_name=r1.members[0])
    call: lookup_leave(full_name=r1.members[1])
    think: I have both balances, so I can answer.
    say: {{r2.name}} has {{r2.leave_left}} days left and {{r3.name}} has {{r3.leave_left}}.
  - |
    kind: math
    pick t: teams
    user: how much can {{t.team}} still spend || What's left of the {{t.team}} team's budget?
    think: I need the budget and spending to work out the remaining budget, and I have the team {{t.team}}.
    call: lookup_team(team=t.team)
    think: The budget is {{r1.budget}} and the spending is {{r1.spent}}, so I must subtract.
    calc: {{r1.budget}} - {{r1.spent}}
    think: That is the remaining budget, so I can answer.
    say: {{t.team}} has €{{r2}} left to spend.
  - |
    kind: stateful
    pick p: people
    let n: rand(2, 5)
    user: Put {{p.name}} down for {{n}} days off, then tell me what's left. || log {{n}} days holiday for {{p.name}} and check the balance after
    think: I need to record leave and then check the balance, and I have the employee {{p.name}} and the length {{n}} days.
    call: record_leave(full_name=p.name, days=n)
    think: That is done, but I still need the new balance.
    call: lookup_leave(full_name=p.name)
    think: I have the balance, so I can answer.
    say: I recorded {{n}} days, which leaves {{p.name}} with {{r2.leave_left}}.
  - |
    kind: chain
    pick p: [people[0], people[4]]
    user: What's the extension of the person who leads {{p.name}}'s team? || {{p.name}}'s team lead - extension?
    think: I need the team lead's extension, and I have the employee {{p.name}}.
    call: lookup_employee(full_name=p.name)
    think: I have the team {{r1.team}} but still need its lead's extension.
    call: lookup_team(team=r1.team)
    think: I have the employee {{r2.lead}} but still need their extension.
    call: lookup_employee(full_name=r2.lead)
    think: I have the extension, so I can answer.
    say: {{r2.lead}} leads {{r1.team}} and is on extension {{r3.extension}}.
  - |
    kind: parallel
    pick p: people
    user: What's {{p.name}}'s job, and how many days off have they used? || {{p.name}}: title + leave taken so far
    think: I need the job title and leave taken, and I have the employee {{p.name}}.
    call: lookup_employee(full_name=p.name)
    call: lookup_leave(full_name=p.name)
    think: I have both, so I can answer.
    say: {{r1.name}}'s title is {{r1.title}}, and they have taken {{r2.leave_taken}} days off.
  - |
    kind: text
    pick p: people
    offer: move_desk
    user: Who's covering for {{p.name}}? Should be in the auto-reply. || check {{p.name}}'s out of office, who do i go to instead
    think: I need the cover named in the automatic reply, and I have the employee {{p.name}}.
    call: out_of_office(full_name=p.name)
    think: I have the reply, so I can answer.
    say: The automatic reply points you to {{ {'Amara Okafor': 'Lena Vogt for artwork sign-off', 'Søren Lykke': 'Pavel Horák for anything urgent', 'Mei Tanaka': 'Nadia Karim for approvals', 'Rúben Matos': 'Owen Pryce for contracts', 'Farah Siddiqui': 'Tom Achebe for the forecast files'}[p.name] }}.
  - |
    kind: chain
    pick t: teams
    user: how many holiday days has the head of {{t.team}} got left || Whoever runs {{t.team}} looks exhausted. How much leave do they still have?
    think: I need the lead's remaining leave, and I have the team {{t.team}}.
    call: lookup_team(team=t.team)
    think: I have the employee {{r1.lead}} but still need their remaining leave.
    call: lookup_leave(full_name=r1.lead)
    think: I have the balance, so I can answer.
    say: {{r1.lead}}, who leads {{t.team}}, has {{r2.leave_left}} days left.
  - |
    kind: math
    pick p: people
    user: What share of their yearly holiday has {{p.name}} used? Percent, one decimal. || % of leave used by {{p.name}}, to 1 dp
    think: I need the days taken and left to work out the percentage of leave used, and I have the employee {{p.name}}.
    call: lookup_leave(full_name=p.name)
    think: The days are {{r1.leave_taken}} taken and {{r1.leave_left}} left, so I must divide those taken by their sum and multiply by 100.
    calc: {{r1.leave_taken}} / ({{r1.leave_taken}} + {{r1.leave_left}}) * 100
    think: That is the percentage used, so I can answer.
    say: {{p.name}} has used {{'%.1f'|format(r2)}}% of their holiday.
  - |
    kind: ask
    pick p: people
    let d: choice('4F-18', '1F-22', '2F-07')
    offer: move_desk
    user: {{p.name}} needs moving to a different desk || Please change {{p.name}}'s desk.
    think: I need to change the desk, and I have the employee {{p.name}} but no new desk, so I must ask.
    say: Which desk should {{p.name}} move to?
    user: {{d}} || oh sorry, {{d}}, by the window
    think: I need to change the desk, and I have the employee {{p.name}} and the desk {{d}}.
    call: move_desk(full_name=p.name, desk=d)
    think: That is done, so I can answer.
    say: {{r1.name}} is now at desk {{r1.desk}}.
  - |
    kind: stateful
    pick p: people
    offer: record_leave
    user: Could {{p.name}} take 12 days off? Don't log anything. || just wondering if {{p.name}} has enough leave for a 12 day trip
    think: I need the remaining leave against 12 days, and I have the employee {{p.name}}.
    call: lookup_leave(full_name=p.name)
    think: {{r1.leave_left}} is {{'more' if r1.leave_left > 12 else 'less'}} than 12, so I can answer.
    say: {{'Yes' if r1.leave_left > 12 else 'No'}}, {{p.name}} has {{'' if r1.leave_left > 12 else 'only '}}{{r1.leave_left}} days left.
  - |
    kind: not_found
    let n: choice('Greta Wolff', 'Ibrahim Sow', 'Carla Núñez')
    user: extension for {{n}} || Which desk is {{n}} at?
    think: I need the directory entry, and I have the employee {{n}}.
    call: lookup_employee(full_name=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find {{n}} in the directory.
  - |
    kind: math
    pick p: [people[0], people[2], people[4]]
    offer: record_leave
    user: if {{p.name}} took two working weeks off, what'd remain? just asking
    think: I need the leave left to work out what would remain, and I have the employee {{p.name}}.
    call: lookup_leave(full_name=p.name)
    think: The leave left is {{r1.leave_left}} days and two working weeks are 10 days, so I must subtract.
    calc: {{r1.leave_left}} - 10
    think: That is what would remain, so I can answer.
    say: {{p.name}} would have {{r2}} days left.
  - |
    kind: math
    pick t: teams
    offer: lookup_employee
    user: Four months to go. What can {{t.team}} spend a month without going over?
    think: I need the budget and spending to work out the monthly amount, and I have the team {{t.team}}.
    call: lookup_team(team=t.team)
    think: The budget is {{r1.budget}} and the spending is {{r1.spent}}, so I must subtract.
    calc: {{r1.budget}} - {{r1.spent}}
    think: That is the budget left, but I still need the monthly amount, so I must divide by the 4 months.
    calc: {{r2}} / 4
    think: That is the monthly amount, so I can answer.
    say: {{t.team}} can spend €{{r3}} a month.
  - |
    kind: math
    pick p: people
    offer: lookup_employee
    user: whats {{p.name}}'s full yearly holiday in hours, we do 8 hr days
    think: I need the days taken and left to work out the yearly hours, and I have the employee {{p.name}}.
    call: lookup_leave(full_name=p.name)
    think: The days are {{r1.leave_taken}} taken and {{r1.leave_left}} left, so I must add them.
    calc: {{r1.leave_taken}} + {{r1.leave_left}}
    think: That is the yearly days, but I still need hours, so I must multiply by 8.
    calc: {{r2}} * 8
    think: That is the yearly hours, so I can answer.
    say: {{p.name}} gets {{r3}} hours a year.
  - |
    kind: stateful
    pick p: people
    offer: lookup_leave
    user: {{p.name}} sits at 4F-06 now. who's their boss, i should tell them
    think: I need to change the desk and then find the manager, and I have the employee {{p.name}} and the desk 4F-06.
    call: move_desk(full_name=p.name, desk='4F-06')
    think: That is done, but I still need the manager.
    call: lookup_employee(full_name=p.name)
    think: I have the manager, so I can answer.
    say: {{p.name}} is now at 4F-06 and reports to {{r2.manager}}.
  - |
    kind: stateful
    pick p: people
    offer: lookup_employee
    user: {{p.name}} is using up every remaining day before the 31st, log it
    think: I need the leave left before I can record it, and I have the employee {{p.name}}.
    call: lookup_leave(full_name=p.name)
    think: The leave left is {{r1.leave_left}} days, so I must record that many.
    call: record_leave(full_name=p.name, days=r1.leave_left)
    think: That is done, so I can answer.
    say: I recorded {{r2.recorded}} days for {{p.name}}.
  - |
    kind: chain
    pick p: people
    offer: lookup_leave
    user: {{p.name}} isn't picking up, away till when?
    think: I need the return day, and I have the employee {{p.name}}.
    call: lookup_employee(full_name=p.name)
    think: That does not give the return day, so I must read the automatic reply.
    call: out_of_office(full_name=p.name)
    think: I have the return day, so I can answer.
    say: {{p.name}} is away until {{p.away_message.split('until ')[1].split('.')[0]}}.
  - |
    kind: chain
    pick t: teams
    offer: lookup_leave
    user: what floor is {{t.team}} on, and what's the job title of whoever heads it
    think: I need the floor and the lead's title, and I have the team {{t.team}}.
    call: lookup_team(team=t.team)
    think: I have the floor and the employee {{r1.lead}} but still need their title.
    call: lookup_employee(full_name=r1.lead)
    think: I have the floor and the title, so I can answer.
    say: {{t.team}} is on floor {{r1.floor}}, and its lead {{r1.lead}} is a {{r2.title}}.
  - |
    kind: ask
    pick p: people
    offer: record_leave, lookup_leave
    user: {{p.name}} is off for a bit from the 12th, log the days
    think: I need to record leave, and I have the employee {{p.name}} but no number of days, so I must ask.
    say: How many days is {{p.name}} taking?
