tables:
  teams:
    - [name, points, captain]
    - [Quizzly Bears, 47, Oona]
    - [Know It Owls, 62, Rafael]
    - [Les Quizérables, 39, Thandi]
    - [Smarty Pints, 55, Goran]
    - [Trivia Newton, 28, Mei-Ling]
tools:
  score:
    params: {team: str}
    returns: find(teams, name=team).points
  leader:
    doc: Team in first place.
    params: {}
    returns: (teams|max(attribute='points')).name
  captain:
    params: {team: str}
    returns: find(teams, name=team).captain
  add_points:
    doc: Add points (negative to deduct).
    changes: true
    params: {team: str, points: int}
    returns: update(find(teams, name=team), points=find(teams, name=team).points + points).points
scripts:
  - |
    kind: chain
    user: Who captains the team that's winning? || name of the top team's captain
    think: I need the leading team's captain, but I have no team name, so I must search.
    call: leader()
    think: I have the team {{r1}} but still need its captain.
    call: captain(team=r1)
    think: I have the captain, so I can answer.
    say: {{r2}} captains the leaders, {{r1}}.
  - |
    kind: math
    pick t: teams|rejectattr('points', 'eq', 62)|list
    user: How far behind first place are {{t.name}}? || gap between {{t.name}} and the leaders
    think: I need its score and the leaders' score to work out the gap, and I have the team {{t.name}}.
    call: leader()
    call: score(team=t.name)
    think: I have the team {{r1}} but still need its score.
    call: score(team=r1)
    think: The scores are {{r3}} and {{r2}} points, so I must subtract.
    calc: {{r3}} - {{r2}}
    think: That is the gap, so I can answer.
    say: {{t.name}} are {{r4}} points behind {{r1}}.
  - |
    kind: parallel
    pick a, b, c, d: teams
    user: Scores for {{a.name}}, {{b.name}}, {{c.name}} and {{d.name}}. || read out {{a.name}}, {{b.name}}, {{c.name}}, {{d.name}}
    think: I need the scores, and I have the four teams.
    call: score(team=a.name)
    call: score(team=b.name)
    call: score(team=c.name)
    call: score(team=d.name)
    think: I have all four, so I can answer.
    say: {{a.name}} have {{r1}} points, {{b.name}} {{r2}}, {{c.name}} {{r3}} and {{d.name}} {{r4}}.
  - |
    kind: stateful
    pick t: teams
    let n: rand(2, 9)
    user: {{t.name}} on table 4 were using a phone. Dock them {{n}}. || take {{n}} points off {{t.name}}
    think: I need to deduct points, and I have the team {{t.name}} and the amount {{n}}.
    call: add_points(team=t.name, points=-n)
    think: That is done, so I can answer.
    say: {{t.name}} lost {{n}} points and now have {{r1}}.
  - |
    kind: stateful
    pick t: teams
    let n: rand(8, 25)
    user: Give {{t.name}} {{n}} points, then tell me who leads. || +{{n}} {{t.name}}. who's top after that?
    think: I need to add points and then name the leader, and I have the team {{t.name}} and the amount {{n}}.
    call: add_points(team=t.name, points=n)
    think: That is done, but I still need the leader.
    call: leader()
    think: I have the leader, so I can answer.
    say: {{t.name}} now have {{r1}} points, and {{r2}} are in the lead.
  - |
    kind: math
    pick t: teams
    let n: rand(3, 9)
    offer: add_points
    user: Hypothetically, if {{t.name}} got {{n}} answers worth 3 each, what would they be on? || dont enter it, but {{t.name}} plus {{n}} three-pointers makes what
    think: I need the score to work out the new total, and I have the team {{t.name}}.
    call: score(team=t.name)
    think: The score is {{r1}}, so I must add {{n}} answers times 3 points.
    calc: {{r1}} + {{n}} * 3
    think: That is the total, so I can answer.
    say: {{t.name}} would have {{r2}} points.
  - |
    kind: ask
    pick t: teams
    let n: rand(2, 10)
    offer: add_points
    user: Add {{n}} points. || {{n}} points to them!
    think: I need to add points, and I have the amount {{n}} but no team, so I must ask.
    say: Which team gets the {{n}} points?
    user: {{t.name}} || sorry, {{t.name}}
    think: I need to add points, and I have the team {{t.name}} and the amount {{n}}.
    call: add_points(team=t.name, points=n)
    think: That is done, so I can answer.
    say: {{t.name}} now have {{r1}} points.
  - |
    kind: not_found
    pick x: ['Brainy Bunch', 'Agatha Quiztie']
    pick t: teams
    user: scores for {{x}} and {{t.name}} || How are {{x}} and {{t.name}} doing?
    think: I need both scores, and I have the teams {{x}} and {{t.name}}.
    call: score(team=x)
    call: score(team=t.name)
    think: {{x}} was not found, but I have the score of {{t.name}}, so I can answer.
    say: {{t.name}} have {{r2}} points, but I couldn't find a team called {{x}}.
  - |
    kind: no_tool
    offer: score, leader
    user: Settle question 6: who painted the Mona Lisa? || quiz answer needed, painter of the mona lisa
    think: I need the painter of the Mona Lisa, which takes no tool.
    say: Leonardo da Vinci painted the Mona Lisa.
  - |
    kind: rule
    system: You are the quizmaster's loudspeaker. Answer in capital letters.
    user: who's winning || Who is in front right now?
    think: I need the leading team.
    call: leader()
    think: I have the leader, so I can answer.
    say: {{r1|upper}} ARE IN THE LEAD!
  - |
    kind: math
    pick t: teams
    user: sponsor gives 35p a point. how many pounds have {{t.name}} raised
    think: I need the score to work out the pounds raised, and I have the team {{t.name}}.
    call: score(team=t.name)
    think: The score is {{r1}}, so I must multiply by 35 pence.
    calc: {{r1}} * 35
    think: That is the sum in pence, but I still need pounds, so I must divide by 100.
    calc: {{r2}} / 100
    think: That is the sum in pounds, so I can answer.
    say: {{t.name}} have raised £{{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick t: teams
    offer: add_points
    user: Eight rounds of ten points so far. How many have {{t.name}} dropped?
    think: I need the score to work out the points dropped, and I have the team {{t.name}}.
    call: score(team=t.name)
    think: The score is {{r1}}, so I must take it from 8 rounds times 10 points.
    calc: 8 * 10 - {{r1}}
    think: That is the points dropped, so I can answer.
    say: {{t.name}} have dropped {{r2}} points.
  - |
    kind: math
    pick a, b: teams
    user: if {{a.name}} and {{b.name}} pooled scores how far off 150 would they be
    think: I need both scores to work out the shortfall, and I have the teams {{a.name}} and {{b.name}}.
    call: score(team=a.name)
    call: score(team=b.name)
    think: The scores are {{r1}} and {{r2}}, so I must take both from 150.
    calc: 150 - {{r1}} - {{r2}}
    think: That is the shortfall, so I can answer.
    say: They would be {{r3}} points short.
  - |
    kind: stateful
    pick t: teams
    user: caught {{t.name}} with the answer sheet. take everything they've got
    think: I need the score before I can deduct it, and I have the team {{t.name}}.
    call: score(team=t.name)
    think: The score is {{r1}}, so I must deduct that.
    call: add_points(team=t.name, points=-r1)
    think: That is done, so I can answer.
    say: {{t.name}} lost all {{r1}} points and now have {{r2}}.
  - |
    kind: stateful
    pick a, b: teams
    user: Marked the wrong sheet: 9 off {{a.name}}, 9 to {{b.name}}. Who's top now, and who's their captain?
    think: I need to move points and then name the leader and captain, and I have {{a.name}}, {{b.name}} and the amount 9.
    call: add_points(team=a.name, points=-9)
    call: add_points(team=b.name, points=9)
    think: That is done, but I still need the leader and their captain.
    call: leader()
    think: I have the team {{r3}} but still need its captain.
    call: captain(team=r3)
    think: I have the leader and the captain, so I can answer.
    say: The points are moved, and {{r3}} lead, captained by {{r4}}.
  - |
    kind: mend
    user: what are the Leaders on
    think: I need the score, and I have the name Leaders.
    wrong: score(team='Leaders')
    think: Leaders was not found that way, so I must search.
    call: leader()
    think: I have the team Know It Owls but still need its score.
    call: score(team='Know It Owls')
    think: I have the score, so I can answer.
    say: The leaders, Know It Owls, have {{teams[1].points}} points.
  - |
    kind: chain
    pick a, b: teams
    user: lower of {{a.name}} and {{b.name}} buys the crisps. which captain do I tell
    think: I need the lower scorer and its captain, and I have the teams {{a.name}} and {{b.name}}.
    call: score(team=a.name)
    call: score(team=b.name)
    let w: a if r1 < r2 else b
    think: I have the lower team {{w.name}} but still need its captain.
    call: captain(team=w.name)
    think: I have the lower scorer and its captain, so I can answer.
    say: Tell {{r3}}, as {{w.name}} are lower on {{w.points}} points.
  - |
    kind: ask
    pick t: teams
    offer: add_points, score
    user: give {{t.name}} their bonus for round 5
    think: I need to add points, and I have the team {{t.name}} but no amount, so I must ask.
    say: How many points is the bonus?
