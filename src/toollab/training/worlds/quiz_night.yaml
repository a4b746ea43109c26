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
    think: I need the gap to the leaders, and I have the team {{t.name}}.
    call: leader()
    call: score(team=t.name)
    think: I have the team {{r1}} but still need its score.
    call: score(team=r1)
    think: I have both scores but still need the gap.
    calc: {{r3}} - {{r2}}
    think: I have the gap, so I can answer.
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
    think: I need to deduct points, and I have the team {{t.name}} and the points.
    call: add_points(team=t.name, points=-n)
    think: That is done, so I can answer.
    say: {{t.name}} lost {{n}} points and now have {{r1}}.
  - |
    kind: stateful
    pick t: teams
    let n: rand(8, 25)
    user: Give {{t.name}} {{n}} points, then tell me who leads. || +{{n}} {{t.name}}. who's top after that?
    think: I need to add points and then name the leader, and I have the team {{t.name}} and the points.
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
    think: I need the total they would have, and I have the team {{t.name}}.
    call: score(team=t.name)
    think: I have the score but still need the new total.
    calc: {{r1}} + {{n}} * 3
    think: I have the total, so I can answer.
    say: {{t.name}} would have {{r2}} points.
  - |
    kind: ask
    pick t: teams
    let n: rand(2, 10)
    offer: add_points
    user: Add {{n}} points. || {{n}} points to them!
    think: I need to add points, and I have the points but no team, so I must ask.
    say: Which team gets the {{n}} points?
    user: {{t.name}} || sorry, {{t.name}}
    think: I need to add points, and I have the team {{t.name}} and the points.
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
    think: {{x}} was not found, so I must say so.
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
